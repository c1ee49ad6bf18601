#include "tuning/dataset.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/evaluation.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace heatmate::tuning {

namespace {

/// Whole runs of lines are held out, since neighbouring lines come from one game.
constexpr std::size_t run_length = 1000;
constexpr std::size_t runs_per_held_out = 20;

std::optional<Example> example_of(const Sample& sample) {
    const engine::Trace trace = engine::trace_of(sample.position);
    if (trace.is_by_rule || trace.scale == 0)
        return std::nullopt;
    const float scale = static_cast<float>(trace.scale) / engine::full_scale;
    const float middlegame = static_cast<float>(trace.phase) / engine::full_phase;
    Example example{{},
                    scale * middlegame,
                    scale * (1 - middlegame),
                    static_cast<float>(sample.score),
                    static_cast<float>(index_of(sample.result)) / 2};
    for (int weight = 0; weight < engine::weight_count; ++weight)
        if (trace.counts[weight] != 0)
            example.counts.push_back({static_cast<std::uint16_t>(weight),
                                      static_cast<std::int16_t>(trace.counts[weight])});
    example.counts.shrink_to_fit();
    return example;
}

void load_file(Dataset& dataset, const std::filesystem::path& path, int threads, const Task& task) {
    const auto opened = open_or_throw(path);
    std::istream& file = *opened;
    std::mutex mutex;
    std::size_t lines_read = 0;
    in_parallel(threads, [&](int /*thread*/) {
        std::unique_lock lock(mutex);
        while (file && !task.is_cancelled()) {
            const std::size_t first = lines_read;
            std::vector<std::string> lines;
            for (std::string line; lines.size() < run_length && std::getline(file, line);
                 ++lines_read)
                lines.push_back(line);
            lock.unlock();
            std::vector<Example> examples;
            for (std::size_t index = 0; index < lines.size(); ++index) {
                if (const auto sample = parse_sample(lines[index]); !sample)
                    task.report(path.string() + ":" + std::to_string(first + index + 1) +
                                ": left out: " + sample.error().message);
                else if (auto example = example_of(*sample))
                    examples.push_back(std::move(*example));
            }
            lock.lock();
            std::ranges::move(examples,
                              std::back_inserter(first / run_length % runs_per_held_out == 1
                                                     ? dataset.held_out
                                                     : dataset.training));
        }
    });
}

} // namespace

Dataset load_dataset(const std::vector<std::filesystem::path>& files, int threads,
                     const Task& task) {
    Dataset dataset;
    for (const std::filesystem::path& path : files) {
        load_file(dataset, path, threads, task);
        task.report(path.string() +
                    " is read: " + counted(std::ssize(dataset.training), "position") +
                    " to train on, " + std::to_string(dataset.held_out.size()) + " held out");
    }
    return dataset;
}

} // namespace heatmate::tuning
