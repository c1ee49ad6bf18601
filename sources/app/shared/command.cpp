#include "app/shared/command.hpp"

#include "app/shared/wording.hpp"

#include <algorithm>

namespace heatmate::app {

const CommandSpec* command_of(const Intent& intent, const Commands& commands) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        return find_command(commands, invocation->command);
    return std::holds_alternative<intent::GoToPly>(intent) ? find_command(commands, "goto")
                                                           : nullptr;
}

bool accepts_argument(AppContext& context, const CommandSpec& command, std::string_view argument) {
    if (command.argument.empty() && !argument.empty())
        context.say(fixed_line_for({MoveError::Kind::not_understood,
                                    command.name() + " takes nothing after it. Try help."}));
    else if (argument.empty() && !command.argument.empty() && !command.argument.starts_with('['))
        context.say("Type it as: " + command.usage() + " (" + std::string(command.summary) + ")");
    else
        return true;
    return false;
}

std::optional<bool> parse_switch(AppContext& context, bool is_on, std::string_view argument) {
    const std::string word = to_lower(argument);
    if (is_one_of(word, {"", "on", "off"}))
        return word.empty() ? !is_on : word == "on";
    context.say(in_quotes(argument) + " is not on or off.");
    return std::nullopt;
}

MoveError with_nearest_command(MoveError refusal, std::string_view line, const Commands& commands) {
    if (!refusal.is_no_move)
        return refusal;
    std::vector<std::string> names;
    for (const CommandSpec& command : commands)
        names.push_back(command.name());
    // A sentence, or a word of two letters, is near some command by chance.
    const std::vector<std::string> words = split_words(to_lower(line));
    const bool may_be_slip = !words.empty() && words.size() <= 2 && words.front().size() > 2;
    const auto command = may_be_slip ? nearest_word(words.front(), names) : std::nullopt;
    refusal.reason +=
        command ? ". Did you mean " + *command + "?" : " or a command. Try e4, Nf3 or help.";
    return refusal;
}

} // namespace heatmate::app
