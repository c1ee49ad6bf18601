#pragma once

#include "app/shared/context.hpp"
#include "core/glicko.hpp"

#include <optional>
#include <string>

namespace heatmate::app {

/// The user's rating. Empty before their first rated game, and also, with a warning, if the
/// progress log cannot be read.
std::optional<GlickoRating> my_rating(Context& context);
/// The user's rating, or an average player's if they have none yet. It is used to predict human
/// moves.
Rating my_rating_or_average(Context& context);

/// A rating as text: "1240", or "about 1240" while it is provisional.
std::string rating_text(const GlickoRating& rating);

training::TrainingConfig training_config_of(Context& context);

/// The bot whose rating is nearest to the user's.
PlayerSpec opponent_of_my_strength(Context& context);

} // namespace heatmate::app
