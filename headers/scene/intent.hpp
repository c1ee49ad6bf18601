#pragma once

#include "core/move.hpp"

#include <cstddef>
#include <string>
#include <variant>

namespace heatmate {

/// The longest line that can be typed.
inline constexpr std::size_t longest_typed_line = 64UL * 1024;

/// What a person wants. Each kind can also be typed, so that all can be done by ear.
namespace intent {

/// A line, which may be empty. It is the only kind that is parsed.
struct TypedLine {
    std::string line;
    bool is_too_long = false;
    bool operator==(const TypedLine&) const = default;
};

/// One of the open question's choices.
struct Choose {
    std::string key;
    bool operator==(const Choose&) const = default;
};

/// The way out of the open question.
struct Dismiss {
    bool operator==(const Dismiss&) const = default;
};

struct RunCommand {
    std::string command;
    std::string argument{};
    bool operator==(const RunCommand&) const = default;
};

/// A piece is put on a square. It need not be legal, since a refusal says why.
struct PlayMove {
    Move move;
    bool operator==(const PlayMove&) const = default;
};

/// The position after so many plies of the line on show.
struct GoToPly {
    std::size_t ply = 0;
    bool operator==(const GoToPly&) const = default;
};

struct Quit {
    bool operator==(const Quit&) const = default;
};

} // namespace intent

using Intent = std::variant<intent::TypedLine, intent::Choose, intent::Dismiss, intent::RunCommand,
                            intent::PlayMove, intent::GoToPly, intent::Quit>;

} // namespace heatmate
