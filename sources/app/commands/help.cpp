#include "app/commands/help.hpp"

#include "app/commands/global_commands.hpp"
#include "app/shared/wording.hpp"
#include "notation/move_words.hpp"

namespace heatmate::app {

namespace {

TextPageEntry entry_for(const CommandSpec& command) {
    std::vector<std::string> keys;
    for (const Shortcut& shortcut : command.shortcuts)
        keys.emplace_back(name_of(shortcut.key));
    return {command.usage(), std::string(command.summary), join(keys, " ")};
}

/// Adds a command to a page, and under it the commands that are its forms.
void add_with_forms(TextPage& page, const CommandSpec& command, const AvailableCommands& commands) {
    page.entries.push_back(entry_for(command));
    for (const CommandSpec* form : commands)
        if (form->part_of == command.name())
            page.entries.push_back(entry_for(*form));
}

/// The commands that help lists by themselves: those that are neither hidden by another of their
/// name, nor the form of another.
AvailableCommands main_commands(AvailableCommands commands) {
    const AvailableCommands all = commands;
    std::erase_if(commands, [&](const CommandSpec* command) {
        return command_named(all, command->name()) != command ||
               command_named(all, command->part_of) != nullptr;
    });
    return commands;
}

/// The overview of all commands. It lists only their names, so that it fits on one screen.
TextPage overview_page(const AvailableCommands& commands) {
    TextPage page{"Help", {{"", std::string(how_to_move)}, {}}};
    for (const CommandSpec* command : main_commands(commands)) {
        if (TextPageEntry& last = page.entries.back(); last.term == command->heading)
            last.text += ", " + command->usage();
        else
            page.entries.push_back({std::string(command->heading), command->usage()});
    }
    page.entries.insert(page.entries.end(),
                        {{},
                         {"", "help and a command explains it, help all explains every one, and "
                              "help rules teaches the game."}});
    return page;
}

TextPage rules_page() {
    return {
        "How to play chess",
        {{"", "White moves first. You win by checkmate: attacking the other king so that it cannot "
              "escape. An attacked king is in check, and must get out at once."},
         {"King, K", "one square in any direction, never into check"},
         {"Queen, Q", "any distance along a rank, a file or a diagonal; worth 9 pawns"},
         {"Rook, R", "any distance along a rank or a file; worth 5"},
         {"Bishop, B", "any distance along a diagonal; worth 3"},
         {"Knight, N", "two squares one way and one sideways; only it can jump; worth 3"},
         {"Pawn",
          "one square forward, or two from its start; it takes one square diagonally forward, "
          "and on the last rank becomes Q, R, B or N"},
         {"Castling", "an unmoved king goes two squares towards an unmoved rook, which hops over "
                      "it (type e1 g1, or O-O); not out of, through or into check"},
         {"En passant", "a pawn that has just gone two squares may be taken as if it had gone one"},
         {"Draws", "no legal move but no check (stalemate), the same position three times, fifty "
                   "moves without a capture or pawn move, too few pieces to mate, or agreement"},
         {"Squares", "the a-file to the h-file from White's left, ranks 1 to 8 from White's side"},
         {"Notation",
          "Nf3 is knight to f3, e4 a pawn's move, Bxe5 a capture, Rad1 the rook from file "
          "a, O-O and O-O-O short and long castling, e8=Q a promotion, + check and # mate"},
         {"Chess960",
          "the back rank is shuffled. Castling leaves king and rook on their usual squares, "
          "and needs both their ways clear; type O-O or O-O-O, or move the king onto its rook"}}};
}

} // namespace

TextPage first_help(const HelpOverview& overview, const AvailableCommands& commands) {
    TextPage page{"Help", {{"", overview.lead}, {}}, TextPage::Kind::help};
    page.entries.insert(page.entries.end(), overview.answers.begin(), overview.answers.end());
    for (const std::string& name : split_words(overview.commands))
        page.entries.push_back(entry_for(*command_named(commands, name)));
    page.entries.insert(page.entries.end(),
                        {{},
                         {"", "help all lists every command, and help rules teaches the game. Your "
                              "own words often work too."}});
    return page;
}

AvailableCommands with_global_commands(const Commands& commands) {
    AvailableCommands all;
    for (const Commands* table : {&commands, &global_commands().commands()})
        for (const CommandSpec& command : *table)
            all.push_back(&command);
    return all;
}

TextPage help_on(std::string_view topic, const AvailableCommands& commands) {
    const std::string name = to_lower(topic);
    // A user who asks for help on "check" wants the rule, and not the command.
    if (const CommandSpec* command = command_named(commands, name);
        command != nullptr && name != "check") {
        TextPage page{"Help", {}};
        add_with_forms(page, *command, commands);
        return page;
    }
    const auto kind = name.size() > 1 ? parse_kind_word(name) : std::nullopt;
    for (const TextPageEntry& rule : rules_page().entries)
        if (!name.empty() &&
            to_lower(split(rule.term, ',').front()) == (kind ? name_of(*kind) : name))
            return {"Help", {rule}};
    if (is_one_of(name, {"rules", "castle", "promotion", "check", "checkmate", "stalemate", "960"}))
        return rules_page();

    TextPage page = overview_page(commands);
    if (name == "all") {
        page = {"Commands", {}, TextPage::Kind::searchable_list};
        for (const CommandSpec* command : main_commands(commands))
            add_with_forms(page, *command, commands);
    } else if (!name.empty()) {
        page.title = "There is no help on " + in_quotes(topic);
    }
    return page;
}

} // namespace heatmate::app
