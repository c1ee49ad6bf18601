#include "app/shared/my_rating.hpp"

#include "bots/levels.hpp"
#include "storage/player_rating.hpp"

#include <algorithm>

namespace heatmate::app {

std::optional<GlickoRating> my_rating(AppContext& context) {
    const auto progress = read_progress(context.config().folders.progress());
    if (progress)
        return rating_from(*progress);
    context.warn_once(progress.error().message);
    return std::nullopt;
}

std::string rating_text(const GlickoRating& rating) {
    return (rating.is_provisional() ? "about " : "") + std::to_string(points_of(rating.rating()));
}

training::TrainingConfig training_config_of(AppContext& context) {
    // The seed comes from a copy of the generator, so that checking what is due changes no seeded
    // game.
    return {context.config().folders,
            context.config().date,
            {context.settings().letters},
            Random(context.random()).next_seed()};
}

PlayerSpec opponent_of_my_strength(AppContext& context) {
    const Rating mine = my_rating(context).value_or(initial_player_rating).rating();
    return {PlayerKind::rated, points_of(std::clamp(mine, weakest_bot, strongest_bot))};
}

Rating my_rating_or_average(AppContext& context) {
    const auto mine = my_rating(context);
    return mine ? mine->rating() : average_rating;
}

} // namespace heatmate::app
