#include "ui/commands/help.hpp"

#include "core/text.hpp"
#include "notation/move_words.hpp"
#include "ui/commands/command.hpp"

#include <string>
#include <vector>

namespace heatmate::ui {
namespace {

std::string usage_of(const Command& command) {
    return std::string(command.name) + (command.argument.empty() ? "" : " ") +
           std::string(command.argument);
}

std::string entry_for(const Command& command) {
    return usage_of(command) + "\t" + std::string(command.summary);
}

/// Short enough for one screen, so it has the names alone.
Page overview_page() {
    Page page{"Help",
              {"Type a move as e4, Nf3, exd5, O-O or e8=Q, or as two squares: g1 f3. The square of "
               "one of your pieces shows where it can go.",
               ""}};
    for (const CommandGroup& group : command_table()) {
        std::vector<std::string> usages;
        for (const Command& command : group.commands)
            usages.push_back(usage_of(command));
        page.lines.push_back(std::string(group.title) + "\t" + join(usages, ", "));
    }
    page.lines.insert(page.lines.end(),
                      {"", "help undo explains one command, help all explains every one, and help "
                           "rules teaches the moves and the notation."});
    return page;
}

Page all_commands_page() {
    Page page{"Commands", {}};
    for (const CommandGroup& group : command_table())
        for (const Command& command : group.commands)
            page.lines.push_back(entry_for(command));
    return page;
}

Page rules_page() {
    return {
        "How to play chess",
        {"White moves first. You win by checkmate: attacking the other king so that it cannot "
         "escape. An attacked king is in check, and must get out at once.",
         "King, K\tone square in any direction, never into check",
         "Queen, Q\tany distance along a rank, a file or a diagonal",
         "Rook, R\tany distance along a rank or a file", "Bishop, B\tany distance along a diagonal",
         "Knight, N\ttwo squares one way and one sideways; only it can jump",
         "Pawn\tone square forward, or two from its start; it takes one square diagonally forward, "
         "and on the last rank becomes Q, R, B or N",
         "Castling\tan unmoved king goes two squares towards an unmoved rook, which hops over it; "
         "not out of, through or into check",
         "En passant\ta pawn that has just gone two squares may be taken as if it had gone one",
         "Draws\tno legal move but no check (stalemate), the same position three times, fifty "
         "moves without a capture or pawn move, too few pieces to mate, or agreement",
         "Squares\tfiles a to h from White's left, ranks 1 to 8 from White's side",
         "Notation\tNf3 is knight to f3, e4 a pawn's move, Bxe5 a capture, Rad1 the rook from file "
         "a, O-O and O-O-O short and long castling, e8=Q a promotion, + check and # mate"},
        true};
}

} // namespace

Page help_on(std::string_view topic) {
    const std::string name = to_lower(topic);
    if (is_one_of(name, {"rules", "castling", "castle", "en passant", "promotion", "notation",
                         "check", "checkmate", "stalemate"}) ||
        (name.size() > 1 && parse_kind_word(name)))
        return rules_page();
    if (name == "all")
        return all_commands_page();
    if (const Command* command = find_command(name))
        return {"Help", {entry_for(*command)}};
    Page page = overview_page();
    if (!name.empty())
        page.title = "There is no help on " + in_quotes(topic);
    return page;
}

} // namespace heatmate::ui
