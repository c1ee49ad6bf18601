#include "engine/board/position.hpp"
#include "engine/human_model_layout.hpp"
#include "platform/embed.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

HEATMATE_EMBED("heatmate_opening_biases", "sources/engine/human_model/opening_biases.bin");

namespace heatmate::engine::human_model {

extern const std::array<OpeningBias, 1 << 20> opening_bias_file asm("heatmate_opening_biases");

std::span<const OpeningBias> compiled_opening_biases() {
    return {opening_bias_file.data() + 1, static_cast<std::size_t>(opening_bias_file.front().id)};
}

OpeningBias::Id OpeningBias::id_of(const PositionSetup& setup, Move move) {
    const Position position(setup);
    return Id{static_cast<std::uint32_t>(
        mix_bits(static_cast<std::uint64_t>(position.key()) + packed(position, move).bits()))};
}

std::array<double, OpeningBias::rating_count> OpeningBias::weights_at(Rating rating) {
    constexpr int lowest = 900;
    constexpr double step = 400;
    const double place = std::clamp((points_of(rating) - lowest) / step, 0.0, rating_count - 1.0);
    std::array<double, rating_count> weights{};
    for (std::size_t index = 0; index < rating_count; ++index)
        weights[index] = std::max(1 - std::abs(place - static_cast<double>(index)), 0.0);
    return weights;
}

double OpeningBias::at(Rating rating) const {
    return std::inner_product(by_rating.begin(), by_rating.end(), weights_at(rating).begin(), 0.0) /
           scale;
}

} // namespace heatmate::engine::human_model
