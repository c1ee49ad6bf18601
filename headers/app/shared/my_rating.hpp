#pragma once

#include "app/shared/context.hpp"
#include "core/glicko.hpp"
#include "storage/player_rating.hpp"

#include <optional>
#include <string>

namespace heatmate::app {

/// The user's rating. Empty before their first rated game, and also, with a warning, if the
/// progress log cannot be read.
std::optional<GlickoRating> my_rating(AppContext& context);

/// Looks up the rating that the user plays at, and keeps it in `known_ratings`.
std::optional<Rating> my_strength(AppContext& context);

/// The user's strength, or if it is unknown, a beginner's or an average player's. It is used to
/// predict human moves.
Rating my_rating_or_average(AppContext& context);

/// A rating as text: "1240", or "about 1240" while it is provisional.
std::string rating_text(const GlickoRating& rating);

training::TrainingConfig training_config_of(AppContext& context);

/// The user's games, and how they are reviewed.
training::ArchiveConfig my_archive_config(AppContext& context);
/// Has an archive's games reviewed, the latest first, whatever screen is open.
void review_archive_in_background(AppContext& context, const training::ArchiveConfig& archive);

/// Whether the user has begun the lessons, and has no rating yet from any game.
bool is_new_to_chess(AppContext& context);

/// The bot whose rating is nearest to the user's.
PlayerSpec opponent_of_my_strength(AppContext& context);

/// An unrated game against that bot, in which the user plays on from the end of a line. It leads
/// back to the screen that opened it.
NewGameOptions game_for_practice(AppContext& context, const GameLine& line,
                                 std::optional<TimeControl> clock = {});

} // namespace heatmate::app
