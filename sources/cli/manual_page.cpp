#include "app/play/commands.hpp"
#include "app/session.hpp"
#include "cli/reference.hpp"
#include "cli/usage.hpp"
#include "core/text.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::cli {

namespace {

std::string roff(std::string_view text) {
    return replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string roff_item(std::string_view term, std::string_view meaning) {
    return ".TP\n.B " + roff(term) + "\n" + roff(meaning) + "\n";
}

std::string roff_flags(const std::vector<Flag>& flags) {
    std::string text;
    for (const Flag& flag : flags)
        text += roff_item(synopsis_of(flag), flag.summary);
    return text;
}

} // namespace

std::string manual_page() {
    std::string text = ".TH HEATMATE 6 \"\" \"Heatmate " HEATMATE_VERSION
                       "\" Games\n.SH NAME\nheatmate \\- chess for the terminal\n"
                       ".SH SYNOPSIS\n.B heatmate\n[COMMAND] [OPTION]...\n.SH DESCRIPTION\n"
                       "Play chess against a friend or a bot, review a game, or be the engine of a "
                       "chess GUI.\n.SH OPTIONS\n" +
                       roff_flags(common_flags()) + ".SH COMMANDS\n";
    for (const Subcommand& subcommand : subcommand_table())
        text += ".SS " + roff(synopsis_of(subcommand)) + "\n" +
                roff(capitalized(std::string(subcommand.summary))) + ".\n" +
                roff_flags(subcommand.flags);
    text += ".SH VALUES\n" + roff_item("PLAYER", player_forms) +
            roff_item("FILE", "a path, or - for standard input");
    text += ".SH IN A GAME\nType a move as e4, Nf3, O\\-O or g1 f3, or one of these.\n";
    for (const app::Command& command : app::play_commands().commands())
        text += roff_item(command.usage(), command.summary);
    return text + ".SH FILES\n" +
           roff_item("$XDG_DATA_HOME/heatmate/",
                     "the games, one PGN file each (default: ~/.local/share/heatmate/)") +
           roff_item("$XDG_CONFIG_HOME/heatmate/settings",
                     "key = value lines (default: ~/.config/heatmate/settings)") +
           ".SH EXIT STATUS\n0 done, 1 bad input or a failure, 2 wrong usage.\n";
}

} // namespace heatmate::cli
