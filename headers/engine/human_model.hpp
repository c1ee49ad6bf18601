#pragma once

#include "core/rating.hpp"
#include "core/setup.hpp"

#include <memory>
#include <vector>

namespace heatmate::engine {

namespace human_model {
struct EncodedPosition;
struct OpeningBias;
} // namespace human_model

/// A move with the probability that a human plays it.
struct LikelyMove {
    Move move;
    /// The probability that a human plays the move, from 0 to 1.
    double chance = 0;
};

/// Predicts which move a human plays in a game's current position, with a model of Lichess's rapid
/// games. Construction takes a millisecond or two, and each query a tenth of that.
class HumanModel {
public:
    explicit HumanModel(const GameLine& game);

    /// Returns all legal moves with their probabilities for a player of this rating, likeliest
    /// first. The model covers ratings from 800 to 2600. It extrapolates below 800, and treats
    /// ratings above 2600 as 2600.
    std::vector<LikelyMove> at(Rating rating) const;
    /// The probability that a player of this rating plays `move`; zero if the move is illegal.
    double chance_of(Move move, Rating rating) const;

private:
    std::shared_ptr<const human_model::EncodedPosition> encoded_;
    /// For each move, its bias in the opening, or null.
    std::vector<const human_model::OpeningBias*> biases_;
    MoveList early_mates_;
};

} // namespace heatmate::engine
