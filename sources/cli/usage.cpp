
#include "cli/usage.hpp"

#include "bots/player.hpp"
#include "core/text.hpp"
#include "views/page_layout.hpp"

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace heatmate::cli {
namespace {

constexpr std::size_t help_width = 79;

std::string help_section(const std::string& title, const std::vector<TextPageEntry>& lines) {
    return "\n" + title + ":\n" + join(views::laid_out(lines, help_width), "\n") + "\n";
}

} // namespace

std::string synopsis_of(const CommandLineFlag& flag) {
    return std::string(flag.name) + (flag.value.empty() ? "" : " ") + std::string(flag.value);
}

std::string synopsis_of(const Subcommand& subcommand) {
    std::string text =
        subcommand.name.empty() ? "heatmate" : "heatmate " + std::string(subcommand.name);
    for (const std::string_view operand : subcommand.operands)
        text += " " + std::string(operand);
    return text;
}

std::string help_for(const Subcommand& subcommand) {
    const bool is_menu = subcommand.name.empty();
    std::string text = "Usage: " + synopsis_of(subcommand) + (is_menu ? " [COMMAND]" : "") +
                       " [OPTION]...\n" + capitalized(std::string(subcommand.summary)) + ".\n";
    if (is_menu) {
        std::vector<TextPageEntry> lines;
        for (const Subcommand& other : named_subcommands())
            lines.push_back({std::string(split_first_word(synopsis_of(other)).second),
                             std::string(other.summary)});
        text += help_section("Commands (each has its own --help)", lines);
    }
    std::vector<TextPageEntry> lines;
    for (const CommandLineFlag& flag : flags_of(subcommand))
        lines.push_back({synopsis_of(flag), std::string(flag.summary)});
    text += help_section("Options", lines);
    if (text.find("PLAYER") != std::string::npos)
        text += help_section("PLAYER", {{"", std::string(player_forms)}});
    return text;
}

} // namespace heatmate::cli
