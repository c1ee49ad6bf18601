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

void label_lesson(std::span<Record> records, const Teacher& teacher, int percent) {
    std::vector<Setup> positions;
    for (const Record& record : records)
        positions.push_back(record.setup());
    const std::vector<Score> scores = teacher(positions);
    for (std::size_t index = 0; index < records.size(); ++index)
        records[index].label(scores[index].centipawns() * percent / 100);
}

/// Each teacher takes the next lesson when it is free.
void label_all(std::span<Record> records, const std::vector<Teacher>& teachers, int percent) {
    std::atomic<std::size_t> next = 0;
    in_parallel(static_cast<int>(teachers.size()), [&](int thread) {
        for (std::size_t first = 0; (first = next.fetch_add(largest_lesson)) < records.size();)
            label_lesson(records.subspan(first, std::min(largest_lesson, records.size() - first)),
                         teachers[thread], percent);
    });
}

void check_same_positions(std::span<const Record> positions, const LabellingPlan& plan) {
    const RecordReader file(plan.labels, Contents::labels);
    const std::span<const Record> labels = file.records();
    if (!labels.empty() && (labels.size() > positions.size() ||
                            labels.back().hash() != positions[labels.size() - 1].hash()))
        throw std::runtime_error(plan.labels.string() + " has the labels of other positions");
}

} // namespace

void label_positions(const LabellingPlan& plan, const Task& task) {
    const RecordReader file(plan.positions, Contents::positions);
    const std::span<const Record> positions = file.records();
    std::vector<Teacher> teachers(plan.threads);
    std::ranges::generate(teachers, [&] { return make_teacher(plan.teacher); });
    RecordWriter labels(plan.labels, Contents::labels);
    check_same_positions(positions, plan);
    // About a second's work, which is all that a kill can lose.
    const std::int64_t lessons_each = plan.teacher.nodes == 0 ? 64 : 1;
    const auto at_once = lessons_each * plan.threads * static_cast<std::int64_t>(largest_lesson);
    const std::int64_t size_before = labels.size();
    double loss = 0;
    Progress progress(task, labels.size(), std::ssize(positions));
    while (labels.size() < std::ssize(positions) && !task.is_cancelled()) {
        const auto rest = positions.subspan(labels.size());
        std::vector<Record> records(
            rest.begin(), rest.begin() + std::min<std::int64_t>(at_once, std::ssize(rest)));
        label_all(records, teachers, plan.percent);
        labels.append(records);
        progress.reach(labels.size());
        for (const Record& record : records)
            loss +=
                loss_of(static_cast<float>(engine::network::score_of(record.setup()).centipawns()),
                        static_cast<float>(record.centipawns()))
                    .value;
    }
    if (const std::int64_t added = labels.size() - size_before; added > 0)
        task.report("the compiled network's error on the new labels is " + error_text(loss, added));
    task.report(plan.labels.string() + " holds " + counted(labels.size(), "label"));
}

} // namespace heatmate::tuning
