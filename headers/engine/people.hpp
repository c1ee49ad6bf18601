#pragma once

#include "core/rating.hpp"
#include "core/setup.hpp"

#include <memory>
#include <vector>

namespace heatmate::engine {

namespace people {
struct Description;
} // namespace people

struct LikelyMove {
    Move move;
    /// From 0 to 1.
    double chance = 0;
};

/// What people play at the end of a game, as a model of Lichess's rapid games has it. Making one
/// takes a millisecond or two, and each question a tenth of that.
class HumanModel {
public:
    explicit HumanModel(const GameLine& game);

    /// All legal moves, the likeliest first. The model knows ratings from 800 to 2600. It carries
    /// their trend on below that, and takes any above for the highest.
    std::vector<LikelyMove> at(Rating rating) const;
    /// Zero for a move that is not legal.
    double chance_of(Move move, Rating rating) const;

private:
    std::shared_ptr<const people::Description> description_;
    MoveList early_mates_;
};

} // namespace heatmate::engine
