#pragma once

#include "core/piece_kind.hpp"
#include "core/random.hpp"
#include "core/square.hpp"

#include <array>
#include <cstdint>

namespace heatmate::engine {

/// A Zobrist hash of a position: the XOR of one random number for each piece on its square, the
/// castling rights, the en passant square and the side to move.
using Key = std::uint64_t;

struct ZobristKeys {
    ByColor<ByKind<BySquare<Key>>> pieces{};
    std::array<Key, 16> castling{};
    BySquare<Key> en_passant{};
    Key black_to_move = 0;
};

inline constexpr ZobristKeys zobrist = [] {
    Random random(Seed{1});
    ZobristKeys keys;
    for (const Square square : all_squares) {
        for (const Color color : both_colors)
            for (const PieceKind kind : all_kinds)
                keys.pieces[color][kind][square] = random.next();
        keys.en_passant[square] = random.next();
    }
    for (Key& key : keys.castling)
        key = random.next();
    keys.black_to_move = random.next();
    return keys;
}();

} // namespace heatmate::engine
