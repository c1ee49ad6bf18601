#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// How a command affects the current activity. That decides when the command may run, and what it
/// interrupts.
enum class CommandEffect : std::uint8_t {
    /// The command changes nothing, so it can be used in the middle of anything.
    looks,
    /// The command shows another position of the game.
    steps,
    /// The command changes something, and runs at once even while a bot is thinking.
    adjusts,
    /// The command is queued while the user's opponent is thinking.
    needs_turn,
    /// The command waits for the user's turn, and then works from the displayed position.
    branches,
    /// The command waits for the user's turn, and then opens another screen, leaving the current
    /// one to return to.
    covers,
    /// The command runs at once, and discards any input that was typed ahead.
    overrules,
    /// The command changes the tab or the view. It runs at once, and leaves all work running.
    switches,
};

/// Whether a command gives the player help, such as a hint, that makes the game unrated.
enum class PlayerAssistance : std::uint8_t { none, given };

/// The keys that can run a command while the input line is empty. No letter or digit is among them,
/// since those are always typed.
enum class ShortcutKey : std::uint8_t {
    left,
    right,
    up,
    down,
    home,
    end,
    erase,
    escape,
    space,
    greater_than,
    question_mark,
    plus,
    minus,
    ctrl_a,
    ctrl_e,
    ctrl_f,
    ctrl_g,
    ctrl_n,
    ctrl_o,
    ctrl_q,
    ctrl_r,
    ctrl_s,
    ctrl_t,
    ctrl_u
};

/// A key that runs a command, and the argument that the command gets from it.
struct Shortcut {
    ShortcutKey key;
    std::string_view argument{};
};

/// One action of the program: its typed spellings, its keys, its help text and its effect. The
/// footer's keys, the completions, the help and the reference manual are all made from these.
struct CommandSpec {
    /// The heading under which `help` lists the command.
    std::string_view heading;
    /// The command's name, followed by any synonyms.
    std::vector<std::string> words;
    /// The command's argument as `help` shows it: "FILE", "[SQUARE]" if optional, or empty if it
    /// takes none.
    std::string_view argument;
    std::string_view summary;
    CommandEffect effect;
    PlayerAssistance assistance = PlayerAssistance::none;
    std::vector<Shortcut> shortcuts{};
    /// The command that this one is a form of, if any. `deeper` is part of `engine`: help teaches
    /// it as "engine deeper", and the word alone works too.
    std::string_view part_of{};

    const std::string& name() const { return words.front(); }
    /// The words by which help and the completions offer the command, such as "engine deeper".
    std::string full_name() const;
    std::string usage() const;
};

using Commands = std::vector<CommandSpec>;

/// The command with this name or synonym, ignoring case, or null if there is none.
const CommandSpec* find_command(const Commands& commands, std::string_view word);

/// Commands from several tables, as they can be used at one moment. The first with a name counts.
using AvailableCommands = std::vector<const CommandSpec*>;

const CommandSpec* command_named(const AvailableCommands& commands, std::string_view word);

/// A key's name as help shows it, such as "Ctrl-U".
std::string_view name_of(ShortcutKey key);

} // namespace heatmate
