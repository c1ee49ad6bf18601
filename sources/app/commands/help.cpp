#include "app/commands/table_commands.hpp"
#include "app/shared/wording.hpp"
#include "notation/move_words.hpp"

namespace heatmate::app {

namespace {

Entry entry_for(const Command& command) {
    return {command.usage(), std::string(command.summary)};
}

/// Short enough for one screen, so it has the names alone.
Page overview_page(const Commands& commands) {
    Page page{
        "Help",
        {{"",
          with_moves(
              "Type a move as e4, Nf3, exd5, O-O or e8=Q, or as two squares: g1 f3. The square of "
              "one of your pieces shows where it can go.")},
         {}}};
    for (const Command& command : commands) {
        if (Entry& last = page.entries.back(); last.term == command.heading)
            last.text = last.text.written + ", " + command.usage();
        else
            page.entries.push_back({std::string(command.heading), command.usage()});
    }
    page.entries.insert(
        page.entries.end(),
        {{},
         {"", "help undo explains one command, help all explains every one, and help "
              "rules teaches the moves and the notation."}});
    return page;
}

Page rules_page() {
    return {
        "How to play chess",
        {{"", "White moves first. You win by checkmate: attacking the other king so that it cannot "
              "escape. An attacked king is in check, and must get out at once."},
         {"King, K", "one square in any direction, never into check"},
         {"Queen, Q", "any distance along a rank, a file or a diagonal"},
         {"Rook, R", "any distance along a rank or a file"},
         {"Bishop, B", "any distance along a diagonal"},
         {"Knight, N", "two squares one way and one sideways; only it can jump"},
         {"Pawn",
          "one square forward, or two from its start; it takes one square diagonally forward, "
          "and on the last rank becomes Q, R, B or N"},
         {"Castling",
          "an unmoved king goes two squares towards an unmoved rook, which hops over it; "
          "not out of, through or into check"},
         {"En passant", "a pawn that has just gone two squares may be taken as if it had gone one"},
         {"Draws", "no legal move but no check (stalemate), the same position three times, fifty "
                   "moves without a capture or pawn move, too few pieces to mate, or agreement"},
         {"Squares", "files a to h from White's left, ranks 1 to 8 from White's side"},
         {"Notation",
          "Nf3 is knight to f3, e4 a pawn's move, Bxe5 a capture, Rad1 the rook from file "
          "a, O-O and O-O-O short and long castling, e8=Q a promotion, + check and # mate"},
         {"Chess960",
          "the back rank is shuffled. Castling leaves king and rook on their usual squares, "
          "and needs both their ways clear; type O-O or O-O-O, or move the king onto its rook"}}};
}

} // namespace

Page help_on(std::string_view topic, const Commands& commands) {
    const std::string name = to_lower(topic);
    if (is_one_of(name, {"rules", "castling", "castle", "en passant", "promotion", "notation",
                         "check", "checkmate", "stalemate", "chess960", "960"}) ||
        (name.size() > 1 && parse_kind_word(name)))
        return rules_page();
    if (const Command* command = find_command(commands, name))
        return {"Help", {entry_for(*command)}};
    Page page = overview_page(commands);
    if (name == "all") {
        page = {"Commands", {}};
        for (const Command& command : commands)
            page.entries.push_back(entry_for(command));
    } else if (!name.empty()) {
        page.title = "There is no help on " + in_quotes(topic);
    }
    return page;
}

} // namespace heatmate::app
