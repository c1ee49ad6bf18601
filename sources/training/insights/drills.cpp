#include "training/insights/drills.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::training {

namespace {

/// A game from elsewhere that does not tell its time of day counts as played when the day began.
Timestamp timestamp_of(const library::FoundGame& game) {
    using namespace std::chrono;
    if (game.game_folder == library::GameFolder::played)
        return Timestamp(floor<seconds>(nanoseconds(game.file.modified)));
    const library::GameMetadata& row = game.row;
    const unsigned date = index_of(row.date);
    return sys_days(year(static_cast<int>(date / 10'000)) / std::max(date / 100 % 100, 1U) /
                    std::max(date % 100, 1U)) +
           seconds(row.second_of_day);
}

enum class DrillPeriod : std::uint8_t { before, since };

std::vector<std::size_t> latest_games(DrillPeriod side, Timestamp drill,
                                      std::span<const MyGameForInsights> games, std::size_t count) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < games.size() && places.size() < count; ++place)
        if (side == DrillPeriod::before
                ? timestamp_of(games[place].found) < drill
                : place < count && timestamp_of(games[place].found) >= drill)
            places.push_back(place);
    return places;
}

void add_game(DrillEffect::MistakesInPeriod& period, const MyGameForInsights& own,
              coach::Theme theme) {
    if (!own.is_reviewed())
        return;
    MistakeStats game;
    game.add(own.notes, own.side, own.first_score);
    ++period.games;
    period.moves += game.opportunities_for({MistakePattern::Kind::allows, theme});
    period.cases += game.cases_of({MistakePattern::Kind::allows, theme}) +
                    game.cases_of({MistakePattern::Kind::misses, theme});
}

} // namespace

/// A binomial test: with no real change, the mistakes would split between the periods as the moves
/// do.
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

std::set<std::size_t> games_to_review(const std::map<coach::Theme, Timestamp>& drills,
                                      std::span<const MyGameForInsights> games, std::size_t count) {
    std::set<std::size_t> places;
    for (std::size_t place = 0; place < std::min(count, games.size()); ++place)
        places.insert(place);
    for (const auto& [theme, begun] : drills)
        for (const std::size_t place : latest_games(DrillPeriod::before, begun, games, count))
            places.insert(place);
    return places;
}

std::vector<DrillEffect> effects_of(const std::map<coach::Theme, Timestamp>& drills,
                                    std::span<const MyGameForInsights> games, std::size_t count) {
    std::vector<DrillEffect> effects;
    for (const auto& [theme, begun] : drills) {
        DrillEffect& effect = effects.emplace_back(DrillEffect{theme, begun});
        for (const DrillPeriod side : {DrillPeriod::before, DrillPeriod::since})
            for (const std::size_t place : latest_games(side, begun, games, count))
                add_game(side == DrillPeriod::before ? effect.before : effect.since, games[place],
                         theme);
    }
    return effects;
}

} // namespace heatmate::training
