#include "ui/game/ladder.hpp"

#include "bots/levels.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <optional>

namespace heatmate::ui {

std::string track_record_text(const TrackRecord& record) {
    return counted(record.wins, "win") + ", " + counted(record.draws, "draw") + ", " +
           std::to_string(record.losses) + (record.losses == 1 ? " loss" : " losses");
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
    const auto records = track_records(list_games(context.folders().games));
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

} // namespace heatmate::ui
