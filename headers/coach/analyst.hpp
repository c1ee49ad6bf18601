#pragma once

#include "engine/engine.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <stop_token>
#include <utility>

namespace heatmate::coach {

/// How many nodes a question is worth. A count of nodes, unlike a time, gives the same answer
/// every time.
enum class Effort : std::uint64_t { glance = 3'000, check = 60'000, study = 160'000 };

/// The engine as the coach uses it.
class Analyst {
public:
    explicit Analyst(Effort effort, std::stop_token stop = {})
        : effort_(effort), stop_(std::move(stop)),
          engine_(engine::Megabytes{effort == Effort::glance ? 1 : 8}) {}

    /// The best line for the side to move at the end of a game. A mate or a stalemate has a score
    /// but no moves.
    engine::Variation best_line(const GameLine& game);
    /// The opponent's best line, were `move` played.
    engine::Variation reply_to(GameLine game, Move move);

private:
    Effort effort_;
    std::stop_token stop_;
    engine::Engine engine_;
};

} // namespace heatmate::coach
