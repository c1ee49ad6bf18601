#pragma once

#include "app/shared/context.hpp"
#include "core/text.hpp"
#include "notation/move_reader.hpp"

#include <functional>
#include <map>
#include <string_view>
#include <vector>

namespace heatmate::app {

/// What a command does to the work in hand. That decides when it may run, and what it interrupts.
enum class CommandEffect : std::uint8_t {
    /// Nothing, so it can be used in the middle of anything.
    looks,
    /// It shows another position.
    steps,
    /// It changes something, and does not wait for a bot.
    adjusts,
    /// It waits while a bot thinks against a person.
    needs_turn,
    /// The same, and it goes on from the position on show.
    branches,
    /// The same, and it leaves all as it is, to come back to.
    covers,
    /// It does not wait, and drops what was typed ahead.
    overrules,
};

/// Whether a command tells what a player must find alone if a game is to be rated.
enum class Assistance : std::uint8_t { none, given };

struct Command {
    /// Where `help` lists it.
    std::string_view heading;
    /// Its name, and then any synonyms.
    std::vector<std::string> words;
    /// "FILE", "[SQUARE]", or empty if it takes nothing.
    std::string_view argument;
    std::string_view summary;
    CommandEffect effect;
    Assistance aid = Assistance::none;

    const std::string& name() const { return words.front(); }
    std::string usage() const;
};

using Commands = std::vector<Command>;

/// The command with this name or synonym, in any case, or null.
const Command* find_command(const Commands& commands, std::string_view word);

/// That of an order's command, or of a visit. Anything else has none to declare.
std::optional<CommandEffect> effect_of(const Intent& intent, const Commands& commands);

/// Says so if an argument is missing or is one too many.
bool accepts_argument(Context& context, const Command& command, std::string_view argument);

/// What "on", "off" or nothing makes of a switch; none, with a complaint, for any other word.
std::optional<bool> switched(Context& context, bool is_on, std::string_view argument);

/// The refusal of a line that is no move, with the command that it may be a slip for.
MoveError with_nearest_command(MoveError refusal, std::string_view line, const Commands& commands);

/// That of a table, or of what has one. What has none holds a context itself.
template <typename Subject>
Context& context_of(Subject& subject) {
    if constexpr (requires { subject.view(); })
        return subject.view().context;
    else
        return subject.context;
}

/// A command, and the function that carries it out on a `Subject`.
template <typename Subject>
struct CommandRow {
    std::string_view words;
    std::string_view argument;
    std::string_view summary;
    CommandEffect effect;
    void (*run)(Subject&, std::string_view argument);
    Assistance aid = Assistance::none;
};

template <typename Subject>
using CommandRows = std::vector<CommandRow<Subject>>;

/// The commands of an activity: its own, and shared ones, which are given its table.
template <typename Subject>
class CommandTable {
public:
    template <typename Part = Subject>
    CommandTable& add(std::string_view heading, const CommandRows<Part>& rows) {
        for (const CommandRow<Part>& row : rows) {
            commands_.push_back(
                {heading, split_words(row.words), row.argument, row.summary, row.effect, row.aid});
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

    void run(Subject& subject, const intent::RunCommand& order) const {
        const Command& command = *find_command(commands_, order.command);
        if (accepts_argument(context_of(subject), command, order.argument))
            runs_.at(command.name())(subject, order.argument);
    }

private:
    Commands commands_;
    std::map<std::string, std::function<void(Subject&, std::string_view)>> runs_;
};

} // namespace heatmate::app
