
#include "ui/commands/command.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace heatmate::ui {

const std::vector<CommandGroup>& command_table() {
    static const std::vector table{playing_commands(),  showing_commands(),   asking_commands(),
                                   coaching_commands(), reviewing_commands(), stepping_commands(),
                                   watching_commands(), filing_commands(),    leaving_commands()};
    return table;
}

const Command* find_command(std::string_view word) {
    const std::string name = to_lower(word);
    for (const CommandGroup& group : command_table())
        for (const Command& command : group.commands)
            if (command.name == name || std::ranges::count(command.synonyms, name) > 0)
                return &command;
    return nullptr;
}

std::optional<std::string> nearest_command(std::string_view word) {
    std::vector<std::string> names;
    for (const CommandGroup& group : command_table())
        for (const Command& command : group.commands)
            names.emplace_back(command.name);
    return nearest_word(to_lower(word), names);
}

std::optional<bool> switched(GameController& controller, bool is_on, std::string_view argument) {
    const std::string wish = to_lower(argument);
    if (is_one_of(wish, {"", "on", "off"}))
        return wish.empty() ? !is_on : wish == "on";
    controller.context().say(in_quotes(argument) + " is not on or off.");
    return std::nullopt;
}

} // namespace heatmate::ui
