#pragma once

#include "bots/external/engine_command.hpp"
#include "core/score.hpp"
#include "core/setup.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::tuning {

/// Which engine labels the training positions with scores, and how deeply it searches.
struct TeacherOptions {
    /// The command of an installed UCI engine that labels the positions. Without one, Heatmate
    /// labels them itself.
    std::optional<EngineCommand> command{};
    /// The nodes to search for each label. With zero, the label is a static evaluation: Heatmate's
    /// hand-crafted one, or the "NNUE evaluation" line that an external engine such as Stockfish
    /// prints for `eval`.
    std::uint64_t nodes = 0;
};

/// The most positions that a teacher engine is sent at once. So many requests fit into a pipe's
/// buffer, so sending them never blocks.
inline constexpr std::size_t max_teacher_batch = 128;

/// A function that scores up to `max_teacher_batch` positions from White's side, to label training
/// data. It throws if the engine fails.
using Teacher = std::function<std::vector<Score>(std::span<const PositionSetup>)>;

Teacher make_teacher(const TeacherOptions& options);

} // namespace heatmate::tuning
