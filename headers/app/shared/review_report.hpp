#pragma once

#include "coach/review.hpp"
#include "rules/outcome.hpp"
#include "scene/event.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace heatmate::app {

/// A move of a reviewed game with its number, such as "12... Qxb2".
Text labelled_move(const coach::GameReview& review, std::size_t ply);

Text turning_point_text(const coach::GameReview& review, std::size_t ply);

Highlight better_move_at(const coach::GameReview& review, std::size_t ply);
/// The annotation symbol for a judgement: "?!", "?" or "??", or empty for a sound move.
std::string mark_of(coach::MoveClassification judgement);

/// The plies that a game review shows: the few most instructive mistakes, and last the best move
/// that was found.
std::vector<std::size_t> turning_points_of(const coach::GameReview& review,
                                           std::optional<Color> learner);
/// The evaluation graph of a reviewed game: White's winning chances in each position.
Graph evaluation_graph(const coach::GameReview& review);

ReviewSummary summary_of(const coach::GameReview& review, const ByColor<std::string>& names);

/// A whole game review as output: the summary, each turning point with its board, and how the game
/// was lost.
std::vector<Event> whole_report(const coach::GameReview& review, const ByColor<std::string>& names,
                                Color bottom, GameResult result, std::optional<Termination> ending);

} // namespace heatmate::app
