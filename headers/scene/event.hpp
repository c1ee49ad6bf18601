#pragma once

#include "scene/board_state.hpp"
#include "scene/panel.hpp"
#include "scene/question.hpp"

#include <string>
#include <variant>
#include <vector>

namespace heatmate {

/// A message for the user.
struct Notice {
    enum class Kind : std::uint8_t {
        sentence,
        /// A sentence that tells what the screen's panels show anyway, for views without panels.
        narration,
        /// A machine-readable line for scripts, which is never wrapped or given a full stop. The
        /// full screen leaves it out.
        fixed,
        /// A machine-readable line that the user has asked for, such as a FEN. All views show it.
        requested,
        /// A machine-readable line that announces a move. In the full screen it clears the earlier
        /// messages.
        move,

        /// A message that stays true as the game goes on, so the next move does not clear it.
        lasting,
        /// A warning about a problem outside the game, such as a failed save. Play goes on.
        warning
    };

    Text text;
    Kind kind = Kind::sentence;

    bool is_for_scripts() const {
        return kind == Kind::fixed || kind == Kind::requested || kind == Kind::move;
    }
};

/// Widgets that are told one after another, for views without panels. The screen's panels show the
/// same.
struct Narration {
    std::vector<Widget> widgets;
};

/// Asks a view with panels to bring one of them to the front.
struct RevealPanel {
    PanelId id;
};

/// Asks the view to tell a new user how moves are made in it.
struct HowToMove {
    std::optional<Color> side;
};

/// Asks the view to ring the terminal's bell.
struct RingBell {};

/// Asks the view to put text on the clipboard. Without a terminal it is printed.
struct CopyToClipboard {
    std::string text;
    /// What is said instead, once the text has gone to a terminal.
    Notice confirmation;
};

/// The summary of a game review. The game's turning points follow it as separate boards and
/// messages.
struct ReviewSummary {
    std::string opening;
    /// White's winning chances, from 0 to 1, in each position from before the first move to after
    /// the last.
    std::vector<double> graph;
    /// For each position of the graph, the annotation symbol ("?!", "?" or "??") of the move that
    /// led to it.
    std::vector<std::string> marks;
    int first_move = 1;
    int last_move = 1;
    /// The evaluation graph in words, for the speech style: who led from which move.
    std::string narrative;
    /// Both players' accuracy as text, such as "Accuracy: White 87.1, Black 64.0".
    std::string accuracy;
    ByColor<std::string> names;
    /// Each player's errors as text, such as "1 inaccuracy, 0 mistakes, 2 blunders".
    ByColor<std::string> counts;
    /// A remark on each move that allowed or missed a forced mate. Empty if there are none.
    std::vector<Text> mates;
};

/// One item of output from the session to the view, such as a message, a page, a board to show, or
/// a question that is asked.
using Event = std::variant<Notice, TextPage, Narration, BoardState, ReviewSummary, Question,
                           RevealPanel, HowToMove, RingBell, CopyToClipboard>;

} // namespace heatmate
