#pragma once

#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// What the side to move has gained, in points, once a line's captures have run out. Only the
/// line's first moves count, since the engine looks less closely at the later ones.
int material_swing(Board board, std::span<const Move> line);

/// What changes hands in that part of the line: "a rook for a knight and a pawn".
std::string spoils_of(Board board, std::span<const Move> line);

/// A way of winning material, seen on the board and carried out in a line.
struct Tactic {
    enum class Kind : std::uint8_t {
        free_capture,
        winning_capture,
        fork,
        skewer,
        pin,
        discovered_attack,
        promotion
    };

    Kind kind;
    /// The piece that is won, as in "the rook on a8", or the square of the fork, or the like.
    std::string object;
    /// The square of the piece that is won.
    Square target;
};

/// The tactic with which the side to move begins a line. There is none unless the line wins
/// material, and wins it by that tactic. `combination_in` knows more kinds, and tells more.
std::optional<Tactic> tactic_in(const Board& board, std::span<const Move> line);

/// "a fork on c7", "a free knight on e5".
std::string name_of(const Tactic& tactic);

/// The pieces of the side that is not to move which can be taken at a profit, the dearest first.
std::vector<const Piece*> hanging_pieces(const Board& board);

} // namespace heatmate::coach
