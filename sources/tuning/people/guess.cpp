#include "tuning/people/guess.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::tuning {

namespace people = engine::people;

namespace {

PeopleRow rectified_sum(PeopleRow sum, const PeopleRows& weights,
                        std::span<const people::Trait> traits) {
    for (const people::Trait trait : traits)
        sum += weights[index_of(trait)];
    for (float& value : sum.values)
        value = std::max(value, 0.0F);
    return sum;
}

/// A neuron that was silent takes no blame.
PeopleRow where_active(PeopleRow blames, const PeopleRow& neurons) {
    for (int neuron = 0; neuron < people::row_width; ++neuron)
        blames.values[neuron] = neurons.values[neuron] > 0 ? blames.values[neuron] : 0;
    return blames;
}

void blame_traits(PeopleRow blames, std::span<const people::Trait> traits, PeopleRows& gradient) {
    for (const people::Trait trait : traits)
        gradient[index_of(trait)] += blames;
}

} // namespace

Guess::Guess(const PeopleRows& weights, const Dilemma& dilemma)
    : situation_(rectified_sum({}, weights, dilemma.description.position)), weights_(weights),
      dilemma_(dilemma), options_(dilemma.description.moves.size()) {
    PeopleRow mood{};
    for (int neuron = 0; neuron < people::row_width; ++neuron) {
        if (const float value = situation_.values[neuron]; value > 0) {
            mood.add(weights[people::first_mood_row + neuron], value);
            taste_.add(weights[people::first_taste_row + neuron], value);
        }
    }
    for (std::size_t move = 0; Option & option : options_) {
        option.look = rectified_sum(mood, weights, dilemma.description.traits_of(move++));
        float liking = option.look.dot(taste_);
        for (int critic = 0; critic < people::critics; ++critic) {
            option.criticisms[critic] =
                std::max(option.look.dot(weights[people::first_critic_row + critic]), 0.0F);
            liking += option.criticisms[critic] * weights[people::verdict_row].values[critic];
        }
        option.liking = liking;
    }
    const float most = std::ranges::max_element(options_, {}, &Option::liking)->liking;
    float total = 0;
    for (const Option& option : options_)
        total += std::exp(option.liking - most);
    level_ = most + std::log(total);
}

bool Guess::is_right() const {
    return &*std::ranges::max_element(options_, {}, &Option::liking) == &options_[dilemma_.played];
}

float Guess::surprise() const {
    return level_ - options_[dilemma_.played].liking;
}

void Guess::add_gradient(PeopleRows& gradient) const {
    // Most moves are rightly given next to no chance, and teach too little for their time.
    constexpr float negligible = 3e-4F;
    // Likings that all rise together change no chance, so a weak pull keeps them near zero.
    constexpr float anchor = 2e-3F;
    PeopleRow mood_blames{};
    PeopleRow taste_blames{};
    for (std::size_t move = 0; move < options_.size(); ++move) {
        const float chance = std::exp(options_[move].liking - level_);
        const float blame =
            chance * (1 + anchor * level_) - (move == dilemma_.played ? 1.0F : 0.0F);
        if (std::abs(blame) < negligible)
            continue;
        const PeopleRow blames = blame_of_look(options_[move], blame, gradient);
        blame_traits(blames, dilemma_.description.traits_of(move), gradient);
        mood_blames += blames;
        taste_blames.add(options_[move].look, blame);
    }
    PeopleRow blames{};
    for (int neuron = 0; neuron < people::row_width; ++neuron) {
        if (const float value = situation_.values[neuron]; value > 0) {
            gradient[people::first_mood_row + neuron].add(mood_blames, value);
            gradient[people::first_taste_row + neuron].add(taste_blames, value);
            blames.values[neuron] = mood_blames.dot(weights_[people::first_mood_row + neuron]) +
                                    taste_blames.dot(weights_[people::first_taste_row + neuron]);
        }
    }
    blame_traits(blames, dilemma_.description.position, gradient);
}

PeopleRow Guess::blame_of_look(const Option& option, float blame, PeopleRows& gradient) const {
    PeopleRow blames{};
    blames.add(taste_, blame);
    for (int critic = 0; critic < people::critics; ++critic) {
        if (option.criticisms[critic] == 0)
            continue;
        const float critics_blame = blame * weights_[people::verdict_row].values[critic];
        gradient[people::verdict_row].values[critic] += blame * option.criticisms[critic];
        gradient[people::first_critic_row + critic].add(option.look, critics_blame);
        blames.add(weights_[people::first_critic_row + critic], critics_blame);
    }
    return where_active(blames, option.look);
}

} // namespace heatmate::tuning
