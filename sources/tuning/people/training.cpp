#include "tuning/people/training.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "tuning/descent.hpp"
#include "tuning/people/guess.hpp"
#include "tuning/progress.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace heatmate::tuning {

namespace people = engine::people;

namespace {

PeopleRows random_rows(Random& random) {
    PeopleRows rows(people::row_count());
    for (int row = 0; row < people::row_count(); ++row) {
        const float spread = row < people::first_trait_row ? 0.1F : 0.03F;
        for (float& weight : rows[row].values)
            weight = spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
    }
    return rows;
}

/// Rounds the weights to what the file can hold, and returns its bytes.
std::string quantise(PeopleRows& rows) {
    std::string bytes;
    for (PeopleRow& row : rows) {
        for (float& weight : row.values) {
            const float whole = std::round(weight * people::weight_one);
            bytes += static_cast<char>(static_cast<std::int8_t>(whole));
            weight = whole / people::weight_one;
        }
    }
    return bytes;
}

class PeopleLearner {
public:
    PeopleLearner(PeopleRows start, int threads)
        : weights_(std::move(start)), momentum_(weights_.size()), variance_(weights_.size()),
          gradients_(threads, PeopleRows(weights_.size())) {}

    const PeopleRows& weights() const { return weights_; }

    void learn(std::span<const Decision> batch, float rate) {
        const auto threads = static_cast<int>(gradients_.size());
        in_parallel(threads, [&](int thread) {
            for (const Decision& decision : part_of(batch, thread, threads))
                Guess(weights_, Dilemma(decision)).add_gradient(gradients_[thread]);
        });
        const AdamStep step(rate, ++steps_,
                            {.decay = 0.05F, .largest = 1 - 1.0F / people::weight_one});
        in_parallel(threads, [&](int thread) {
            for (std::size_t row = thread; row < weights_.size(); row += threads) {
                PeopleRow gradient{};
                for (PeopleRows& part : gradients_)
                    gradient += std::exchange(part[row], {});
                step.apply(gradient, momentum_[row], variance_[row], weights_[row]);
            }
        });
    }

private:
    PeopleRows weights_;
    PeopleRows momentum_;
    PeopleRows variance_;
    std::vector<PeopleRows> gradients_;
    std::int64_t steps_ = 0;
};

/// "51.2% right, surprise 1.503".
std::string record_on(std::span<const Decision> decisions, const PeopleRows& weights) {
    double right = 0;
    double surprise = 0;
    for (const Decision& decision : decisions) {
        const Dilemma dilemma(decision);
        const Guess guess(weights, dilemma);
        right += guess.is_right() ? 1 : 0;
        surprise += guess.surprise();
    }
    const auto count = static_cast<double>(std::max<std::size_t>(decisions.size(), 1));
    return with_decimals(100 * right / count, 1) + "% right, surprise " +
           with_decimals(surprise / count, 3);
}

struct Decisions {
    std::vector<Decision> training;
    /// From the sixth move on, as is usual.
    std::vector<Decision> held_out;
};

Decisions decisions_in(std::span<const RatedGame> games) {
    constexpr std::size_t opening_plies = 10;
    constexpr std::size_t decisions_per_bare_position = 25;
    Decisions decisions;
    for (std::size_t number = 0; const RatedGame& game : games) {
        const bool is_held_out = ++number % 10 == 0;
        for (std::size_t ply = 0; ply < game.line.moves.size(); ++ply) {
            if (!is_held_out)
                decisions.training.push_back(
                    {.game = &game,
                     .ply = ply,
                     .lacks_history =
                         decisions.training.size() % decisions_per_bare_position == 0});
            else if (ply >= opening_plies && game.pace == people::Pace::rapid)
                decisions.held_out.push_back({&game, ply});
        }
    }
    return decisions;
}

} // namespace

void train_people(const PeoplePlan& plan, std::ostream& out, const Task& task) {
    constexpr std::size_t batch_size = 2048;
    std::vector<RatedGame> games = read_rated_games(plan.games, task);
    look_ahead_in(games, plan.model.string() + ".outlooks", plan.threads, task);
    if (task.is_cancelled())
        return;
    if (games.empty())
        throw std::runtime_error("no game has both WhiteElo and BlackElo");
    auto [training, held_out] = decisions_in(games);
    Random random(plan.seed);
    PeopleLearner learner(random_rows(random), plan.threads);
    const std::int64_t goal = plan.epochs * std::ssize(training);
    Progress progress(task, 0, goal);
    for (std::int64_t done = 0; done < goal;) {
        random.shuffle(training);
        for (std::span<const Decision> rest = training; !rest.empty();) {
            if (task.is_cancelled())
                return;
            const auto batch = rest.first(std::min(batch_size, rest.size()));
            learner.learn(
                batch,
                falling_rate(2.5e-3, 1e-5, static_cast<double>(done) / static_cast<double>(goal)));
            progress.reach(done += std::ssize(batch));
            rest = rest.subspan(batch.size());
        }
        PeopleRows written = learner.weights();
        write_whole(plan.model, quantise(written));
        out << "Epoch " << done / std::ssize(training) << ": "
            << record_on(std::span(training).first(std::min(training.size(), held_out.size())),
                         written)
            << "; held out " << record_on(held_out, written) << std::endl;
    }
}

} // namespace heatmate::tuning
