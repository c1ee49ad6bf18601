#include "app/play/results.hpp"

#include "app/shared/my_rating.hpp"
#include "app/shared/wording.hpp"
#include "bots/levels.hpp"
#include "core/text.hpp"
#include "library/library.hpp"
#include "storage/player_rating.hpp"

#include <algorithm>
#include <optional>

namespace heatmate::app {

TrackRecord BotSeries::with(const Outcome& outcome) const {
    TrackRecord sum = earlier;
    ++(!outcome.winner ? sum.draws : outcome.winner == side_of_first() ? sum.wins : sum.losses);
    return sum;
}

std::string BotSeries::tally(const Outcome& outcome, const ByColor<std::string>& names) const {
    const Color side = side_of_first();
    const TrackRecord first = with(outcome);
    const bool are_twins = names[side] == names[opposite(side)];
    return "Tally after " + std::to_string(played() + 1) + " of " + counted(games, "game") + ": " +
           (are_twins ? "first " : "") + names[side] + " " + counted(first.wins, "win") + ", " +
           (are_twins ? "second " : "") + names[opposite(side)] + " " +
           counted(first.losses, "win") + ", " + counted(first.draws, "draw") + ".";
}

std::string level_advice(const DataPaths& folders, const PlayerSpec& bot, Color person,
                         const Outcome& outcome) {
    const int next = std::clamp(bot.number + (!outcome.winner            ? 0
                                              : outcome.winner == person ? 1
                                                                         : -1),
                                1, level_count);
    const auto records =
        library::Library(folders, {}, {library::GameFolder::played}).play_history().records;
    const auto record = records.find(to_string(bot));
    const std::string history = record == records.end()
                                    ? ""
                                    : "Against level " + std::to_string(bot.number) + " you have " +
                                          track_record_text(record->second) + ". ";
    return history + (next == bot.number
                          ? "Try this level again."
                          : "Try going " + std::string(next > bot.number ? "up" : "down") +
                                " to level " + std::to_string(next) + ".");
}

Text rate_game(AppContext& context, const GamePlayers& seats, const Outcome& outcome) {
    const std::filesystem::path log = context.config().folders.progress();
    if (log.empty())
        return {};
    const auto now = std::chrono::floor<std::chrono::seconds>(context.config().date());
    // The rating that the user has been shown, and has been paired by, is the one that changes.
    const std::optional<Rating> shown = my_strength(context);
    if (const auto here = my_rating(context); shown && (!here || here->rating() != *shown))
        append_progress(log, starting_rating_entry(*shown, now));
    const std::optional<GlickoRating> before = my_rating(context);
    const double score = !outcome.winner ? 0.5 : outcome.winner == seats.lone_person() ? 1 : 0;
    if (const auto error =
            append_progress(log, rated_game_entry(*seats.opponents_rating(), score, now))) {
        context.warn_once(error->message);
        return {};
    }
    const GlickoRating after = my_rating(context).value_or(initial_player_rating);
    KnownRatings& known = context.known_ratings();
    known.strength = strength_from(after, known.imported);
    return before ? "Your rating is now " + rating_text(after) +
                        change_text(points_of(after.rating()) - points_of(before->rating())) + "."
                  : Text("Your first rating is " + rating_text(after) +
                         ". It settles in about ten games.");
}

} // namespace heatmate::app
