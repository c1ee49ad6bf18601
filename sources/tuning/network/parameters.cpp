#include "tuning/network/parameters.hpp"

#include <cstdint>
#include <cstring>

namespace heatmate::tuning {

namespace network = engine::network;

namespace {

/// How the file stores a weight: as an `Integer`, of which `scale` stands for 1.0.
template <typename Integer>
struct StoredAs {
    using Type = Integer;
    int scale;
};

/// Calls `visit(weight, stored_as)` for the weights of the first `width` hidden neurons and of the
/// dense layers, in the order of the NNUE file.
template <typename Model, typename Visitor>
void for_each_weight(Model& model, int width, const Visitor& visit) {
    for (int row = 0; row < network::rows; ++row)
        for (int neuron = 0; neuron < width; ++neuron)
            visit(model.slices[neuron / slice_width].incoming[row].values[neuron % slice_width],
                  StoredAs<std::int16_t>{network::hidden_scale});
    for (int part = 0; part < 2 * network::outputs; ++part)
        for (int first = 0; first < width; first += network::block_width)
            for (int to = 0; to < network::first_width; ++to)
                for (int from = first; from < first + network::block_width; ++from)
                    visit(model.slices[from / slice_width]
                              .outgoing[part][from % slice_width]
                              .values[to],
                          StoredAs<std::int8_t>{network::first_weight_scale});
    const auto visit_row = [&](auto& row) {
        for (auto& weight : row.values)
            visit(weight, StoredAs<std::int16_t>{network::dense_scale});
    };
    for (auto& layers : model.dense)
        for_each_row(visit_row, layers);
}

template <int Width>
void randomise(FloatVector<Width>& row, float spread, Random& random) {
    for (float& weight : row.values)
        weight = spread * static_cast<float>(2 * random.fraction() - 1);
}

/// All buckets start alike, since one bucket alone learns little about a rare input.
NetworkParameters random_model(int width, Seed seed) {
    constexpr float hidden_spread = 0.12F;
    constexpr float dense_spread = 0.25F;
    constexpr float hidden_bias = 0.1F;
    Random random(seed);
    NetworkParameters model(width);
    for (HiddenSlice& slice : model.slices) {
        for (int input = 0; input < network::inputs_per_bucket; ++input)
            randomise(slice.incoming[input], hidden_spread, random);
        for (int input = network::inputs_per_bucket; input < network::inputs; ++input)
            slice.incoming[input] = slice.incoming[input % network::inputs_per_bucket];
        slice.incoming[network::bias_row].values.fill(hidden_bias);
    }
    for_each_row([&](auto& row) { randomise(row, dense_spread, random); }, model.dense.front());
    model.dense.fill(model.dense.front());
    return model;
}

} // namespace

int width_of(std::string_view file) {
    for (int width = slice_width; network::file_size_at(width) <= file.size(); width += slice_width)
        if (network::file_size_at(width) == file.size())
            return width;
    return 0;
}

NetworkParameters initial_model(int width, std::string_view start, Seed seed) {
    NetworkParameters model = random_model(width, seed);
    if (!start.empty())
        for_each_weight(model, width_of(start), [&](float& weight, auto stored_as) {
            typename decltype(stored_as)::Type number = 0;
            std::memcpy(&number, start.data(), sizeof(number));
            start.remove_prefix(sizeof(number));
            weight = static_cast<float>(number) / static_cast<float>(stored_as.scale);
        });
    return model;
}

std::string quantised(const NetworkParameters& model) {
    std::string file;
    for_each_weight(model, model.width(), [&](float weight, auto stored_as) {
        const auto number = static_cast<typename decltype(stored_as)::Type>(
            quantised_weight(weight, stored_as.scale));
        file.append(reinterpret_cast<const char*>(&number), sizeof(number));
    });
    return file;
}

} // namespace heatmate::tuning
