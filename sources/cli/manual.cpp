#include "app/commands/global_commands.hpp"
#include "app/library/library_browser.hpp"
#include "app/menu/menu.hpp"
#include "app/online/lobby.hpp"
#include "app/online/online_game.hpp"
#include "app/play/commands.hpp"
#include "app/practice/practice.hpp"
#include "app/progress/insights_screen.hpp"
#include "app/repertoire/repertoire_screen.hpp"
#include "app/setup/position_editor.hpp"
#include "app/study/commands.hpp"
#include "bots/player.hpp"
#include "cli/reference.hpp"
#include "cli/usage.hpp"
#include "core/text.hpp"
#include "notation/pgn/comments.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace heatmate::cli {

namespace {

struct ManualEntry {
    std::string term;
    std::string meaning;
};

/// A part of the manual, in no format yet.
struct ManualSection {
    std::string title;
    std::string introduction;
    std::vector<ManualEntry> definitions{};
};

ManualSection with_flags(ManualSection section, const std::vector<CommandLineFlag>& flags) {
    for (const CommandLineFlag& flag : flags)
        section.definitions.push_back({synopsis_of(flag), std::string(flag.summary)});
    return section;
}

std::vector<ManualSection> command_line_sections() {
    std::vector sections{
        with_flags({"Everywhere", "These go with every command."}, common_flags())};
    for (const Subcommand& subcommand : subcommand_table())
        sections.push_back(with_flags(
            {synopsis_of(subcommand), capitalized(std::string(subcommand.summary)) + "."},
            subcommand.flags));
    sections.push_back(
        {"Values",
         "The words in capitals stand for these.",
         {{"PLAYER", std::string(player_forms)}, {"FILE", "a path, or - for standard input"}}});
    return sections;
}

/// A command's summary, with its keys in the full screen.
std::string meaning_of(const CommandSpec& command) {
    std::vector<std::string> keys;
    for (const Shortcut& shortcut : command.shortcuts)
        keys.emplace_back(name_of(shortcut.key));
    return std::string(command.summary) + (keys.empty() ? "" : " (" + join(keys, ", ") + ")");
}

/// Commands that are the same as in `known` are only named, not described again.
ManualSection with_commands(ManualSection section, const Commands& commands,
                            const Commands& known) {
    std::vector<std::string> alike;
    for (const CommandSpec& command : commands) {
        const CommandSpec* twin = find_command(known, command.name());
        if (twin != nullptr && twin->usage() == command.usage() && twin->summary == command.summary)
            alike.push_back(command.name());
        else
            section.definitions.push_back({command.usage(), meaning_of(command)});
    }
    if (!alike.empty())
        section.introduction += " As in a game, there are also " + listed(alike) + ".";
    return section;
}

std::vector<ManualSection> typing_sections() {
    const Commands& of_game = app::play_commands().commands();
    return {
        with_commands({"Anywhere", "These work on every screen."},
                      app::global_commands().commands(), {}),
        with_commands({"At the menu", "Type one of the menu's keys, or one of these."},
                      app::MainMenu::command_table().commands(), {}),
        with_commands({"In a game", "Type a move as e4, Nf3, O-O or g1 f3, or one of these."},
                      of_game, {}),
        with_commands({"In the study", "Type a move, or many, or one of these."},
                      app::study_commands().commands(), of_game),
        with_commands({"In the set-up", "Place the pieces with these."},
                      app::position_editor_commands().commands(), of_game),
        with_commands({"In an exercise", "Type a move, or hint, solution, skip, study or back."},
                      app::practice_commands().commands(), of_game),
        with_commands(
            {"In the list of games", "Type a game's number, words to search for, or one of these."},
            app::LibraryBrowser::command_table().commands(), {}),
        with_commands({"In the insights", "Type an example's number, or one of these."},
                      app::InsightsScreen::command_table().commands(), {}),
        with_commands({"In the lobby of Lichess", "Type one of these."},
                      app::Lobby::command_table().commands(), {}),
        with_commands({"In a game on Lichess",
                       "Type a move, or one of these. No other command of a game works here."},
                      app::online_game_commands().commands(), {}),
        with_commands({"In your repertoire", "Type a line's number, or one of these."},
                      app::RepertoireScreen::overview_commands().commands(), {}),
        with_commands(
            {"In a preparation", "The commands of the repertoire work too, but for build and add."},
            app::RepertoireScreen::preparation_commands().commands(),
            app::RepertoireScreen::overview_commands().commands())};
}

std::string roff(std::string_view text) {
    return replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string roff(const ManualEntry& definition) {
    return ".TP\n.B " + roff(definition.term) + "\n" + roff(definition.meaning) + "\n";
}

std::string roff(const std::vector<ManualSection>& sections) {
    std::string text;
    for (const ManualSection& section : sections) {
        text += ".SS " + roff(section.title) + "\n" + roff(section.introduction) + "\n";
        for (const ManualEntry& definition : section.definitions)
            text += roff(definition);
    }
    return text;
}

std::string markdown(const std::vector<ManualSection>& sections) {
    std::string text;
    for (const ManualSection& section : sections) {
        text += "\n### " + section.title + "\n\n" + section.introduction + "\n";
        if (!section.definitions.empty())
            text += "\n| Type | Meaning |\n|---|---|\n";
        for (const auto& [term, meaning] : section.definitions)
            text += "| `" + replace_all(term, "|", "\\|") + "` | " +
                    replace_all(meaning, "|", "\\|") + " |\n";
    }
    return text;
}

} // namespace

std::string manual_page() {
    return ".TH HEATMATE 6 \"\" \"Heatmate " HEATMATE_VERSION
           "\" Games\n.SH NAME\nheatmate \\- chess for the terminal\n"
           ".SH SYNOPSIS\n.B heatmate\n[COMMAND] [OPTION]...\n.SH DESCRIPTION\n"
           "Play chess against a friend or a bot, review and study games, practise, or be the "
           "engine of a chess GUI.\n.SH COMMANDS AND OPTIONS\n" +
           roff(command_line_sections()) + ".SH AT THE PROMPT\n" + roff(typing_sections()) +
           ".SH FILES\n" +
           roff(ManualEntry{
               "$XDG_DATA_HOME/heatmate/",
               "games, studies, library and progress (default: ~/.local/share/heatmate/)"}) +
           roff(ManualEntry{"$XDG_CONFIG_HOME/heatmate/settings",
                            "key = value lines (default: ~/.config/heatmate/settings)"}) +
           ".SH EXIT STATUS\n0 done, 1 bad input or a failure, 2 wrong usage.\n";
}

std::string markdown_manual() {
    return "# Commands and flags\n\n`make docs` writes this page from the program's own tables.\n"
           "\n## At the prompt\n" +
           markdown(typing_sections()) + "\n## On the command line\n" +
           markdown(command_line_sections());
}

} // namespace heatmate::cli
