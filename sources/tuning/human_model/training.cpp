#include "tuning/human_model/training.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "tuning/descent.hpp"
#include "tuning/human_model/prediction.hpp"
#include "tuning/progress.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace heatmate::tuning {

namespace human_model = engine::human_model;

namespace {

HumanModelWeights random_rows(Random& random) {
    HumanModelWeights rows(human_model::row_count());
    for (int row = 0; row < human_model::row_count(); ++row) {
        const float spread = row < human_model::first_embedding_row ? 0.1F : 0.03F;
        for (float& weight : rows[row].values)
            weight = spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
    }
    return rows;
}

/// Rounds the weights to what the file can hold, and returns its bytes.
std::string quantise(HumanModelWeights& rows) {
    std::string bytes;
    for (HumanModelRow& row : rows) {
        for (float& weight : row.values) {
            const float whole = std::round(weight * human_model::weight_scale);
            bytes += static_cast<char>(static_cast<std::int8_t>(whole));
            weight = whole / human_model::weight_scale;
        }
    }
    return bytes;
}

class HumanModelTrainer {
public:
    HumanModelTrainer(HumanModelWeights start, int threads)
        : weights_(std::move(start)), momentum_(weights_.size()), variance_(weights_.size()),
          gradients_(threads, HumanModelWeights(weights_.size())) {}

    const HumanModelWeights& weights() const { return weights_; }

    void learn(std::span<const HumanMove> batch, float rate) {
        const auto threads = static_cast<int>(gradients_.size());
        in_parallel(threads, [&](int thread) {
            for (const HumanMove& human_move : part_of(batch, thread, threads))
                HumanModelBackprop(weights_, HumanMoveFeatures(human_move))
                    .add_gradient(gradients_[thread]);
        });
        const AdamStep step(
            rate, ++steps_,
            {.weight_decay = 0.05F, .max_weight = 1 - 1.0F / human_model::weight_scale});
        in_parallel(threads, [&](int thread) {
            for (std::size_t row = thread; row < weights_.size(); row += threads) {
                HumanModelRow gradient{};
                for (HumanModelWeights& part : gradients_)
                    gradient += std::exchange(part[row], {});
                step.apply(gradient, momentum_[row], variance_[row], weights_[row]);
            }
        });
    }

private:
    HumanModelWeights weights_;
    HumanModelWeights momentum_;
    HumanModelWeights variance_;
    std::vector<HumanModelWeights> gradients_;
    std::int64_t steps_ = 0;
};

/// Formats the accuracy and the mean loss, as in "51.2% right, surprise 1.503".
std::string metrics_on(std::span<const HumanMove> human_moves, const HumanModelWeights& weights) {
    double right = 0;
    double loss = 0;
    for (const HumanMove& human_move : human_moves) {
        const HumanMoveFeatures example(human_move);
        const HumanModelBackprop prediction(weights, example);
        right += prediction.is_right() ? 1 : 0;
        loss += prediction.loss();
    }
    const auto count = static_cast<double>(std::max<std::size_t>(human_moves.size(), 1));
    return with_decimals(100 * right / count, 1) + "% right, surprise " +
           with_decimals(loss / count, 3);
}

struct HumanMoveSplit {
    std::vector<HumanMove> training;
    /// The validation moves. They are from the sixth move on, as is usual for such models.
    std::vector<HumanMove> held_out;
};

HumanMoveSplit human_moves_in(std::span<const RatedGame> games) {
    constexpr std::size_t opening_plies = 10;
    constexpr std::size_t moves_per_example_without_history = 25;
    HumanMoveSplit human_moves;
    for (std::size_t number = 0; const RatedGame& game : games) {
        const bool is_held_out = ++number % 10 == 0;
        for (std::size_t ply = 0; ply < game.line.moves.size(); ++ply) {
            if (!is_held_out)
                human_moves.training.push_back(
                    {.game = &game,
                     .ply = ply,
                     .lacks_history =
                         human_moves.training.size() % moves_per_example_without_history == 0});
            else if (ply >= opening_plies && game.pace == human_model::TimeControlClass::rapid)
                human_moves.held_out.push_back({&game, ply});
        }
    }
    return human_moves;
}

} // namespace

void train_human_model(const HumanModelTrainingOptions& options, std::ostream& out,
                       const TaskControl& task) {
    constexpr std::size_t batch_size = 2048;
    std::vector<RatedGame> games = read_rated_games(options.games, task);
    search_positions_of(games, options.model.string() + ".outlooks", options.threads, task);
    if (task.is_cancelled())
        return;
    if (games.empty())
        throw std::runtime_error("no game has both WhiteElo and BlackElo");
    auto [training, held_out] = human_moves_in(games);
    Random random(options.seed);
    HumanModelTrainer trainer(random_rows(random), options.threads);
    const std::int64_t goal = options.epochs * std::ssize(training);
    ProgressReporter progress(task, 0, goal);
    for (std::int64_t done = 0; done < goal;) {
        random.shuffle(training);
        for (std::span<const HumanMove> rest = training; !rest.empty();) {
            if (task.is_cancelled())
                return;
            const auto batch = rest.first(std::min(batch_size, rest.size()));
            trainer.learn(
                batch,
                cosine_rate(2.5e-3, 1e-5, static_cast<double>(done) / static_cast<double>(goal)));
            progress.update(done += std::ssize(batch));
            rest = rest.subspan(batch.size());
        }
        HumanModelWeights written = trainer.weights();
        write_whole(options.model, quantise(written));
        out << "Epoch " << done / std::ssize(training) << ": "
            << metrics_on(std::span(training).first(std::min(training.size(), held_out.size())),
                          written)
            << "; held out " << metrics_on(held_out, written) << std::endl;
    }
}

} // namespace heatmate::tuning
