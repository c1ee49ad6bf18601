#include "tuning/human_model/opening_biases.hpp"

#include "core/parallel.hpp"
#include "rules/position_key.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace heatmate::tuning {

namespace {

using engine::human_model::OpeningBias;

/// The moves that were played in one position, by rating to the nearest hundred.
struct PositionSample {
    GameLine line;
    std::map<Rating, MoveList> played{};
    int games = 0;
};

std::vector<PositionSample> common_positions_in(std::span<const RatedGame> games) {
    constexpr int fewest_games = 10;
    std::map<PositionKey, PositionSample> positions;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const auto& [start, moves] = games[index].line;
        BoardWithHashKey board(*Board::from_setup(start));
        for (auto move = moves.begin(); index % 10 != 9 && move != moves.end() &&
                                        board.board().move_number() <= OpeningBias::last_move;
             board.play(*move++)) {
            PositionSample& sample = positions[board.key()];
            if (sample.games++ == 0)
                sample.line = {start, {moves.begin(), move}};
            sample
                .played[Rating{
                    (points_of(games[index].ratings[board.board().side_to_move()]) + 50) / 100 *
                    100}]
                .push_back(*move);
        }
    }
    std::vector<PositionSample> common;
    for (auto& entry : positions)
        if (entry.second.games >= fewest_games)
            common.push_back(std::move(entry.second));
    return common;
}

/// Multinomial logistic regression for one position, by Newton steps on one parameter at a time. A
/// move's bias is a part that all ratings share plus a part for each of the four, and each part has
/// a normal prior, so that a few games change little.
class BiasFit {
public:
    BiasFit(const PositionSample& sample, const engine::human_model::EncodedPosition& encoded)
        : parts_(encoded.moves.size()) {
        for (const auto& [rating, moves] : sample.played) {
            RatingBand& band = bands_.emplace_back(
                RatingBand{network_logits(encoded, rating), {}, static_cast<double>(moves.size())});
            std::ranges::transform(band.odds, band.odds.begin(),
                                   [](double logit) { return std::exp(logit); });
            for (const Move move : encoded.moves)
                band.counts.push_back(static_cast<double>(std::ranges::count(moves, move)));
            std::ranges::copy(OpeningBias::weights_at(rating), band.weights.begin());
            band.weights[shared_part] = 1;
        }
        constexpr int rounds = 40;
        for (int round = 0; round < rounds; ++round)
            for (std::size_t move = 0; move < parts_.size(); ++move)
                for (std::size_t part = 0; part <= shared_part; ++part)
                    improve(move, part);
    }

    double bias(std::size_t move, std::size_t rating) const {
        return parts_[move][shared_part] + parts_[move][rating];
    }

private:
    static constexpr std::size_t shared_part = OpeningBias::rating_count;
    using Parts = std::array<double, shared_part + 1>;

    struct RatingBand {
        /// For each move: the exponential of its logit so far, and how often it was played.
        std::vector<double> odds;
        std::vector<double> counts;
        double games = 0;
        Parts weights{};
    };

    void improve(std::size_t move, std::size_t part) {
        const double deviation = part == shared_part ? 0.6 : 0.3;
        double curvature = 1 / (deviation * deviation);
        double slope = -parts_[move][part] * curvature;
        for (const RatingBand& band : bands_) {
            const double chance = band.odds[move] / std::reduce(band.odds.begin(), band.odds.end());
            slope += band.weights[part] * (band.counts[move] - band.games * chance);
            curvature +=
                band.weights[part] * band.weights[part] * band.games * chance * (1 - chance);
        }
        const double step = std::clamp(slope / curvature, -0.5, 0.5);
        parts_[move][part] += step;
        for (RatingBand& band : bands_)
            band.odds[move] *= std::exp(step * band.weights[part]);
    }

    std::vector<RatingBand> bands_;
    std::vector<Parts> parts_;
};

/// A bias too small to matter is left out.
std::vector<OpeningBias> biases_in(const PositionSample& sample) {
    constexpr double least_bias = 0.15;
    const PositionSetup setup = engine::human_model::end_of(sample.line);
    const auto encoded =
        engine::human_model::describe(sample.line, engine::human_model::shallow_scores_of(setup));
    const BiasFit fit(sample, encoded);
    std::vector<OpeningBias> biases;
    for (std::size_t move = 0; move < encoded.moves.size(); ++move) {
        OpeningBias bias{OpeningBias::id_of(setup, encoded.moves[move])};
        bool matters = false;
        for (std::size_t rating = 0; rating < OpeningBias::rating_count; ++rating) {
            bias.by_rating[rating] = static_cast<std::int8_t>(
                std::clamp(std::lround(OpeningBias::scale * fit.bias(move, rating)), -127L, 127L));
            matters = matters || std::abs(fit.bias(move, rating)) >= least_bias;
        }
        if (matters)
            biases.push_back(bias);
    }
    return biases;
}

} // namespace

std::string fit_opening_biases(std::span<const RatedGame> games) {
    const std::vector<PositionSample> positions = common_positions_in(games);
    std::vector<std::vector<OpeningBias>> fitted(positions.size());
    for_each_in_parallel(positions.size(),
                         [&](std::size_t index) { fitted[index] = biases_in(positions[index]); });
    std::vector<OpeningBias> all;
    for (const std::vector<OpeningBias>& biases : fitted)
        all.insert(all.end(), biases.begin(), biases.end());
    std::ranges::stable_sort(all, {}, &OpeningBias::id);
    all.insert(all.begin(), {OpeningBias::Id{static_cast<std::uint32_t>(all.size())}});
    return {reinterpret_cast<const char*>(all.data()), all.size() * sizeof(OpeningBias)};
}

} // namespace heatmate::tuning
