#pragma once

#include "ui/game/controller.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::ui {

/// When a command makes sense.
enum class When : std::uint8_t {
    always,
    /// Even while a bot thinks and earlier lines wait: it stops them.
    at_once,
    in_play,
    /// While a bot thinks against a person, it waits for that person's turn.
    on_a_persons_turn,
    between_bots,
};

struct Command {
    std::string_view name;
    /// "FILE", "[SQUARE]", or empty if it takes nothing.
    std::string_view argument;
    std::string_view summary;
    When when;
    void (*run)(GameController&, std::string_view argument);
    std::vector<std::string_view> synonyms{};
};

/// The commands that `help` lists under one heading.
struct CommandGroup {
    std::string_view title;
    std::vector<Command> commands;
};

CommandGroup playing_commands();
CommandGroup showing_commands();
CommandGroup asking_commands();
CommandGroup coaching_commands();
CommandGroup reviewing_commands();
CommandGroup filing_commands();
CommandGroup stepping_commands();
CommandGroup watching_commands();
CommandGroup leaving_commands();

/// The one table of everything that can be typed in a game, moves aside.
const std::vector<CommandGroup>& command_table();
/// The command with this name or synonym, in any case, or null.
const Command* find_command(std::string_view word);
/// The name that a mistyped word is nearest to.
std::optional<std::string> nearest_command(std::string_view word);

/// What "on", "off" or nothing makes of a switch; none, with a complaint, for any other word.
std::optional<bool> switched(GameController& controller, bool is_on, std::string_view argument);

} // namespace heatmate::ui
