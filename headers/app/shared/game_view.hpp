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

/// A game on show: its document, the place in it, and how it is presented. The shared commands are
/// written against this, so they serve every activity that has one.
struct GameView {
    Context& context;
    Cursor cursor;
    /// Of the game that is being played on it, or null.
    const Referee* referee = nullptr;
    ByColor<std::string> names{};
    /// The side of the one person who is learning here.
    std::optional<Color> pupil{};
    /// How a loaded game ended, until somebody plays on.
    GameResult recorded_result = GameResult::unfinished;

    Color bottom = Color::white;
    bool shows_score = true;
    /// The line that a bot expects, which spoils a game against it.
    bool shows_thinking = false;
    Highlight highlight{};
    /// For White, in the position on show.
    std::optional<Score> score{};
    CoachState coach_state{context};
    /// Whether the table scores each position itself.
    bool glances = true;
    /// What its activity adds to every picture.
    std::function<void(BoardState&)> retouch{};

    const Board& board() const { return cursor.board(); }
    bool is_looking_back() const { return !cursor.branches().empty(); }
    /// Whether the game has ended, and that end is on show.
    bool is_over() const { return referee != nullptr && referee->outcome() && !is_looking_back(); }
    /// Whether play can go on in the position on show.
    bool has_move() const { return !is_over() && has_legal_move(board()); }
    /// That of the line on show, or null.
    const coach::GameReview* review() const {
        return cursor.is_on_main_line() ? coach_state.review_of(cursor.game()) : nullptr;
    }

    /// How the game ended, if it has.
    GameResult result() const;
    void update_score();
    BoardState board_state() const;
    /// The part of a scene that is the same whatever is done here.
    Scene scene() const;

    void show(Highlight pointed_out = {});
    /// Marks and tells where a piece can go.
    void show_reach(const SelectedPiece& piece);
    /// Shows the position after so many plies, and tells a listener which it is.
    void visit(std::size_t ply, Highlight pointed_out = {});
};

/// "3... Nf6". There must be one.
std::string last_move_of(const Cursor& cursor);
/// "Black knight from g8 to f6". It must be no null move.
std::string last_move_in_words(const Cursor& cursor);

/// Those on the last move, or at the start those before the first.
const std::vector<std::string>& comments_at(const Cursor& cursor);
/// The line that a cursor is on.
ScoreSheet sheet_of(const Cursor& cursor);

/// "White to move, in check".
std::string turn_text(const Board& board);

/// The part of a picture that the position and the moves before it decide.
BoardState board_state_of(const Cursor& cursor, const ByColor<std::string>& names);

/// One for each piece of the side to move.
std::vector<Destinations> reaches_on(const Board& board);

/// At the end of a game without notes.
Cursor cursor_after(const GameLine& game);

} // namespace heatmate::app
