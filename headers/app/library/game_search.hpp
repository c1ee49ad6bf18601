#pragma once

#include "app/shared/context.hpp"
#include "library/library.hpp"
#include "scene/panel.hpp"

namespace heatmate::app {

/// How far back a list of games goes.
enum class Period : std::uint8_t { all, today, week, month, year };
inline constexpr std::array all_periods{Period::all, Period::today, Period::week, Period::month,
                                        Period::year};
std::string name_of(Period period);

/// How a game ended for the user.
enum class MyOutcome : std::uint8_t { won, drawn, lost };
inline constexpr std::array all_my_outcomes{MyOutcome::won, MyOutcome::drawn, MyOutcome::lost};
std::string name_of(MyOutcome outcome);

/// Limits a list to the user's games with one colour and one outcome.
struct ResultFilter {
    Color side;
    MyOutcome outcome;
    bool operator==(const ResultFilter&) const = default;
};

/// All that decides which games the list shows, and in which order.
struct GameSearch {
    std::string words{};
    Period period = Period::all;
    std::optional<ResultFilter> only{};
    library::GameOrder order{};

    bool is_filtered() const { return !words.empty() || period != Period::all || only; }
};

/// The games that a search has found.
struct SearchResult {
    library::GameList games{};
    /// The positions that the search asks for, at which the games then open.
    std::vector<PositionKey> positions{};
    /// The user's results in the games that were found, before `only` narrowed them.
    ByColor<TrackRecord> record{};
    /// Why the words are no valid search.
    std::optional<Error> error{};
    /// Why nothing was found, and what to do about it.
    std::string advice{};
};

/// Runs a search. It belongs in a job.
SearchResult run_search(library::Library& games, const GameSearch& search,
                        const std::vector<std::string>& my_names, library::Date today,
                        const library::Accuracies& accuracies, const std::stop_token& stop);

/// A column's name as it is typed, such as "date".
std::string name_of(library::GameColumn column);
inline constexpr std::array all_game_columns{
    library::GameColumn::date,    library::GameColumn::opponent, library::GameColumn::rating,
    library::GameColumn::result,  library::GameColumn::speed,    library::GameColumn::opening,
    library::GameColumn::accuracy};

/// The list of games as a panel, under the buttons that narrow it. `search_number` tells one search
/// from the next, and `open` is the command that opens a row.
Panel games_panel(const GameSearch& search, const SearchResult& result, int search_number,
                  const std::string& open);

} // namespace heatmate::app
