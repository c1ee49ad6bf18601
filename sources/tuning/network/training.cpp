#include "tuning/network/training.hpp"

#include "tuning/descent.hpp"
#include "tuning/network/batch_pass.hpp"
#include "tuning/network/dataset.hpp"
#include "tuning/network/loss.hpp"
#include "tuning/network/neuron_order.hpp"
#include "tuning/network/trainer.hpp"
#include "tuning/progress.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

std::string read_network(const std::filesystem::path& path) {
    constexpr std::size_t most_bytes = engine::network::file_size_at(max_network_width);
    // Measured first, since a file of labels that is named by mistake has gigabytes.
    const bool is_huge =
        std::filesystem::exists(path) && std::filesystem::file_size(path) > most_bytes;
    std::string file = is_huge ? "" : read_whole(path);
    if (width_of(file) == 0)
        throw std::runtime_error(path.string() + " is not a network");
    return file;
}

NetworkParameters starting_model(const NetworkTrainingOptions& options) {
    // Only a network may be overwritten: labels take hours to make.
    if (std::filesystem::exists(options.network))
        read_network(options.network);
    const std::string start = options.start ? read_network(*options.start) : "";
    if (width_of(start) > options.width)
        throw std::runtime_error(options.start->string() + " is wider than --width");
    return initial_model(options.width, start, options.seed);
}

/// The learning-rate schedule, as a fraction of the peak: a linear warm-up while Adam's moments
/// settle, and then a linear decay to zero.
float rate_factor_after(std::int64_t records, int batch, std::int64_t goal) {
    constexpr float steps_to_warm_up = 50;
    const auto steps = static_cast<float>(records) / static_cast<float>(batch) + 1;
    return std::min(steps / steps_to_warm_up, 1.0F) * static_cast<float>(goal - records) /
           static_cast<float>(goal);
}

void refuse_damaged(std::span<const TrainingRecord> records) {
    if (!std::ranges::all_of(records, &TrainingRecord::is_well_formed))
        throw std::runtime_error("a file of labels is damaged");
}

void learn_from(std::span<const TrainingRecord> chunk, NetworkTrainer& trainer,
                const NetworkTrainingOptions& options, std::int64_t goal) {
    while (!chunk.empty()) {
        const auto batch = chunk.first(std::min<std::size_t>(options.batch, chunk.size()));
        trainer.learn(batch, options.rate *
                                 rate_factor_after(trainer.records_seen(), options.batch, goal));
        chunk = chunk.subspan(batch.size());
    }
}

std::string error_on(std::span<const TrainingRecord> records, const NetworkParameters& model) {
    return error_text(BatchPass(1).forward(model, records), std::ssize(records));
}

} // namespace

void train_network(const NetworkTrainingOptions& options, std::ostream& out,
                   const TaskControl& task) {
    const ShuffledDataset dataset(options.labels, options.most_positions, options.seed);
    refuse_damaged(dataset.held_out());
    NetworkTrainer trainer(starting_model(options), options.threads);
    const std::filesystem::path checkpoint = options.network.string() + ".checkpoint";
    if (std::filesystem::exists(checkpoint) && !trainer.restore(read_whole(checkpoint)))
        throw std::runtime_error(checkpoint.string() +
                                 " is not of this width; remove it to begin anew");
    const std::int64_t goal = options.epochs * dataset.size();
    ProgressReporter progress(task, trainer.records_seen(), goal);
    while (trainer.records_seen() < goal && !task.is_cancelled()) {
        const std::vector<TrainingRecord> chunk = dataset.chunk_after(trainer.records_seen());
        refuse_damaged(chunk);
        learn_from(chunk, trainer, options, goal);
        write_whole(checkpoint, trainer.checkpoint());
        progress.update(trainer.records_seen());
        if (trainer.records_seen() % dataset.size() != 0)
            continue;
        write_whole(options.network, quantised(trainer.model()));
        const auto trained =
            std::span(chunk).first(std::min(chunk.size(), dataset.held_out().size()));
        out << "Epoch " << trainer.records_seen() / dataset.size() << ": error "
            << error_on(trained, trainer.model()) << ", held out "
            << error_on(dataset.held_out(), trainer.model()) << std::endl;
    }
    if (trainer.records_seen() < goal)
        return;
    write_whole(options.network,
                quantised(with_neurons_grouped(trainer.model(), dataset.held_out())));
    std::filesystem::remove(checkpoint);
}

} // namespace heatmate::tuning
