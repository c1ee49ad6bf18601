#pragma once

#include "coach/review.hpp"
#include "scene/event.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace heatmate::app {

/// "12... Qxb2".
std::string labelled_move(const coach::GameReview& review, std::size_t ply);

Text turning_point_text(const coach::GameReview& review, std::size_t ply);

Highlight better_move_at(const coach::GameReview& review, std::size_t ply);
/// "?!", "?" or "??"; empty for a sound move.
std::string mark_of(coach::Judgement judgement);

/// The plies to visit: the few mistakes with most to teach, and last the finest move.
std::vector<std::size_t> tour_of(const coach::GameReview& review, std::optional<Color> pupil);
/// White's chances in each position, from 0 to 1.
std::vector<double> graph_of(const coach::GameReview& review);

ReviewSummary summary_of(const coach::GameReview& review, const ByColor<std::string>& names);

/// The summary, each turning point with its board, and the story.
std::vector<Event> whole_report(const coach::GameReview& review, const ByColor<std::string>& names,
                                Color bottom, GameResult result);

} // namespace heatmate::app
