#include "tuning/generator.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "engine/engine.hpp"
#include "tuning/progress.hpp"
#include "tuning/sample.hpp"
#include "tuning/self_play.hpp"

#include <atomic>
#include <fstream>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

namespace heatmate::tuning {

namespace {

/// Counts a file's lines, and ends one that a killed run left open, so that it spoils no other.
std::int64_t lines_to_resume_after(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::int64_t count = 0;
    for (std::string line; std::getline(file, line); ++count)
        if (file.eof())
            std::ofstream(path, std::ios::app) << '\n';
    return count;
}

} // namespace

void generate(const GeneratorPlan& plan, const Task& task) {

    std::atomic<std::int64_t> written = lines_to_resume_after(plan.file);
    std::atomic<std::uint64_t> next_seed =
        scrambled(scrambled(static_cast<std::uint64_t>(plan.seed)) + written);
    std::ofstream file(plan.file, std::ios::app);
    Progress progress(task, written, plan.positions);
    std::mutex mutex;
    in_parallel(plan.threads, [&](int /*thread*/) {
        engine::Engine engine(engine::Megabytes{1});
        while (written < plan.positions && !task.is_cancelled()) {
            const std::vector<Sample> samples =
                play_for_samples(engine, Seed{scrambled(next_seed++)}, plan.nodes);
            std::string text;
            for (const Sample& sample : samples)
                text += to_line(sample) + '\n';
            const std::scoped_lock lock(mutex);
            if (!(file << text << std::flush))
                throw std::runtime_error("cannot write " + plan.file.string());
            progress.reach(written += std::ssize(samples));
        }
    });
    task.report(plan.file.string() + " holds " + counted(written, "position"));
}

} // namespace heatmate::tuning
