#include "cli/reference.hpp"
#include "cli/subcommand.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::cli {

namespace {

/// What can stand for a value, separated by spaces; nothing if it is a file or free text.
std::string words_for(std::string_view value) {
    if (value == "PLAYER")
        return "human random heatmap engine";
    return value.find('|') == std::string_view::npos
               ? ""
               : replace_all(
                     replace_all(value.starts_with('[') ? value.substr(1, value.size() - 2) : value,
                                 "N|", ""),
                     "|", " ");
}

std::string subcommand_names() {
    std::vector<std::string> names;
    for (const Subcommand& subcommand : named_subcommands())
        names.emplace_back(subcommand.name);
    return join(names, " ");
}

std::string_view operand_of(const Subcommand& subcommand) {
    return subcommand.operands.empty() ? "" : subcommand.operands.front();
}

std::string bash_arm(const Subcommand& subcommand) {
    std::string words =
        subcommand.name.empty() ? subcommand_names() : words_for(operand_of(subcommand));
    std::string text = "    " + std::string(subcommand.name.empty() ? "*" : subcommand.name) +
                       ")\n        case $3 in\n";
    for (const CommandLineFlag& flag : flags_of(subcommand)) {
        words += " " + std::string(flag.name);
        if (!flag.value.empty())
            text += "        " + std::string(flag.name) + ") " +
                    (flag.value == "FILE"     ? "files=-f"
                     : flag.value == "FOLDER" ? "files=-d"
                                              : "words='" + words_for(flag.value) + "'") +
                    " ;;\n";
    }
    return text + "        *) words='" + std::string(trim(words)) + "'" +
           (is_file(operand_of(subcommand)) ? " files=-f" : "") + " ;;\n        esac ;;\n";
}

std::string zsh_action(std::string_view value) {
    return ":" + std::string(value) + ":" +
           (is_file(value)             ? "_files"
            : value == "FOLDER"        ? "_files -/"
            : words_for(value).empty() ? " "
                                       : "(" + words_for(value) + ")");
}

std::string zsh_arm(const Subcommand& subcommand) {
    const bool is_menu = subcommand.name.empty();
    std::string text = "    " + std::string(is_menu ? "*" : subcommand.name) +
                       ") _arguments ':command:(" +
                       (is_menu ? subcommand_names() : std::string(subcommand.name)) + ")'";
    for (const std::string_view operand : subcommand.operands)
        text += " \\\n        '" + zsh_action(operand) + "'";
    for (const CommandLineFlag& flag : flags_of(subcommand))
        text += " \\\n        \"" + std::string(flag.name) + "[" + std::string(flag.summary) + "]" +
                (flag.value.empty() ? "" : zsh_action(flag.value)) + "\"";
    return text + " ;;\n";
}

std::string fish_action(std::string_view value) {
    return is_file(value) || value == "FOLDER" ? " -F"
           : words_for(value).empty()          ? ""
                                               : " -a '" + words_for(value) + "'";
}

} // namespace

std::string bash_completion() {
    std::string text = "_heatmate() {\n    local words= files=\n    case ${COMP_WORDS[1]} in\n";
    for (const Subcommand& subcommand : named_subcommands())
        text += bash_arm(subcommand);
    return text + bash_arm(subcommand_table().front()) +
           "    esac\n    local IFS=$' \\t\\n' match\n    COMPREPLY=()\n"
           "    while IFS= read -r match; do COMPREPLY+=(\"$match\"); done < <(compgen $files -W "
           "\"$words\" -- \"$2\")\n}\ncomplete -o filenames -F _heatmate heatmate\n";
}

std::string zsh_completion() {
    std::string text = "#compdef heatmate\ncase $words[2] in\n";
    for (const Subcommand& subcommand : named_subcommands())
        text += zsh_arm(subcommand);
    return text + zsh_arm(subcommand_table().front()) + "esac\n";
}

std::string fish_completion() {
    std::string text = "complete -c heatmate -f\n";
    for (const Subcommand& subcommand : subcommand_table()) {
        const std::string name(subcommand.name);
        const std::string start =
            "complete -c heatmate -n '" +
            (name.empty() ? "__fish_use_subcommand" : "__fish_seen_subcommand_from " + name) + "'";
        if (!name.empty())
            text += "complete -c heatmate -n __fish_use_subcommand -a " + name + " -d \"" +
                    std::string(subcommand.summary) + "\"\n";
        if (const std::string action = fish_action(operand_of(subcommand)); !action.empty())
            text += start + action + "\n";
        for (const CommandLineFlag& flag : flags_of(subcommand))
            text +=
                start + " -l " + std::string(flag.name.substr(2)) +
                (flag.value.empty() ? ""
                                    : (is_one_of(flag.value, {"FILE", "FOLDER"}) ? " -r" : " -x") +
                                          fish_action(flag.value)) +
                " -d \"" + std::string(flag.summary) + "\"\n";
    }
    return text;
}

} // namespace heatmate::cli
