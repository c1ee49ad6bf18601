#pragma once

#include "core/score.hpp"
#include "core/setup.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

/// The architecture and file format of the NNUE evaluation, shared by the engine and its trainer.
namespace heatmate::engine::network {

/// The number of king buckets: the square of a side's king selects one of this many sets of NNUE
/// inputs.
inline constexpr int king_buckets = 4;
/// The NNUE inputs in one king bucket: one for each colour and kind of piece on each square.
inline constexpr int inputs_per_bucket = 2 * 6 * square_count;
inline constexpr int inputs = king_buckets * inputs_per_bucket;
/// The number of output buckets: the number of pieces on the board selects one of this many sets of
/// dense layers.
inline constexpr int outputs = 8;
/// The neurons of the two dense layers, which follow the wide hidden layer.
inline constexpr int first_width = 16;
inline constexpr int second_width = 32;

// The quantisation scales: the integers that stand for 1.0.
inline constexpr int hidden_scale = 256;
inline constexpr int activation_scale = 128;
inline constexpr int first_weight_scale = 128;
/// The scale of the first dense layer's sums, and of all weights in `DenseLayers`.
inline constexpr int dense_scale = activation_scale * first_weight_scale;
inline constexpr int centipawns_per_unit = 200;

constexpr std::int16_t clipped(std::int16_t hidden_sum) {
    return std::min<std::int16_t>(std::max<std::int16_t>(hidden_sum, 0), hidden_scale - 1);
}

/// A hidden neuron's activation: its sum clipped to between 0 and 1, and squared (SCReLU). It has
/// seven bits, and most activations are zero.
constexpr std::uint8_t activation_of(std::int16_t hidden_sum) {
    constexpr unsigned divisor = hidden_scale * hidden_scale / activation_scale;
    const auto value = static_cast<std::uint16_t>(clipped(hidden_sum));
    return static_cast<std::uint8_t>(static_cast<std::uint16_t>(value * value + divisor / 2) /
                                     divisor);
}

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

/// The first dense layer takes the hidden neurons in blocks of this many, and skips a block whose
/// activations are all zero.
inline constexpr int block_width = 4;

/// The weights that lead from one block of hidden neurons to each neuron of the first dense layer.
struct alignas(64) WeightBlock {
    std::array<std::array<std::int8_t, block_width>, first_width> values;
};

template <int Width>
struct IntegerRow {
    std::array<std::int16_t, Width> values;
};

/// The weights of an output bucket that follow its blocks: integers in the engine, and floats in
/// the trainer.
template <template <int> typename Row>
struct DenseLayers {
    Row<first_width> first_biases;
    /// A neuron of the first layer has two rows: one for a positive value and one for a negative.
    /// So it does the work of two neurons with ReLU, at the cost of one.
    std::array<std::array<Row<second_width>, 2>, first_width> second_weights;
    Row<second_width> second_biases;
    Row<second_width> output_weights;
};

/// An NNUE file holds only little-endian numbers, in three parts:
///  - rows of 16-bit weights, with one for each hidden neuron: a row for each input, then the
///  biases;
///  - for each output bucket, the `WeightBlock`s of the side to move and then of the opponent;
///  - for each output bucket, its `DenseLayers`.
inline constexpr int bias_row = inputs;
inline constexpr int rows = inputs + 1;

constexpr std::size_t file_size_at(std::size_t neurons) {
    return rows * neurons * sizeof(std::int16_t) +
           outputs *
               (2 * neurons / block_width * sizeof(WeightBlock) + sizeof(DenseLayers<IntegerRow>));
}

/// The file of the NNUE that is compiled into the engine.
std::string_view compiled();

/// The built-in NNUE's raw score of a position, for White, without the endgame rules.
Score score_of(const PositionSetup& setup);

/// The SIMD instruction set that the NNUE uses on this processor: "AVX-512", "AVX2", "NEON" or
/// "plain".
std::string_view kernel_name();

} // namespace heatmate::engine::network
