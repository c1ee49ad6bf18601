#pragma once

#include "coach/analyst.hpp"
#include "coach/peer_stats.hpp"
#include "coach/verdict.hpp"
#include "core/expected.hpp"
#include "core/setup.hpp"
#include "notation/pgn/pgn_game.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::coach {

/// A whole game, judged move by move.
struct GameReview {
    GameLine game;
    std::string opening{};
    /// White's score in each position, the first and the last too.
    std::vector<Score> scores{};
    /// One for each move.
    std::vector<MoveVerdict> verdicts{};
    ByColor<std::optional<double>> accuracy{};
    /// They change no verdict, but what is said of it and what comes first.
    ByColor<Rating> ratings{average_rating, average_rating};

    /// What `remember_peer_stats` has worked out, by the ply.
    std::map<std::size_t, PeerStats> known_peer_stats{};

    Color mover_of(std::size_t ply) const { return mover_after(ply, game.start.side_to_move); }
    GameLine line_before(std::size_t ply) const;
    int count(Color side, Judgement judgement) const;
    /// The plies of the few moves that mattered most, in the order of the game.
    std::vector<std::size_t> turning_points() const;
    /// The plies of the mistakes and blunders: of one side, or of both.
    std::vector<std::size_t> mistakes(std::optional<Color> side) const;
    /// The plies of the moves that are judged so badly or worse. The first is the one with most to
    /// teach: it cost much, and somewhat stronger players avoid it.
    std::vector<std::size_t> lessons(std::optional<Color> side, Judgement least) const;
    /// The plies of the good moves that few would find.
    std::vector<std::size_t> finds() const;
    PeerStats peer_stats_at(std::size_t ply) const;
    /// Asks the model of people once for each move that there is something to say about, for
    /// someone who will ask `peer_stats_at` often.
    void remember_peer_stats();
};

/// Told the percentage that is done, by one thread at a time.
using ReviewProgress = std::function<void(int)>;

/// The same game always gets the same review, on any number of cores. None if it was stopped.
std::optional<GameReview> review_game(const GameLine& game, const std::stop_token& stop = {},
                                      const ReviewProgress& on_progress = {},
                                      NodeBudget effort = NodeBudget::study);

/// What a review can spare itself.
struct ReviewFocus {
    /// The only side that is judged, and only where it may have made a mistake or a blunder.
    std::optional<Color> side{};
    /// White's score after each move, if another engine has given them. Then only the moves that
    /// they make suspect are searched.
    std::vector<Score> scores{};
};

/// A move that is not judged counts as sound, and has no lines.
/// As `review_game`, by the engine of a player from `parse_analysis_engine`, which may fail.
Expected<GameReview> review_by(const PlayerSpec& engine, const GameLine& game,
                               const std::stop_token& stop, const ReviewProgress& on_progress,
                               NodeBudget effort, const ReviewFocus& focus = {});

/// Those of the tags, and for a player who has none the one given.
ByColor<Rating> ratings_in(const std::vector<Tag>& tags, Rating otherwise);

} // namespace heatmate::coach
