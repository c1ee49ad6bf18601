#pragma once

#include "core/score.hpp"
#include "core/setup.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

/// The network that evaluates: all that the engine and its trainer must agree on.
namespace heatmate::engine::network {

/// Where a side's king stands chooses one of so many sets of inputs.
inline constexpr int zones = 4;
/// One for each man on each square.
inline constexpr int inputs_per_zone = 2 * 6 * square_count;
inline constexpr int inputs = zones * inputs_per_zone;
/// The number of men on the board chooses one of them.
inline constexpr int outputs = 8;

/// What 1.0 is in the whole numbers of each layer. A hidden neuron is clipped to between 0 and 1.
inline constexpr int hidden_one = 255;
inline constexpr int output_one = 64;
/// And in the sum of the squared neurons times their weights.
inline constexpr int weighed_one = hidden_one * hidden_one * output_one;
/// No output weight is larger, so that its product with a clipped neuron fits into 16 bits.
inline constexpr int largest_output_weight = 127;
inline constexpr int centipawns_per_unit = 200;

/// The board as one side sees it: from its own end, and mirrored so that its king is on the left.
class Viewpoint {
public:
    static constexpr int count = 2 * 2 * zones;

    constexpr Viewpoint(Color side, Square king)
        : side_(side),
          turn_(Square(king.file() >= File::e ? board_size - 1 : 0).seen_by(side).index()),
          zone_(zone_of(Square(king.index() ^ turn_))) {}

    /// Below `count`, and the same for viewpoints that see all men alike.
    constexpr int index() const { return (zone_ * 2 + turn_ % 2) * 2 + index_of(side_); }
    constexpr int zone() const { return zone_; }
    constexpr int input_for(ColoredPiece man, Square square) const {
        const int plane = (man.color == side_ ? 0 : 6) + index_of(man.kind);
        return zone_ * inputs_per_zone + plane * square_count + (square.index() ^ turn_);
    }

private:
    /// Castled, or near the middle of the first rank; on the second rank; or out in the open.
    static constexpr int zone_of(Square king) {
        if (king.rank() == Rank::first)
            return king.file() <= File::b ? 0 : 1;
        return king.rank() == Rank::second ? 2 : 3;
    }

    Color side_;
    /// The bits of a square's index that change as the board is turned and mirrored.
    int turn_;
    int zone_;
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

/// The instructions that it runs on here: "AVX-512", "AVX2", "NEON" or "plain".
std::string_view kernel_name();

} // namespace heatmate::engine::network
