#pragma once

#include "core/move.hpp"

#include <cstddef>
#include <string>
#include <variant>

namespace heatmate {

/// The longest line that the user can type, in bytes.
inline constexpr std::size_t longest_typed_line = 64UL * 1024;

/// An intent is one action of the user, whatever the input device. Each kind can also be typed, so
/// that everything works with a screen reader.
namespace intent {

/// A line that the user typed, which may be empty. It is the only intent that needs parsing.
struct TypedLine {
    std::string line;
    bool is_too_long = false;
    bool operator==(const TypedLine&) const = default;
};

/// The user picks one of the open question's choices.
struct ChooseAnswer {
    std::string key;
    bool operator==(const ChooseAnswer&) const = default;
};

/// The user cancels the open question, or with none goes back to the screen before.
struct DismissQuestion {
    bool operator==(const DismissQuestion&) const = default;
};

struct RunCommand {
    std::string command;
    std::string argument{};
    bool operator==(const RunCommand&) const = default;
};

/// The user moves a piece on the board. The move may be illegal, in which case the user is told
/// why.
struct PlayMove {
    Move move;
    bool operator==(const PlayMove&) const = default;
};

/// The user jumps to the position after `ply` plies of the displayed line.
struct GoToPly {
    std::size_t ply = 0;
    bool operator==(const GoToPly&) const = default;
};

struct Quit {
    bool operator==(const Quit&) const = default;
};

} // namespace intent

using Intent = std::variant<intent::TypedLine, intent::ChooseAnswer, intent::DismissQuestion,
                            intent::RunCommand, intent::PlayMove, intent::GoToPly, intent::Quit>;

} // namespace heatmate
