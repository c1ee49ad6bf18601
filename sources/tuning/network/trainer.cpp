#include "tuning/network/trainer.hpp"

#include "core/parallel.hpp"
#include "tuning/descent.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <utility>

namespace heatmate::tuning {

namespace {

namespace network = engine::network;

/// The limit lets a dense layer's weight, and the sum of 33 hidden weights, fit into 16 bits.
constexpr Regularisation network_regularisation{.weight_decay = 0.01F, .max_weight = 1.99F};
/// The first dense layer's weights are stored in eight bits.
constexpr float largest_outgoing_weight = 127.0F / network::first_weight_scale;

/// The penalty on active hidden neurons. It leaves a quarter fewer of them, and hardly adds to the
/// error.
constexpr float sparsity = 6e-6F;

/// The size of a king bucket's own step, relative to the step that all buckets share.
constexpr float own_share = 0.2F;

} // namespace

NetworkTrainer::NetworkTrainer(NetworkParameters start, int threads)
    : model_(std::move(start)), own_{NetworkParameters(model_.width()),
                                     NetworkParameters(model_.width())},
      shared_(own_), batch_(threads, sparsity), gradients_(threads) {}

void NetworkTrainer::learn(std::span<const TrainingRecord> records, float rate) {
    batch_.forward(model_, records);
    counts_.records += std::ssize(records);
    const AdamStep step(rate, ++counts_.steps, network_regularisation);
    std::atomic<std::size_t> next = 0;
    in_parallel(static_cast<int>(gradients_.size()), [&](int thread) {
        for (std::size_t slice = next++; slice < model_.slices.size(); slice = next++) {
            batch_.backward(model_, slice, gradients_[thread]);
            update_incoming(slice, step, gradients_[thread]);
            update_outgoing(slice, step, gradients_[thread]);
        }
    });
    for (int output = 0; output < network::outputs; ++output)
        for_each_row([&](auto&... rows) { step.apply(rows...); }, batch_.dense_gradient()[output],
                     own_.momentum.dense[output], own_.variance.dense[output],
                     model_.dense[output]);
}

/// A piece on a square means much the same wherever the king is. So each input also takes a step
/// along the gradient summed over all king buckets, and a rare bucket learns from the common ones.
void NetworkTrainer::update_incoming(std::size_t slice, const AdamStep& step,
                                     HiddenSlice& gradient) {
    using namespace engine::network;
    auto& weights = model_.slices[slice].incoming;
    const auto take_step = [&](const AdamStep& how, AdamMoments& moments, int row,
                               const SliceRow& slope, SliceRow& moved) {
        how.apply(slope, moments.momentum.slices[slice].incoming[row],
                  moments.variance.slices[slice].incoming[row], moved);
    };
    for (int input = 0; input < inputs_per_bucket; ++input) {
        SliceRow slope{};
        for (int row = input; row < inputs; row += inputs_per_bucket)
            slope += gradient.incoming[row];
        SliceRow shift{};
        take_step(step, shared_, input, slope, shift);
        for (int row = input; row < inputs; row += inputs_per_bucket)
            weights[row] += shift;
    }
    const AdamStep slower = step.scaled_by(own_share);
    for (int row = 0; row < rows; ++row)
        take_step(row < inputs ? slower : step, own_, row,
                  std::exchange(gradient.incoming[row], {}), weights[row]);
}

void NetworkTrainer::update_outgoing(std::size_t slice, const AdamStep& step,
                                     HiddenSlice& gradient) {
    const AdamStep limited = step.limited_to(largest_outgoing_weight);
    for (std::size_t part = 0; part < gradient.outgoing.size(); ++part)
        for (int neuron = 0; neuron < slice_width; ++neuron)
            limited.apply(std::exchange(gradient.outgoing[part][neuron], {}),
                          own_.momentum.slices[slice].outgoing[part][neuron],
                          own_.variance.slices[slice].outgoing[part][neuron],
                          model_.slices[slice].outgoing[part][neuron]);
}

template <typename Self, typename Visitor>
void NetworkTrainer::for_each_part(Self& self, const Visitor& visit) {
    visit(&self.counts_, sizeof(TrainerCounters));
    for (auto* model : {&self.model_, &self.own_.momentum, &self.own_.variance,
                        &self.shared_.momentum, &self.shared_.variance}) {
        visit(model->slices.data(), model->slices.size() * sizeof(HiddenSlice));
        visit(&model->dense, sizeof(model->dense));
    }
}

std::string NetworkTrainer::checkpoint() const {
    std::string bytes;
    for_each_part(*this, [&](const void* part, std::size_t size) {
        bytes.append(static_cast<const char*>(part), size);
    });
    return bytes;
}

bool NetworkTrainer::restore(std::string_view checkpoint) {
    if (checkpoint.size() != this->checkpoint().size())
        return false;
    for_each_part(*this, [&](void* part, std::size_t size) {
        std::memcpy(part, checkpoint.data(), size);
        checkpoint.remove_prefix(size);
    });
    return true;
}

} // namespace heatmate::tuning
