#include "app/shared/game_view.hpp"
#include "notation/move_text.hpp"
#include "notation/move_words.hpp"
#include "notation/pgn/clock_times.hpp"
#include "notation/pgn/comments.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::app {

Text last_move_of(const Cursor& cursor) {
    const Color mover = opposite(cursor.board().side_to_move());
    return numbered_move_text(cursor.board().move_number() - index_of(mover), mover,
                              move_text(cursor.last_move()->san, cursor.last_move()->move));
}

std::string last_move_in_words(const Cursor& cursor) {
    Board board = cursor.board();
    board.undo();
    return name_of(board.side_to_move()) + " " + move_in_words(board, *cursor.last_move()->move);
}

std::string note_at(const Cursor& cursor) {
    return cursor.last_move() != nullptr ? comment_text_of(*cursor.last_move())
                                         : without_commands(join(cursor.comments(), " "));
}

ScoreSheet sheet_of(const Cursor& cursor) {
    ScoreSheet sheet{.shown = cursor.ply()};
    int number = cursor.game().start.move_number;
    Color mover = cursor.game().start.side_to_move;
    const bool has_clocks = !is_correspondence(cursor.game().tags);
    for (const PgnMove* move : cursor.line()) {
        sheet.moves.push_back({number, mover, move->san, suffix_of(*move),
                               has_clocks ? clock_after(*move) : std::nullopt});
        number += index_of(std::exchange(mover, opposite(mover)));
    }
    return sheet;
}

std::string turn_text(const Board& board) {
    return name_of(board.side_to_move()) + (is_in_check(board) ? " to move, in check" : " to move");
}

BoardState board_state_of(const Cursor& cursor, const ByColor<std::string>& names) {
    const Board& board = cursor.board();
    const Color mover = board.side_to_move();
    BoardState board_state{.position = board.setup(),
                           .sheet = sheet_of(cursor),
                           .status = turn_text(board),
                           .shapes = shapes_in(cursor.comments())};
    board_state.last_move = cursor.squares_of_last_move();
    if (is_in_check(board))
        board_state.checked_king = board.king_square(mover);
    for (const Color color : both_colors)
        board_state.players[color] = {.name = names[color],
                                      .captured = captured_by(board, color),
                                      .lead = material_lead(board, color)};
    return board_state;
}

ByColor<std::optional<Rating>> tagged_ratings(const PgnGame& game) {
    constexpr Rating unknown{0};
    const ByColor<Rating> tagged = coach::ratings_in(game.tags, unknown);
    ByColor<std::optional<Rating>> ratings;
    for (const Color color : both_colors)
        if (tagged[color] != unknown)
            ratings[color] = tagged[color];
    return ratings;
}

std::vector<LegalDestinations> destinations_on(const Board& board) {
    std::vector<LegalDestinations> destinations;
    for (const Piece* piece : board.pieces_in_play(board.side_to_move()))
        destinations.push_back({piece->square(), {}});
    for (const Move move : legal_moves(board))
        if (move.promotion.value_or(PieceKind::queen) == PieceKind::queen)
            std::ranges::find(destinations, move.from, &LegalDestinations::from)
                ->targets.push_back(move.to);
    return destinations;
}

TreePath path_to_position(const PgnGame& game, const std::vector<PositionKey>& positions) {
    TreePath place;
    BoardWithHashKey board(*Board::from_setup(game.start));
    for (const Move move : positions.empty() ? MoveList() : game.moves()) {
        if (std::ranges::count(positions, board.key()) > 0)
            break;
        board.play(move);
        place.push_back(0);
    }
    return place;
}

Cursor cursor_after(const GameLine& game) {
    Cursor cursor({.start = game.start});
    for (const Move move : game.moves)
        cursor.play(move);
    return cursor;
}

} // namespace heatmate::app
