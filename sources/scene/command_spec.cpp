#include "scene/command_spec.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace heatmate {

std::string CommandSpec::full_name() const {
    return std::string(part_of) + (part_of.empty() ? "" : " ") + name();
}

std::string CommandSpec::usage() const {
    return full_name() + (argument.empty() ? "" : " ") + std::string(argument);
}

const CommandSpec* find_command(const Commands& commands, std::string_view word) {
    const std::string name = to_lower(word);
    for (const CommandSpec& command : commands)
        if (std::ranges::count(command.words, name) > 0)
            return &command;
    return nullptr;
}

const CommandSpec* command_named(const AvailableCommands& commands, std::string_view word) {
    const std::string name = to_lower(word);
    for (const CommandSpec* command : commands)
        if (std::ranges::count(command->words, name) > 0)
            return command;
    return nullptr;
}

std::string_view name_of(ShortcutKey key) {
    constexpr EnumArray<ShortcutKey, std::string_view, 24> names{
        "Left",   "Right",  "Up",     "Down",   "Home",   "End",    "Del",    "Esc",
        "Space",  ">",      "?",      "+",      "-",      "Ctrl-A", "Ctrl-E", "Ctrl-F",
        "Ctrl-G", "Ctrl-N", "Ctrl-O", "Ctrl-Q", "Ctrl-R", "Ctrl-S", "Ctrl-T", "Ctrl-U"};
    return names[key];
}

} // namespace heatmate
