#include "tuning/network/learner.hpp"

#include "core/parallel.hpp"
#include "tuning/descent.hpp"
#include "tuning/network/loss.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <utility>

namespace heatmate::tuning {

namespace {

/// The largest weight also keeps the sum of 33 hidden weights within 16 bits.
constexpr Restraint network_restraint{
    .decay = 0.01F,
    .largest =
        static_cast<float>(engine::network::largest_output_weight) / engine::network::output_one};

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
    const AdamStep step(rate, ++counts_.steps, network_restraint);
    const auto move_strip = [&](std::size_t slice, int row) {
        Strip gradient{};
        for (Model& part : gradients_)
            gradient += std::exchange(part.slices[slice][row], {});
        step.apply(gradient, momentum_.slices[slice][row], variance_.slices[slice][row],
                   model_.slices[slice][row]);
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
