#include "tuning/network/labelling.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "tuning/network/loss.hpp"
#include "tuning/network/record_file.hpp"
#include "tuning/progress.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

void label_batch(std::span<TrainingRecord> records, const Teacher& teacher, int percent) {
    std::vector<PositionSetup> positions;
    for (const TrainingRecord& record : records)
        positions.push_back(record.setup());
    const std::vector<Score> scores = teacher(positions);
    for (std::size_t index = 0; index < records.size(); ++index)
        records[index].label(scores[index].centipawns() * percent / 100);
}

/// Each teacher takes the next batch when it is free.
void label_all(std::span<TrainingRecord> records, const std::vector<Teacher>& teachers,
               int percent) {
    std::atomic<std::size_t> next = 0;
    in_parallel(static_cast<int>(teachers.size()), [&](int thread) {
        for (std::size_t first = 0; (first = next.fetch_add(max_teacher_batch)) < records.size();)
            label_batch(records.subspan(first, std::min(max_teacher_batch, records.size() - first)),
                        teachers[thread], percent);
    });
}

void check_same_positions(std::span<const TrainingRecord> positions,
                          const LabellingOptions& options) {
    const RecordReader file(options.labels, RecordFileKind::labels);
    const std::span<const TrainingRecord> labels = file.records();
    if (!labels.empty() && (labels.size() > positions.size() ||
                            labels.back().hash() != positions[labels.size() - 1].hash()))
        throw std::runtime_error(options.labels.string() + " has the labels of other positions");
}

} // namespace

void label_positions(const LabellingOptions& options, const TaskControl& task) {
    const RecordReader file(options.positions, RecordFileKind::positions);
    const std::span<const TrainingRecord> positions = file.records();
    std::vector<Teacher> teachers(options.threads);
    std::ranges::generate(teachers, [&] { return make_teacher(options.teacher); });
    RecordWriter labels(options.labels, RecordFileKind::labels);
    check_same_positions(positions, options);
    // About a second's work, which is all that a kill can lose.
    const std::int64_t batches_each = options.teacher.nodes == 0 ? 64 : 1;
    const auto at_once =
        batches_each * options.threads * static_cast<std::int64_t>(max_teacher_batch);
    const std::int64_t size_before = labels.size();
    double loss = 0;
    ProgressReporter progress(task, labels.size(), std::ssize(positions));
    while (labels.size() < std::ssize(positions) && !task.is_cancelled()) {
        const auto rest = positions.subspan(labels.size());
        std::vector<TrainingRecord> records(
            rest.begin(), rest.begin() + std::min<std::int64_t>(at_once, std::ssize(rest)));
        if (!std::ranges::all_of(records, &TrainingRecord::is_valid))
            throw std::runtime_error(options.positions.string() + " is damaged");
        label_all(records, teachers, options.percent);
        labels.append(records);
        progress.update(labels.size());
        for (const TrainingRecord& record : records)
            loss +=
                loss_of(static_cast<float>(engine::network::score_of(record.setup()).centipawns()),
                        static_cast<float>(record.centipawns()))
                    .value;
    }
    if (const std::int64_t added = labels.size() - size_before; added > 0)
        task.report("the compiled network's error on the new labels is " + error_text(loss, added));
    task.report(options.labels.string() + " holds " + counted(labels.size(), "label"));
}

} // namespace heatmate::tuning
