#include "tuning/network/learner.hpp"

#include "core/parallel.hpp"
#include "tuning/network/loss.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <utility>

namespace heatmate::tuning {

namespace {

/// One step of AdamW, the same for every weight.
class AdamStep {
public:
    AdamStep(float rate, std::int64_t number)
        : kept_(1 - rate * decay),
          size_(rate * std::sqrt(1 - std::pow(variance_memory, static_cast<float>(number))) /
                (1 - std::pow(momentum_memory, static_cast<float>(number)))) {}

    void apply(float gradient, float& momentum, float& variance, float& weight) const {
        momentum = momentum_memory * momentum + (1 - momentum_memory) * (gradient + tiny);
        variance =
            variance_memory * variance + (1 - variance_memory) * (gradient * gradient + tiny);
        const float moved = kept_ * weight - size_ * momentum / std::sqrt(variance);
        weight = std::min(std::max(moved, -largest), largest);
    }

private:
    static constexpr float momentum_memory = 0.9F;
    static constexpr float variance_memory = 0.999F;
    static constexpr float decay = 0.01F;
    /// Keeps the means of an unused weight from dividing by zero, and from the slow denormal
    /// numbers.
    static constexpr float tiny = 1e-10F;
    /// It also keeps the sum of 33 hidden weights within 16 bits.
    static constexpr float largest =
        static_cast<float>(engine::network::largest_output_weight) / engine::network::output_one;

    float kept_;
    float size_;
};

/// The `index`-th of `count` nearly equal parts.
template <typename Item>
std::span<Item> part_of(std::span<Item> whole, std::size_t index, std::size_t count) {
    const std::size_t first = whole.size() * index / count;
    return whole.subspan(first, whole.size() * (index + 1) / count - first);
}

} // namespace

Learner::Learner(Model start, int threads)
    : model_(std::move(start)), momentum_(model_.width()), variance_(model_.width()),
      gradients_(threads, Model(model_.width())) {}

void Learner::learn(std::span<const Record> batch, float rate) {
    const auto threads = static_cast<int>(gradients_.size());
    in_parallel(threads, [&](int thread) {
        total_loss(model_, part_of(batch, thread, threads), &gradients_[thread]);
    });
    counts_.records += std::ssize(batch);
    const AdamStep step(rate, ++counts_.steps);
    const auto move_strip = [&](std::size_t slice, int row) {
        Strip gradient{};
        for (Model& part : gradients_)
            gradient += std::exchange(part.slices[slice][row], {});
        for (int neuron = 0; neuron < slice_width; ++neuron)
            step.apply(gradient.values[neuron], momentum_.slices[slice][row].values[neuron],
                       variance_.slices[slice][row].values[neuron],
                       model_.slices[slice][row].values[neuron]);
    };
    in_parallel(threads, [&](int thread) {
        for (std::size_t slice = 0; slice < model_.slices.size(); ++slice)
            for (int row = thread; row < engine::network::rows; row += threads)
                move_strip(slice, row);
    });
    for (int output = 0; output < engine::network::outputs; ++output) {
        float gradient = 0;
        for (Model& part : gradients_)
            gradient += std::exchange(part.output_biases[output], 0);
        step.apply(gradient, momentum_.output_biases[output], variance_.output_biases[output],
                   model_.output_biases[output]);
    }
}

template <typename Self, typename Visitor>
void Learner::for_each_part(Self& self, const Visitor& visit) {
    visit(&self.counts_, sizeof(Counts));
    for (auto* model : {&self.model_, &self.momentum_, &self.variance_}) {
        visit(model->slices.data(), model->slices.size() * sizeof(Slice));
        visit(&model->output_biases, sizeof(model->output_biases));
    }
}

std::string Learner::checkpoint() const {
    std::string bytes;
    for_each_part(*this, [&](const void* part, std::size_t size) {
        bytes.append(static_cast<const char*>(part), size);
    });
    return bytes;
}

bool Learner::restore(std::string_view checkpoint) {
    if (checkpoint.size() != this->checkpoint().size())
        return false;
    for_each_part(*this, [&](void* part, std::size_t size) {
        std::memcpy(part, checkpoint.data(), size);
        checkpoint.remove_prefix(size);
    });
    return true;
}

} // namespace heatmate::tuning
