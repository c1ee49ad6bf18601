#include "training/insights/drills.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::training {

namespace {

void add_game(DrillEffect::MistakesInPeriod& period, const GameSummary& game, coach::Theme theme) {
    constexpr int most_games = 100;
    if (period.games == most_games)
        return;
    ++period.games;
    period.moves += game.moves();
    if (game.case_of({MistakePattern::Kind::allows, theme}) ||
        game.case_of({MistakePattern::Kind::misses, theme}))
        ++period.cases;
}

} // namespace

/// A binomial test: with no real change, the mistakes would split between the periods as the moves
/// do.
Trend DrillEffect::trend() const {
    constexpr int fewest_games = 5;
    constexpr double fewest_expected = 3;
    constexpr double deviations = 1.65;
    const double share = 1.0 * since.moves / std::max(before.moves + since.moves, 1);
    const double expected = share * (before.cases + since.cases);
    if (std::min(before.games, since.games) < fewest_games || expected < fewest_expected)
        return Trend::too_few_to_tell;
    const double margin = deviations * std::sqrt(expected * (1 - share));
    return since.cases < expected - margin   ? Trend::better
           : since.cases > expected + margin ? Trend::worse
                                             : Trend::no_clear_change;
}

std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Timestamp>& drills,
                                    const GameSelection& games) {
    std::vector<DrillEffect> effects;
    for (const auto& [theme, begun] : drills) {
        DrillEffect& effect = effects.emplace_back(DrillEffect{theme, begun});
        for (const ArchivedGame* game : games)
            add_game(library::time_of(game->found) < begun ? effect.before : effect.since,
                     *game->summary, theme);
    }
    return effects;
}

} // namespace heatmate::training
