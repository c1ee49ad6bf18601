#include "training/insights/drills.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::training {

namespace {

/// A game from elsewhere that does not tell its time of day counts as played when the day began.
Moment moment_of(const library::FoundGame& game) {
    using namespace std::chrono;
    if (game.shelf == library::Shelf::played)
        return Moment(floor<seconds>(nanoseconds(game.file.modified)));
    const library::Row& row = game.row;
    const unsigned date = index_of(row.date);
    return sys_days(year(static_cast<int>(date / 10'000)) / std::max(date / 100 % 100, 1U) /
                    std::max(date % 100, 1U)) +
           seconds(row.second_of_day);
}

void add_game(DrillEffect::Period& period, const Habits& game, coach::Theme theme) {
    ++period.games;
    period.moves += game.occasions_for({Habit::Kind::allows, theme});
    period.cases +=
        game.cases_of({Habit::Kind::allows, theme}) + game.cases_of({Habit::Kind::misses, theme});
}

} // namespace

/// With no change, the cases would fall on the two periods as the moves do.
DrillEffect::Trend DrillEffect::trend() const {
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

std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Moment>& drills,
                                    std::span<const OwnGame> games, const ReviewShelf& shelf,
                                    int most_games) {
    std::vector<DrillEffect> effects;
    for (const auto& [theme, begun] : drills)
        effects.push_back({theme, begun});
    for (const OwnGame& game : games) {
        std::optional<Habits> habits;
        for (DrillEffect& effect : effects) {
            DrillEffect::Period& period =
                moment_of(game.found) < effect.begun ? effect.before : effect.since;
            if (period.games >= most_games)
                continue;
            if (const auto notes = habits ? std::nullopt : shelf.notes_on(game))
                habits.emplace().add(*notes, game.side);
            if (!habits)
                break;
            add_game(period, *habits, effect.theme);
        }
    }
    return effects;
}

} // namespace heatmate::training
