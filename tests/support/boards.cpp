#include "support/boards.hpp"

#include "core/text.hpp"
#include "notation/move_reader.hpp"
#include "rules/legality.hpp"

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

Board board_from(std::string_view fen) {
    Expected<Board> board = Board::from_fen(fen);
    if (!board)
        throw std::runtime_error(board.error().message);
    return *std::move(board);
}

Board drawn_board(std::string_view diagram, std::string_view fields) {
    std::vector<std::string> ranks;
    for (const std::string& row : split(trim(diagram), '\n'))
        ranks.push_back(replace_all(replace_all(row, " ", ""), ".", "1"));
    return board_from(join(ranks, "/") + " " + std::string(fields));
}

Move move_on(const Board& board, std::string_view text) {
    const auto move = read_written_move(board, text);
    if (!move)
        throw std::runtime_error(std::string(text) + ": " + move.error().reason);
    return *move;
}

Game game_of(std::string_view moves, const Board& start) {
    Game game(start);
    for (const std::string& text : split_words(moves))
        game.play(move_on(game.board(), text));
    return game;
}

Game random_game(Random& random, int most_plies, const Board& start) {
    Game game(start);
    while (game.board().ply() < most_plies && !game.outcome())
        game.play(random.pick(legal_moves(game.board())));
    return game;
}

std::vector<Board> varied_starts() {
    return {Board(),
            board_from("r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq - 0 1"),
            board_from("4k3/pppp4/8/PPPP4/4pppp/8/4PPPP/4K3 b - - 0 1"),
            board_from("r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq - 0 1"),
            board_from("7k/5p2/8/4P3/8/8/8/K7 b - - 60 70"),
            *Board::from_setup(chess960_setup(959)),
            board_from("1r3kr1/1P6/8/8/8/8/6p1/RR1K3R w HBgb - 0 1"),
            board_from("1rk1r3/8/8/8/8/8/8/4R1KR b HEeb - 0 1")};
}

PositionSetup with_colours_changed(const PositionSetup& setup) {
    PositionSetup mirrored{.side_to_move = opposite(setup.side_to_move), .variant = setup.variant};
    for (const Square square : all_squares)
        if (const auto piece = setup.pieces[square])
            mirrored.pieces[square.seen_by(Color::black)] =
                ColoredPiece{opposite(piece->color), piece->kind};
    for (const Color color : both_colors)
        for (const Wing wing : both_wings)
            if (setup.castling.has(color, wing))
                mirrored.castling.grant(opposite(color), wing,
                                        setup.castling.rook(color, wing).file());
    return mirrored;
}

} // namespace heatmate
