#include "tuning/peers.hpp"

#include "core/text.hpp"
#include "storage/player_rating.hpp"
#include "training/insights/own_games.hpp"
#include "training/insights/peers.hpp"
#include "tuning/game_file.hpp"

#include <numeric>
#include <set>
#include <stdexcept>

namespace heatmate::tuning {

namespace {

using training::MistakePattern;
using training::MistakeStats;
using training::peer_ratings;
using StatsByRating = std::array<MistakeStats, peer_ratings.size()>;

StatsByRating review_bands(const std::filesystem::path& games, int sides, const TaskControl& task) {
    constexpr int half_width = 100;
    StatsByRating bands;
    int done = 0;
    for_each_game(games, task, [&](const PgnGame& game) {
        const ByColor<Rating> ratings = coach::ratings_in(game.tags, Rating{});
        for (const Color side : both_colors) {
            for (std::size_t band = 0; band < bands.size(); ++band) {
                if (std::abs(points_of(ratings[side]) - points_of(peer_ratings[band])) >
                        half_width ||
                    std::ssize(bands[band].accuracies()) >= sides ||
                    !counts_for(side, board_at_end({game.start, game.moves()})))
                    continue;
                const auto review = training::review_side(game, side, coach::NodeBudget::study, {});
                bands[band].add(training::notes_of(game, *review), side, review->scores.front());
                if (++done % 100 == 0)
                    task.report(std::to_string(done) + " of " +
                                counted(sides * std::ssize(bands), "side"));
            }
        }
    });
    return bands;
}

std::string peer_row(const std::string& code, const StatsByRating& bands,
                     const std::function<double(const MistakeStats&)>& figure) {
    std::vector<std::string> values;
    for (const MistakeStats& band : bands)
        values.push_back(with_decimals(figure(band), 2));
    return "    PeerFigure{\"" + code + "\", {" + join(values, ", ") + "}},\n";
}

std::string peer_rows(const StatsByRating& bands) {
    std::string rows = peer_row(training::accuracy_code({}), bands, [](const MistakeStats& band) {
        return std::reduce(band.accuracies().begin(), band.accuracies().end()) /
               static_cast<double>(band.accuracies().size());
    });
    for (const training::GamePhase phase : training::all_phases)
        rows += peer_row(training::accuracy_code(phase), bands, [phase](const MistakeStats& band) {
            return band.accuracy_in(phase).value();
        });
    std::set<MistakePattern> patterns;
    for (const MistakeStats& band : bands)
        for (const auto& [pattern, occurrences] : band.occurrences())
            patterns.insert(pattern);
    for (const MistakePattern pattern : patterns)
        rows += peer_row(code_of(pattern), bands, [pattern](const MistakeStats& band) {
            return 100.0 * band.cases_of(pattern) / std::max(band.opportunities_for(pattern), 1);
        });
    return rows;
}

} // namespace

std::string peer_figures_source(const std::filesystem::path& games, int sides,
                                const TaskControl& task) {
    const StatsByRating bands = review_bands(games, sides, task);
    if (task.is_cancelled())
        throw std::runtime_error("stopped; nothing was written");
    std::vector<std::string> sizes;
    for (const MistakeStats& band : bands) {
        if (band.accuracies().empty())
            throw std::runtime_error("not every rating got a game");
        sizes.push_back(std::to_string(band.accuracies().size()));
    }
    return "#pragma once\n\n// Written by `tuning peers`, from " + listed(sizes) +
           " sides of rated games.\n\n#include \"training/insights/peers.hpp\"\n\n"
           "namespace heatmate::training {\n\n/// Figures of typical players by rating. A "
           "mistake pattern's is per hundred opportunities.\n"
           "inline constexpr std::array peer_figures{\n" +
           peer_rows(bands) + "};\n\n} // namespace heatmate::training\n";
}

} // namespace heatmate::tuning
