#include "core/text.hpp"
#include "fuzz/fuzzing.hpp"
#include "notation/board_words.hpp"
#include "notation/move_reader.hpp"
#include "rules/legality.hpp"

#include <string>
#include <string_view>
#include <variant>

namespace heatmate {

/// Each line is typed as a move, in a position that has castling, en passant and promotions.
void fuzz(std::string_view bytes) {
    Board board = *Board::from_fen("r3k2r/1P1n1ppp/2n5/3pP3/1b4q1/2N2N2/PBp2PPP/R3K2R w KQkq d6");
    for (const std::string& line : split(bytes, '\n')) {
        const TypedMove typed = read_typed_move(board, line);
        if (const auto* refusal = std::get_if<MoveError>(&typed))
            require(!refusal->reason.empty() && is_safe_for_a_terminal(refusal->reason));
        if (const auto* move = std::get_if<Move>(&typed)) {
            require(is_legal(board, *move));
            board.play(*move);
        }
    }
}

} // namespace heatmate
