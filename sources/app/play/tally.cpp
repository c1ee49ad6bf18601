
#include "app/play/tally.hpp"

#include "app/shared/wording.hpp"
#include "bots/levels.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <optional>

namespace heatmate::app {

TrackRecord Series::with(const Outcome& outcome) const {
    TrackRecord sum = earlier;
    ++(!outcome.winner ? sum.draws : outcome.winner == side_of_first() ? sum.wins : sum.losses);
    return sum;
}

std::string Series::tally(const Outcome& outcome, const ByColor<std::string>& names) const {
    const Color side = side_of_first();
    const TrackRecord first = with(outcome);
    const bool are_twins = names[side] == names[opposite(side)];
    return "Tally after " + std::to_string(played() + 1) + " of " + counted(games, "game") + ": " +
           (are_twins ? "first " : "") + names[side] + " " + counted(first.wins, "win") + ", " +
           (are_twins ? "second " : "") + names[opposite(side)] + " " +
           counted(first.losses, "win") + ", " + counted(first.draws, "draw") + ".";
}

void suggest_next_level(Context& context, const Seats& seats, const Outcome& outcome) {
    const std::optional<Color> person = seats.lone_person();
    if (!person || seats.players()[opposite(*person)].kind != PlayerKind::level)
        return;
    const PlayerSpec& bot = seats.players()[opposite(*person)];
    const int next = std::clamp(bot.number + (!outcome.winner            ? 0
                                              : outcome.winner == person ? 1
                                                                         : -1),
                                1, level_count);
    const auto records = track_records(list_games(context.surroundings().folders.games));
    const auto record = records.find(to_string(bot));
    const std::string history = record == records.end()
                                    ? ""
                                    : "Against level " + std::to_string(bot.number) + " you have " +
                                          track_record_text(record->second) + ". ";
    context.say(history + (next == bot.number
                               ? "Try this level again."
                               : "Try going " + std::string(next > bot.number ? "up" : "down") +
                                     " to level " + std::to_string(next) + "."));
}

} // namespace heatmate::app
