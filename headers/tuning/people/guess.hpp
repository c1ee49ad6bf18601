#pragma once

#include "tuning/floats.hpp"
#include "tuning/people/decisions.hpp"

#include <array>
#include <vector>

namespace heatmate::tuning {

using PeopleRow = Floats<engine::people::row_width>;
/// A number for each weight of the model of people, in the rows of its file.
using PeopleRows = std::vector<PeopleRow>;

/// The model's answer to one dilemma, by the formula of `engine/people_model.hpp`.
class Guess {
public:
    Guess(const PeopleRows& weights, const Dilemma& dilemma);

    bool is_right() const;
    /// The negative logarithm of the chance that it gave to the move played.
    float surprise() const;
    /// Adds how the surprise changes with each weight.
    void add_gradient(PeopleRows& gradient) const;

private:
    struct Option {
        PeopleRow look;
        std::array<float, engine::people::critics> criticisms;
        float liking;
    };

    PeopleRow blame_of_look(const Option& option, float blame, PeopleRows& gradient) const;

    PeopleRow situation_;
    PeopleRow taste_{};
    const PeopleRows& weights_;
    const Dilemma& dilemma_;
    std::vector<Option> options_;
    /// The liking that would mean a chance of 1.
    float level_ = 0;
};

} // namespace heatmate::tuning
