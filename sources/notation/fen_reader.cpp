#include "notation/fen_reader.hpp"

#include "core/castling_field.hpp"
#include "core/fen.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace heatmate {
namespace {

/// The position, if it is legal in the variant with every castling right that the FEN gives.
std::optional<Board> board_with_all_rights(std::string_view fen, Variant variant) {
    const auto setup = parse_fen(fen, variant);
    const auto board = setup ? Board::from_setup(*setup) : setup.error();
    return board && board->setup().castling == setup->castling ? std::optional(*board)
                                                               : std::nullopt;
}

/// Both sides of a Chess960 game begin alike, so kings and rooks that may castle face each other.
bool are_rights_mirrored(const Board& board) {
    const CastlingRights rights = board.setup().castling;
    const auto may_castle = [&](Color color) {
        return rights.has(color, Wing::kingside) || rights.has(color, Wing::queenside);
    };
    const auto rooks_face = [&](Wing wing) {
        return !rights.has(Color::white, wing) || !rights.has(Color::black, wing) ||
               rights.rook(Color::white, wing).file() == rights.rook(Color::black, wing).file();
    };
    return !std::ranges::all_of(both_colors, may_castle) ||
           (board.king_square(Color::white).file() == board.king_square(Color::black).file() &&
            std::ranges::all_of(both_wings, rooks_face));
}

} // namespace

Variant variant_of_fen(std::string_view fen, Variant expected) {
    if (board_with_all_rights(fen, expected))
        return expected;
    const auto board = board_with_all_rights(fen, Variant::chess960);
    return board && are_rights_mirrored(*board) ? Variant::chess960 : expected;
}

Expected<Board> read_fen(std::string_view fen, Variant expected) {
    auto board = Board::from_fen(fen, variant_of_fen(fen, expected));
    if (!board)
        return Error{"bad FEN: " + board.error().message};
    return board;
}

std::optional<std::string> dropped_castling_rights(std::string_view fen, const Board& board) {
    const auto given = parse_fen(fen, board.variant());
    if (!given || given->castling == board.setup().castling)
        return std::nullopt;
    return "the FEN gives a castling right to a king or rook that is not at home, so its rights "
           "are taken as " +
           castling_field_of(board.setup());
}

Expected<std::vector<Board>> possible_boards_of(std::string_view fen) {
    const auto likely = read_fen(fen, Variant::standard);
    if (!likely)
        return likely.error();
    std::vector<Board> boards{*likely};
    if (const auto other = board_with_all_rights(fen, Variant::chess960);
        other && other->setup().castling != likely->setup().castling)
        boards.push_back(*other);
    // A FEN that is cut short says nothing of castling.
    if (const std::size_t fields = split_words(fen).size(); fields < 3)
        for (const Variant variant : {Variant::standard, Variant::chess960})
            if (const auto other = Board::from_fen(
                    std::string(fen) + (fields == 1 ? " w KQkq" : " KQkq"), variant))
                boards.push_back(*other);
    return boards;
}

} // namespace heatmate
