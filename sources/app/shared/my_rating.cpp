#include "app/shared/my_rating.hpp"

#include "bots/levels.hpp"
#include "library/library.hpp"
#include "platform/thread_priority.hpp"
#include "storage/player_rating.hpp"
#include "training/exercises/chapters.hpp"

#include <algorithm>

namespace heatmate::app {

std::optional<GlickoRating> my_rating(AppContext& context) {
    const auto progress = read_progress(context.config().folders.progress());
    if (progress)
        return rating_from(*progress, context.config().date());
    context.warn_once(progress.error().message);
    return std::nullopt;
}

std::optional<Rating> my_strength(AppContext& context) {
    KnownRatings& known = context.known_ratings();
    const std::optional<GlickoRating> here = my_rating(context);
    const std::vector<std::string>& names = context.settings().me;
    // The screens that open the library anyway note the imported rating, so this is seldom needed.
    if (!names.empty() && (!here || here->is_provisional()) &&
        !std::exchange(known.has_asked_library, true))
        known.imported =
            library::Library(context.config().folders, {}, {library::GameFolder::imported})
                .my_latest_rating(names);
    return known.strength = strength_from(here, names.empty() ? std::nullopt : known.imported);
}

bool is_new_to_chess(AppContext& context) {
    if (my_strength(context))
        return false;
    const auto log =
        training::TrainingLog::open(context.config().folders.progress(), context.config().date);
    return log &&
           log->has_answered(chapters_of(training::CardKind::lesson).front().steps.front().card);
}

std::string rating_text(const GlickoRating& rating) {
    return (rating.is_provisional() ? "about " : "") + std::to_string(points_of(rating.rating()));
}

training::TrainingConfig training_config_of(AppContext& context) {
    // The seed comes from a copy of the generator, so that checking what is due changes no seeded
    // game.
    return {context.config().folders,         context.config().date,
            {context.settings().letters},     Random(context.random()).next_seed(),
            context.known_ratings().strength, context.settings().me};
}

training::ArchiveConfig my_archive_config(AppContext& context) {
    return {context.config().folders, context.settings().me, training::ArchiveConfig::Player::user,
            context.config().effort, my_strength(context).value_or(initial_player_rating.rating())};
}

void review_archive_in_background(AppContext& context, const training::ArchiveConfig& archive) {
    context.archive_review().start({"Reviewing your games", "game"},
                                   [archive](const JobControl& job_control, const auto&) -> Action {
                                       platform::lower_thread_priority();
                                       training::Archive games(archive, job_control.stop);
                                       // A game that cannot be read is reported when a page is
                                       // about it.
                                       games.review(games.games(), job_control);
                                       return [] {};
                                   });
}

PlayerSpec opponent_of_my_strength(AppContext& context) {
    const Rating mine = my_strength(context).value_or(initial_player_rating.rating());
    return {PlayerKind::rated, points_of(std::clamp(mine, weakest_bot, strongest_bot))};
}

NewGameOptions game_for_practice(AppContext& context, const GameLine& line,
                                 std::optional<TimeControl> clock) {
    NewGameOptions plan{.game = game_along(line, std::move(clock)),
                        .rating_rule = RatingRule::practice,
                        .returns_to_caller = true};
    plan.players[opposite(plan.game.board().side_to_move())] = opponent_of_my_strength(context);
    return plan;
}

Rating my_rating_or_average(AppContext& context) {
    constexpr Rating after_the_lessons{600};
    return my_strength(context).value_or(context.settings().moves == MoveWording::words &&
                                                 is_new_to_chess(context)
                                             ? after_the_lessons
                                             : average_rating);
}

} // namespace heatmate::app
