#pragma once

#include "app/shared/context.hpp"
#include "core/text.hpp"
#include "notation/move_reader.hpp"

#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace heatmate::app {

/// How a command affects the current activity. That decides when the command may run, and what it
/// interrupts.
enum class CommandEffect : std::uint8_t {
    /// The command changes nothing, so it can be used in the middle of anything.
    looks,
    /// The command shows another position of the game.
    steps,
    /// The command changes something, and runs at once even while a bot is thinking.
    adjusts,
    /// The command is queued while the user's bot opponent is thinking.
    needs_turn,
    /// The command waits for the user's turn, and then works from the displayed position.
    branches,
    /// The command waits for the user's turn, and then opens another screen, leaving the current
    /// one to return to.
    covers,
    /// The command runs at once, and discards any input that was typed ahead.
    overrules,
};

/// Whether a command gives the player help, such as a hint, that makes the game unrated.
enum class PlayerAssistance : std::uint8_t { none, given };

/// The description of a command that the user can type: its names, its help text and its effect.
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

    const std::string& name() const { return words.front(); }
    std::string usage() const;
};

using Commands = std::vector<CommandSpec>;

/// The command with this name or synonym, ignoring case, or null if there is none.
const CommandSpec* find_command(const Commands& commands, std::string_view word);

/// The effect of the command that an intent runs; `GoToPly` counts as `goto`. Empty for other
/// intents, and for a command that is not in `commands`.
std::optional<CommandEffect> effect_of(const Intent& intent, const Commands& commands);

/// Checks a command's argument. If a required one is missing or an unexpected one is given, it
/// tells the user and returns false.
bool accepts_argument(AppContext& context, const CommandSpec& command, std::string_view argument);

/// The new value of an on/off option: "on" and "off" set it, and no argument toggles it. For any
/// other word, it prints an error and returns nothing.
std::optional<bool> parse_switch(AppContext& context, bool is_on, std::string_view argument);

/// Adds advice to the error for typed text that is not a move: "Did you mean undo?" if the text
/// looks like a misspelt command.
MoveError with_nearest_command(MoveError refusal, std::string_view line, const Commands& commands);

/// The `AppContext` of the object that a command runs on: that of its `view()` if it has one, or
/// else its own `context` member.
template <typename Subject>
AppContext& context_of(Subject& subject) {
    if constexpr (requires { subject.view(); })
        return subject.view().context;
    else
        return subject.context;
}

/// One row of a command table: a command's description, and the function that runs it on a
/// `Subject`.
template <typename Subject>
struct CommandWithHandler {
    std::string_view words;
    std::string_view argument;
    std::string_view summary;
    CommandEffect effect;
    void (*run)(Subject&, std::string_view argument);
    PlayerAssistance assistance = PlayerAssistance::none;
};

template <typename Subject>
using CommandRows = std::vector<CommandWithHandler<Subject>>;

/// The commands of an activity, with the functions that run them. The activity's own commands run
/// on `Subject`, and shared ones on its game view.
template <typename Subject>
class CommandTable {
public:
    template <typename Part = Subject>
    CommandTable& add(std::string_view heading, const CommandRows<Part>& rows) {
        for (const CommandWithHandler<Part>& row : rows) {
            commands_.push_back({heading, split_words(row.words), row.argument, row.summary,
                                 row.effect, row.assistance});
            runs_[commands_.back().name()] = [run = row.run](Subject& subject,
                                                             std::string_view argument) {
                if constexpr (std::is_same_v<Part, Subject>)
                    run(subject, argument);
                else
                    run(subject.view(), argument);
            };
        }
        return *this;
    }

    const Commands& commands() const { return commands_; }

    void run(Subject& subject, const intent::RunCommand& invocation) const {
        const CommandSpec& command = *find_command(commands_, invocation.command);
        if (accepts_argument(context_of(subject), command, invocation.argument))
            runs_.at(command.name())(subject, invocation.argument);
    }

private:
    Commands commands_;
    std::map<std::string, std::function<void(Subject&, std::string_view)>> runs_;
};

} // namespace heatmate::app
