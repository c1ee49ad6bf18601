#pragma once

#include "core/score.hpp"
#include "core/setup.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

/// The architecture and file format of the NNUE evaluation, shared by the engine and its trainer.
namespace heatmate::engine::network {

/// The number of king buckets: the square of a side's king selects one of this many sets of NNUE
/// inputs.
inline constexpr int king_buckets = 4;
/// The NNUE inputs in one king bucket: one for each colour and kind of piece on each square.
inline constexpr int inputs_per_bucket = 2 * 6 * square_count;
inline constexpr int inputs = king_buckets * inputs_per_bucket;
/// The number of output buckets: the number of pieces on the board selects one of the NNUE's
/// outputs.
inline constexpr int outputs = 8;

/// The quantisation scales: the integers that stand for 1.0 in the hidden layer and in the output
/// weights. A hidden neuron is clipped to the range from 0 to 1.
inline constexpr int hidden_scale = 255;
inline constexpr int output_scale = 64;
/// The integer that stands for 1.0 in the output sum, which adds up the squared hidden neurons
/// times their weights.
inline constexpr int output_sum_scale = hidden_scale * hidden_scale * output_scale;
/// The limit on the size of an output weight, so that its product with a clipped neuron fits into
/// 16 bits.
inline constexpr int largest_output_weight = 127;
inline constexpr int centipawns_per_unit = 200;

/// Maps pieces to NNUE inputs from one side's perspective: the board is seen from that side's end,
/// and mirrored so that its king is on the left half.
class Perspective {
public:
    static constexpr int count = 2 * 2 * king_buckets;

    constexpr Perspective(Color side, Square king)
        : side_(side),
          flip_(Square(king.file() >= File::e ? board_size - 1 : 0).seen_by(side).index()),
          king_bucket_(king_bucket_of(Square(king.index() ^ flip_))) {}

    /// The perspective's number, below `count`. Perspectives with the same number map all pieces to
    /// the same inputs.
    constexpr int index() const { return (king_bucket_ * 2 + flip_ % 2) * 2 + index_of(side_); }
    constexpr int king_bucket() const { return king_bucket_; }
    constexpr int input_for(ColoredPiece piece, Square square) const {
        const int plane = (piece.color == side_ ? 0 : 6) + index_of(piece.kind);
        return king_bucket_ * inputs_per_bucket + plane * square_count + (square.index() ^ flip_);
    }

private:
    /// The king bucket of a square: 0 for a castled king, 1 for the middle of the first rank, 2 for
    /// the second rank, and 3 for the rest of the board.
    static constexpr int king_bucket_of(Square king) {
        if (king.rank() == Rank::first)
            return king.file() <= File::b ? 0 : 1;
        return king.rank() == Rank::second ? 2 : 3;
    }

    Color side_;
    /// The XOR mask that flips and mirrors a square's index into this perspective.
    int flip_;
    int king_bucket_;
};

constexpr int output_for(int pieces) {
    return (pieces - 1) / 4;
}

/// The layout of an NNUE file, which holds only little-endian 16-bit numbers. They form rows of one
/// number per hidden neuron: a row for each input, a row of biases, and two rows for each output
/// (for the side to move, then for the opponent). The outputs' biases follow, in centipawns.
inline constexpr int bias_row = inputs;
inline constexpr int rows = inputs + 1 + 2 * outputs;

constexpr int first_row_of_output(int output) {
    return bias_row + 1 + 2 * output;
}

constexpr std::size_t numbers_at(int neurons) {
    return static_cast<std::size_t>(rows) * neurons + outputs;
}

/// The weights of the NNUE that is compiled into the engine, in the layout of its file.
std::span<const std::int16_t> compiled();

/// The built-in NNUE's raw score of a position, for White, without the endgame rules.
Score score_of(const PositionSetup& setup);

/// The SIMD instruction set that the NNUE uses on this processor: "AVX-512", "AVX2", "NEON" or
/// "plain".
std::string_view kernel_name();

} // namespace heatmate::engine::network
