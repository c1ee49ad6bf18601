#include "notation/san.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace heatmate {

namespace {

/// SAN's disambiguation from other pieces of the same kind: the file, the rank, or both.
std::string disambiguation(const Board& board, Move move) {
    const Piece& mover = *board.at(move.from);
    MoveList rivals;
    for (const auto& twin : board.pieces(mover.color()))
        if (twin->kind() == mover.kind() && twin.get() != &mover && twin->is_on_board() &&
            could_be_in_reach(*twin, move.to))
            rivals = legal_moves_to(board, mover.kind(), move.to);
    std::erase(rivals, move);
    if (rivals.empty())
        return "";
    if (std::ranges::none_of(rivals,
                             [&](Move rival) { return rival.from.file() == move.from.file(); }))
        return {letter_of(move.from.file())};
    if (std::ranges::none_of(rivals,
                             [&](Move rival) { return rival.from.rank() == move.from.rank(); }))
        return {digit_of(move.from.rank())};
    return name_of(move.from);
}

std::string san_without_check(const Board& board, Move move) {
    if (const auto wing = board.castling_wing(move))
        return wing == Wing::kingside ? "O-O" : "O-O-O";
    const PieceKind kind = board.at(move.from)->kind();
    const bool captures = board.victim_of(move) != nullptr;
    std::string san;
    if (kind != PieceKind::pawn)
        san = letter_of(kind) + disambiguation(board, move);
    else if (captures)
        san += letter_of(move.from.file());
    if (captures)
        san += 'x';
    san += name_of(move.to);
    if (move.promotion)
        san += {'=', letter_of(*move.promotion)};
    return san;
}

} // namespace

std::string play_as_san(Board& board, Move move) {
    std::string san = san_without_check(board, move);
    board.play(move);
    if (LegalityFilter(board).finds_check())
        san += has_legal_move(board) ? '+' : '#';
    return san;
}

std::string to_san(const Board& board, Move move) {
    Board trial = board;
    return play_as_san(trial, move);
}

std::vector<std::string> alternatives_in_san(const Board& board, const MoveList& moves) {
    std::vector<std::string> sans;
    for (const Move move : moves)
        sans.push_back(to_san(board, move));
    std::ranges::sort(sans);
    return sans;
}

std::string move_label(int number, Color mover) {
    return std::to_string(number) + (mover == Color::white ? "." : "...");
}

std::string move_label(const Board& board) {
    return move_label(board.move_number(), board.side_to_move());
}

std::string numbered_line(Board board, std::span<const Move> moves) {
    std::string line;
    for (const Move move : moves) {
        const bool is_first = line.empty();
        if (!is_first)
            line += ' ';
        if (is_first || board.side_to_move() == Color::white)
            line += move_label(board) + " ";
        line += play_as_san(board, move);
    }
    return line;
}

} // namespace heatmate
