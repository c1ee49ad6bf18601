#pragma once

#include "app/shared/coach_state.hpp"
#include "app/shared/context.hpp"
#include "notation/move_reader.hpp"
#include "notation/pgn/cursor.hpp"
#include "rules/legality.hpp"
#include "rules/referee.hpp"
#include "scene/scene.hpp"

#include <functional>

namespace heatmate::app {

/// A game as it is displayed: its PGN, the current position in it, and the display options. The
/// shared commands work on a `GameView`, so they serve every activity that has one.
struct GameView {
    AppContext& context;
    Cursor cursor;
    /// The referee of the game if it is being played, or null if it is only viewed.
    const Referee* referee = nullptr;
    ByColor<std::string> names{};
    ByColor<std::optional<Rating>> ratings{};
    /// The colour of the user whom the coach advises, if only one side is the user's.
    std::optional<Color> learner{};
    /// The result in a loaded game's PGN. It is reset when somebody plays on.
    GameResult recorded_result = GameResult::unfinished;

    Color bottom = Color::white;
    bool shows_score = true;
    /// Whether to show a bot's principal variation, which would spoil a game against that bot.
    bool shows_thinking = false;
    Highlight highlight{};
    /// The score of the displayed position, from White's point of view.
    std::optional<Score> score{};
    CoachState coach_state{context};
    /// Whether the view scores each position itself, with a very short search.
    bool scores_positions = true;
    /// A hook with which the activity adds its own status and captions to the board state.
    std::function<void(BoardState&)> decorate{};

    const Board& board() const { return cursor.board(); }
    bool is_looking_back() const { return !cursor.branches().empty(); }
    /// Whether the game has ended and its final position is displayed.
    bool is_over() const { return referee != nullptr && referee->outcome() && !is_looking_back(); }
    /// Whether a move can be played in the displayed position.
    bool has_move() const { return !is_over() && has_legal_move(board()); }
    /// The coach's review of the game, or null if there is none or a variation is displayed.
    const coach::GameReview* review() const {
        return cursor.is_on_main_line() ? coach_state.review_of(cursor.game()) : nullptr;
    }

    /// The review's verdict on the move that led to the displayed position, or null if there is no
    /// review or the move is not worth a comment.
    const coach::MoveVerdict* noteworthy_verdict() const;
    /// The result of the game, or `unfinished` if it has not ended.
    GameResult result() const;
    /// How the game ended, as far as the referee or the tags tell.
    std::optional<Termination> ending() const;
    void update_score();
    BoardState board_state() const;
    /// The part of the scene that all activities share: the board, its title and the clock.
    Scene scene() const;

    void show(Highlight pointed_out = {});
    /// Highlights and lists the squares that the selected piece can move to.
    void show_destinations(const SelectedPiece& piece);
    /// Shows the position after `ply` plies. The speech style announces which move it follows.
    void visit(std::size_t ply, Highlight pointed_out = {});
};

/// The last move with its number, such as "3... Nf6". The cursor must be after a move.
Text last_move_of(const Cursor& cursor);
/// The last move in words, such as "Black knight from g8 to f6". It must not be a null move.
std::string last_move_in_words(const Cursor& cursor);

/// The comment on the last move, or at the start of a game the one before its first move.
std::string note_at(const Cursor& cursor);
/// The score sheet of the line that a cursor is on.
ScoreSheet sheet_of(const Cursor& cursor);

/// The status text for the side to move, such as "White to move, in check".
std::string turn_text(const Board& board);

/// The part of a `BoardState` that follows from the position and the moves before it, without
/// clocks or scores.
BoardState board_state_of(const Cursor& cursor, const ByColor<std::string>& names);

/// The players' ratings in a game's PGN tags.
ByColor<std::optional<Rating>> tagged_ratings(const PgnGame& game);

/// The legal destination squares of each piece of the side to move.
std::vector<LegalDestinations> destinations_on(const Board& board);

/// The path to the first of `positions` in a game's main line. Without any, the game's start.
TreePath path_to_position(const PgnGame& game, const std::vector<PositionKey>& positions);

/// A cursor at the end of a game that has these moves and no annotations.
Cursor cursor_after(const GameLine& game);

} // namespace heatmate::app
