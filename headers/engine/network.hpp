#pragma once

#include "core/score.hpp"
#include "core/setup.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

/// The network that evaluates: all that the engine and its trainer must agree on.
namespace heatmate::engine::network {

/// One for each man on each square.
inline constexpr int inputs = 2 * 6 * square_count;
/// The number of men on the board chooses one of them.
inline constexpr int outputs = 8;

/// What 1.0 is in the whole numbers of each layer. A hidden neuron is clipped to between 0 and 1.
inline constexpr int hidden_one = 255;
inline constexpr int output_one = 64;
/// No output weight is larger, so that its product with a clipped neuron fits into 16 bits.
inline constexpr int largest_output_weight = 127;
inline constexpr int centipawns_per_unit = 200;

/// The board as one side sees it: from its own end, and mirrored so that its king is on the left.
class Viewpoint {
public:
    constexpr Viewpoint(Color side, Square king)
        : side_(side), mirror_(king.file() >= File::e ? board_size - 1 : 0) {}

    constexpr bool is_mirrored() const { return mirror_ != 0; }
    constexpr int input_for(Man man, Square square) const {
        const int plane = (man.color == side_ ? 0 : 6) + index_of(man.kind);
        return plane * square_count + (square.seen_by(side_).index() ^ mirror_);
    }

private:
    Color side_;
    int mirror_;
};

constexpr int output_for(int men) {
    return (men - 1) / 4;
}

/// A network's file is little-endian 16-bit numbers and nothing else, in rows of one number for
/// each hidden neuron: a row for each input, one of biases, and two for each output (the mover's
/// neurons, then the other's). The outputs' biases follow, in centipawns.
inline constexpr int bias_row = inputs;
inline constexpr int rows = inputs + 1 + 2 * outputs;

constexpr int first_row_of_output(int output) {
    return bias_row + 1 + 2 * output;
}

constexpr std::size_t numbers_at(int neurons) {
    return static_cast<std::size_t>(rows) * neurons + outputs;
}

/// The network that the engine was compiled with, as in its file.
std::span<const std::int16_t> compiled();

/// What the compiled network alone says of a position, for White.
Score score_of(const Setup& setup);

/// The instructions that it runs on here: "AVX2", "NEON" or "plain".
std::string_view kernel_name();

} // namespace heatmate::engine::network
