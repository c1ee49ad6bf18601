#include "app/commands/shared_commands.hpp"
#include "app/shared/wording.hpp"
#include "notation/move_words.hpp"

namespace heatmate::app {

namespace {

TextPageEntry entry_for(const CommandSpec& command) {
    return {command.usage(), std::string(command.summary)};
}

/// The overview of all commands. It lists only their names, so that it fits on one screen.
TextPage overview_page(const Commands& commands) {
    TextPage page{"Help", {{"", std::string(how_to_move)}, {}}};
    for (const CommandSpec& command : commands) {
        if (TextPageEntry& last = page.entries.back(); last.term == command.heading)
            last.text = last.text.written + ", " + command.usage();
        else
            page.entries.push_back({std::string(command.heading), command.usage()});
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

TextPage first_help(std::string_view lead, std::string_view names, const Commands& commands) {
    TextPage page{"Help", {{"", std::string(lead)}, {}}};
    for (const std::string& name : split_words(names))
        page.entries.push_back(entry_for(*find_command(commands, name)));
    page.entries.insert(page.entries.end(),
                        {{},
                         {"", "help all lists every command, and help rules teaches the game. Your "
                              "own words often work too."}});
    return page;
}

TextPage help_on(std::string_view topic, const Commands& commands) {
    const std::string name = to_lower(topic);
    // A user who asks for help on "check" wants the rule, and not the command.
    if (const CommandSpec* command = find_command(commands, name);
        command != nullptr && name != "check")
        return {"Help", {entry_for(*command)}};
    const auto kind = name.size() > 1 ? parse_kind_word(name) : std::nullopt;
    for (const TextPageEntry& rule : rules_page().entries)
        if (!name.empty() &&
            to_lower(split(rule.term, ',').front()) == (kind ? name_of(*kind) : name))
            return {"Help", {rule}};
    if (is_one_of(name, {"rules", "castle", "promotion", "check", "checkmate", "stalemate", "960"}))
        return rules_page();

    TextPage page = overview_page(commands);
    if (name == "all") {
        page = {"Commands", {}};
        for (const CommandSpec& command : commands)
            page.entries.push_back(entry_for(command));
    } else if (!name.empty()) {
        page.title = "There is no help on " + in_quotes(topic);
    }
    return page;
}

} // namespace heatmate::app
