#pragma once

#include "bots/outside/engine_command.hpp"
#include "core/score.hpp"
#include "core/setup.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::tuning {

struct TeacherPlan {
    /// An installed UCI engine. Without one, Heatmate teaches itself.
    std::optional<EngineCommand> command{};
    /// With none, the teacher gives its static evaluation: Heatmate the hand-made one, and another
    /// engine the line "NNUE evaluation" of its `eval`, as Stockfish prints it.
    std::uint64_t nodes = 0;
};

/// The requests for so many positions fit into a pipe, so a teacher can be sent them all at once.
inline constexpr std::size_t largest_lesson = 128;

/// Scores up to `largest_lesson` positions, for White. It throws if it cannot.
using Teacher = std::function<std::vector<Score>(std::span<const Setup>)>;

Teacher make_teacher(const TeacherPlan& plan);

} // namespace heatmate::tuning
