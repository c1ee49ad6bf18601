#pragma once

#include "scene/panel.hpp"
#include "training/workshop/workshop.hpp"

#include <vector>

namespace heatmate::app {

/// What the repertoire screen shows. Its lines are numbered, so that each can be opened on the
/// board by typing its number.
struct RepertoirePage {
    /// A line opens in the repertoire, or with the opponent's games in the explorer.
    enum class Opens : std::uint8_t { in_repertoire, in_explorer };
    struct NumberedLine {
        GameLine line;
        Opens opens = Opens::in_repertoire;
    };

    std::vector<Panel> panels{};
    std::vector<NumberedLine> lines{};
    std::optional<GameLine> first_gap{};
    /// The opponent's name as the library has it.
    std::string opponent{};
    /// The moves that the coach is to judge: the user's own, or else the opponent's.
    std::vector<training::OpeningMove> moves_to_judge{};

    /// Numbers a line, and gives its entry for a menu.
    MenuEntry entry_for(GameLine line, Text label, Text detail, Opens opens = Opens::in_repertoire);
    /// Adds a heading and a menu to the right panel, unless the menu is empty. Returns what it
    /// added.
    std::vector<Widget> add_list(const std::string& heading, Menu menu);
    void add_gaps(const training::Coverage& coverage);
    std::vector<Widget> add_unsound(const std::vector<training::UnsoundMove>& moves);
};

/// The overview of the user's repertoire: its coverage, chapters, gaps and rare lines, and how it
/// has fared in the user's games.
RepertoirePage overview_of(training::Workshop& workshop);
/// The preparation for the workshop's opponent.
RepertoirePage preparation_of(training::Workshop& workshop);

/// "93% of games through move 2, 55% through move 4 and 12% through move 6".
std::string coverage_text(const training::Coverage& coverage);

/// The buttons that choose the user's colour.
ButtonRow side_buttons(Color side);

} // namespace heatmate::app
