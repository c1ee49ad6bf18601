#pragma once

#include "app/shared/context.hpp"
#include "core/text.hpp"
#include "notation/move_reader.hpp"
#include "scene/command_spec.hpp"

#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace heatmate::app {

/// The command that an intent runs; `GoToPly` counts as `goto`. Null for other intents, and for a
/// command that is not in `commands`.
const CommandSpec* command_of(const Intent& intent, const Commands& commands);

/// A button that runs a command.
inline Button button_for(std::string label, std::string command, std::string argument = "",
                         Button::State state = Button::State::usual) {
    return {std::move(label), intent::RunCommand{std::move(command), std::move(argument)}, state};
}

/// Checks a command's argument. If a required one is missing or an unexpected one is given, it
/// tells the user and returns false.
bool accepts_argument(AppContext& context, const CommandSpec& command, std::string_view argument);

/// The new value of an on/off option: "on" and "off" set it, and no argument toggles it. For any
/// other word, it prints an error and returns nothing.
std::optional<bool> parse_switch(AppContext& context, bool is_on, std::string_view argument);

/// Adds advice to the error for typed text that is not a move: "Did you mean undo?" if the text
/// looks like a misspelt command.
MoveError with_nearest_command(MoveError refusal, std::string_view line, const Commands& commands);

/// The `AppContext` of the object that a command runs on.
template <typename Subject>
AppContext& context_of(Subject& subject) {
    if constexpr (requires { subject.view(); })
        return subject.view().context;
    else if constexpr (requires { subject.context(); })
        return subject.context();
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
    std::vector<Shortcut> shortcuts{};
    std::string_view part_of{};
};

template <typename Subject>
using CommandRows = std::vector<CommandWithHandler<Subject>>;

/// Makes commands the forms of another, so that the user has one word to learn for them all.
template <typename Subject>
CommandRows<Subject> as_forms_of(std::string_view command, CommandRows<Subject> rows) {
    for (CommandWithHandler<Subject>& row : rows)
        row.part_of = command;
    return rows;
}

/// The commands of an activity, with the functions that run them. The activity's own commands run
/// on `Subject`, and shared ones on its game view or on the context.
template <typename Subject>
class CommandTable {
public:
    template <typename Part = Subject>
    CommandTable& add(std::string_view heading, const CommandRows<Part>& rows) {
        for (const CommandWithHandler<Part>& row : rows) {
            commands_.push_back({heading, split_words(row.words), row.argument, row.summary,
                                 row.effect, row.assistance, row.shortcuts, row.part_of});
            runs_[commands_.back().name()] = [run = row.run](Subject& subject,
                                                             std::string_view argument) {
                if constexpr (std::is_same_v<Part, Subject>)
                    run(subject, argument);
                else if constexpr (std::is_same_v<Part, AppContext>)
                    run(context_of(subject), argument);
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
