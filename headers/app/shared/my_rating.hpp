#pragma once

#include "app/shared/context.hpp"
#include "core/glicko.hpp"

#include <optional>
#include <string>

namespace heatmate::app {

/// None before the first rated game, or, with a warning, if the log cannot be read.
std::optional<GlickoRating> my_rating(Context& context);
/// For asking what people do: an average player stands in for one who has none.
Rating my_rating_or_average(Context& context);

/// "1240", or "about 1240" while it is provisional.
std::string rating_text(const GlickoRating& rating);

training::TrainingConfig training_config_of(Context& context);

/// The bot that is nearest the player's rating.
PlayerSpec opponent_of_my_strength(Context& context);

} // namespace heatmate::app
