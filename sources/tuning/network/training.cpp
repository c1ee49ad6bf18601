#include "tuning/network/training.hpp"

#include "tuning/descent.hpp"
#include "tuning/network/batch.hpp"
#include "tuning/network/examples.hpp"
#include "tuning/network/learner.hpp"
#include "tuning/network/loss.hpp"
#include "tuning/progress.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

std::vector<std::int16_t> read_network(const std::filesystem::path& path) {
    constexpr std::size_t most_bytes = 2 * engine::network::numbers_at(widest_network);
    // Measured first, since a file of labels that is named by mistake has gigabytes.
    const bool is_huge =
        std::filesystem::exists(path) && std::filesystem::file_size(path) > most_bytes;
    const std::string bytes = is_huge ? "" : read_whole(path);
    std::vector<std::int16_t> numbers(bytes.size() / 2);
    std::copy_n(bytes.begin(), 2 * numbers.size(), reinterpret_cast<char*>(numbers.data()));
    if (width_of(numbers) == 0)
        throw std::runtime_error(path.string() + " is not a network");
    return numbers;
}

Model starting_model(const TrainingPlan& plan) {
    // Only a network may be overwritten: labels take hours to make.
    if (std::filesystem::exists(plan.network))
        read_network(plan.network);
    const auto start = plan.start ? read_network(*plan.start) : std::vector<std::int16_t>();
    if (width_of(start) > plan.width)
        throw std::runtime_error(plan.start->string() + " is wider than --width");
    return initial_model(plan.width, start, plan.seed);
}

void write_network(const std::filesystem::path& path, const Model& model) {
    const std::vector<std::int16_t> numbers = quantised(model);
    write_whole(path, {reinterpret_cast<const char*>(numbers.data()), 2 * numbers.size()});
}

/// The share of the greatest learning rate: it rises while Adam gets to know the gradients, and
/// then falls in a straight line to nothing.
float pace_after(std::int64_t records, int batch, std::int64_t goal) {
    constexpr float steps_to_warm_up = 50;
    const auto steps = static_cast<float>(records) / static_cast<float>(batch) + 1;
    return std::min(steps / steps_to_warm_up, 1.0F) * static_cast<float>(goal - records) /
           static_cast<float>(goal);
}

void learn_from(std::span<const Record> round, Learner& learner, const TrainingPlan& plan,
                std::int64_t goal) {
    while (!round.empty()) {
        const auto batch = round.first(std::min<std::size_t>(plan.batch, round.size()));
        learner.learn(batch, plan.rate * pace_after(learner.experience(), plan.batch, goal));
        round = round.subspan(batch.size());
    }
}

std::string error_on(std::span<const Record> records, const Model& model) {
    return error_text(Batch(1).go_forward(model, records), std::ssize(records));
}

} // namespace

void train_network(const TrainingPlan& plan, std::ostream& out, const Task& task) {
    const Examples examples(plan.labels, plan.most_positions, plan.seed);
    Learner learner(starting_model(plan), plan.threads);
    const std::filesystem::path checkpoint = plan.network.string() + ".checkpoint";
    if (std::filesystem::exists(checkpoint) && !learner.restore(read_whole(checkpoint)))
        throw std::runtime_error(checkpoint.string() +
                                 " is not of this width; remove it to begin anew");
    const std::int64_t goal = plan.epochs * examples.size();
    Progress progress(task, learner.experience(), goal);
    while (learner.experience() < goal && !task.is_cancelled()) {
        const std::vector<Record> round = examples.round_after(learner.experience());
        learn_from(round, learner, plan, goal);
        write_whole(checkpoint, learner.checkpoint());
        progress.reach(learner.experience());
        if (learner.experience() % examples.size() != 0)
            continue;
        write_network(plan.network, learner.model());
        const auto trained =
            std::span(round).first(std::min(round.size(), examples.held_out().size()));
        out << "Epoch " << learner.experience() / examples.size() << ": error "
            << error_on(trained, learner.model()) << ", held out "
            << error_on(examples.held_out(), learner.model()) << std::endl;
    }
    if (learner.experience() < goal)
        return;
    write_network(plan.network, learner.model());
    std::filesystem::remove(checkpoint);
}

} // namespace heatmate::tuning
