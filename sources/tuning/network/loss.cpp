#include "tuning/network/loss.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace heatmate::tuning {

namespace network = engine::network;

namespace {

/// A score as an expected result, and how fast that rises with it.
struct Expectation {
    float value;
    float slope;
};

/// A sigmoid alone cannot tell a rook up from a queen up, so a slight straight rise is added.
Expectation expectation_of(float centipawns) {
    constexpr float per_logit = 170;
    constexpr float straight_rise = 1.0F / 8000;
    const float sigmoid = 1 / (1 + std::exp(-centipawns / per_logit));
    return {sigmoid + straight_rise * centipawns,
            sigmoid * (1 - sigmoid) / per_logit + straight_rise};
}

/// One record on its way through the network and back. Of each pair the mover's is first.
struct Case {
    explicit Case(const Record& record);

    std::span<const std::uint16_t> inputs_of(int side) const { return {inputs[side].data(), men}; }
    int output() const { return network::output_for(static_cast<int>(men)); }

    std::array<std::array<std::uint16_t, 32>, 2> inputs;
    std::size_t men = 0;
    float label;
    /// The output's sum so far, and then the loss's derivative by that sum.
    float sum = 0;
    float blame = 0;
};

Case::Case(const Record& record)
    : label(static_cast<float>(
          Score::of_centipawns(record.centipawns()).seen_by(record.side_to_move()).centipawns())) {
    ByColor<Square> kings{};
    record.for_each_man([&](Man man, Square square) {
        kings[man.color] = man.kind == PieceKind::king ? square : kings[man.color];
    });
    const Color mover = record.side_to_move();
    const network::Viewpoint ours(mover, kings[mover]);
    const network::Viewpoint theirs(opposite(mover), kings[opposite(mover)]);
    record.for_each_man([&](Man man, Square square) {
        inputs[0].at(men) = static_cast<std::uint16_t>(ours.input_for(man, square));
        inputs[1][men++] = static_cast<std::uint16_t>(theirs.input_for(man, square));
    });
}

using Neurons = std::array<Strip, 2>;

/// Adds in halves, since a compiler may not reorder a plain sum into vectors.
float sum_of(Strip strip) {
#pragma GCC unroll 8
    for (int half = slice_width / 2; half > 0; half /= 2)
        for (int index = 0; index < half; ++index)
            strip.values[index] += strip.values[index + half];
    return strip.values.front();
}

/// Works out a slice's clipped neurons, and adds their part of the output.
void go_forward(const Slice& slice, Case& one, Neurons& clipped) {
    Strip parts{};
    for (const int side : {0, 1}) {
        Strip sums = slice[network::bias_row];
        for (const int input : one.inputs_of(side))
            sums += slice[input];
        const Strip& weights = slice[network::first_row_of_output(one.output()) + side];
        for (int neuron = 0; neuron < slice_width; ++neuron) {
            const float value = std::min(std::max(sums.values[neuron], 0.0F), 1.0F);
            clipped[side].values[neuron] = value;
            parts.values[neuron] += value * value * weights.values[neuron];
        }
    }
    one.sum += sum_of(parts);
}

void go_backward(const Slice& slice, const Case& one, const Neurons& clipped, Slice& gradient) {
    for (const int side : {0, 1}) {
        const int output_row = network::first_row_of_output(one.output()) + side;
        Strip blames;
        Strip output_blames;
        for (int neuron = 0; neuron < slice_width; ++neuron) {
            const float value = clipped[side].values[neuron];
            const float slope = value < 1 ? 2 * value : 0;
            blames.values[neuron] = one.blame * slice[output_row].values[neuron] * slope;
            output_blames.values[neuron] = one.blame * value * value;
        }
        gradient[output_row] += output_blames;
        gradient[network::bias_row] += blames;
        for (const int input : one.inputs_of(side))
            gradient[input] += blames;
    }
}

/// Compares the finished output with the label, and returns the loss.
float judge(const Model& model, Case& one) {
    const Expectation guess = expectation_of((one.sum + model.output_biases[one.output()]) *
                                             network::centipawns_per_unit);
    const float miss = guess.value - expectation_of(one.label).value;
    one.blame = 2 * miss * guess.slope * network::centipawns_per_unit;
    return miss * miss;
}

} // namespace

double loss_of(int centipawns, int label) {
    return std::pow(expectation_of(static_cast<float>(centipawns)).value -
                        expectation_of(static_cast<float>(label)).value,
                    2);
}

std::string error_text(double total_loss, std::int64_t count) {
    return with_decimals(std::sqrt(total_loss / static_cast<double>(count)), 5);
}

double total_loss(const Model& model, std::span<const Record> records, Model* gradient) {
    constexpr std::size_t at_once = 256;
    std::vector<Case> cases;
    std::vector<std::array<Neurons, at_once>> neurons(model.slices.size());
    double loss = 0;
    for (; !records.empty(); records = records.subspan(cases.size())) {
        cases.clear();
        for (const Record& record : records.first(std::min(at_once, records.size())))
            cases.emplace_back(record);
        for (std::size_t slice = 0; slice < model.slices.size(); ++slice)
            for (std::size_t index = 0; index < cases.size(); ++index)
                go_forward(model.slices[slice], cases[index], neurons[slice][index]);
        for (Case& one : cases)
            loss += judge(model, one);
        if (gradient == nullptr)
            continue;
        for (const Case& one : cases)
            gradient->output_biases[one.output()] += one.blame;
        for (std::size_t slice = 0; slice < model.slices.size(); ++slice)
            for (std::size_t index = 0; index < cases.size(); ++index)
                go_backward(model.slices[slice], cases[index], neurons[slice][index],
                            gradient->slices[slice]);
    }
    return loss;
}

} // namespace heatmate::tuning
