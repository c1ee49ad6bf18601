#pragma once

#include "tuning/human_model/human_moves.hpp"
#include "tuning/simd_vector.hpp"

#include <array>
#include <vector>

namespace heatmate::tuning {

using HumanModelRow = FloatVector<engine::human_model::row_width>;
/// A float for each weight of the human move model, in the row order of the model's file.
using HumanModelWeights = std::vector<HumanModelRow>;

/// The human move model's forward pass and backpropagation for one position, by the formula in
/// `engine/human_model_layout.hpp`.
class HumanModelBackprop {
public:
    HumanModelBackprop(const HumanModelWeights& weights, const HumanMoveFeatures& example);

    /// Whether the move that the model finds likeliest is the move that was played.
    bool is_right() const;
    /// The cross-entropy loss: the negative logarithm of the probability given to the move played.
    float loss() const;
    /// Adds the gradient of the cross-entropy loss with respect to each weight.
    void add_gradient(HumanModelWeights& gradient) const;

private:
    /// The network's activations for one legal move, and the move's logit.
    struct MoveActivations {
        HumanModelRow hidden;
        std::array<float, engine::human_model::head_width> head_activations;
        float logit;
    };

    HumanModelRow backward_through_move(const MoveActivations& candidate, float logit_gradient,
                                        HumanModelWeights& gradient) const;

    HumanModelRow position_hidden_;
    HumanModelRow query_{};
    const HumanModelWeights& weights_;
    const HumanMoveFeatures& example_;
    std::vector<MoveActivations> candidates_;
    /// The softmax's normaliser: the log of the sum of the exponentials of all moves' logits.
    float log_normaliser_ = 0;
};

} // namespace heatmate::tuning
