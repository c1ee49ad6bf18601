#pragma once

#include "scene/board_state.hpp"
#include "scene/question.hpp"
#include "scene/text.hpp"

#include <string>
#include <variant>
#include <vector>

namespace heatmate {

/// A message for the user.
struct Notice {
    enum class SentenceOrScriptLine : std::uint8_t {
        sentence,
        /// A machine-readable line for scripts, which is never wrapped or given a full stop.
        fixed,
        /// A machine-readable line that announces a move. In the full screen it clears the earlier
        /// messages.
        move,
        /// A PGN annotation of a move, which may be of any length.
        note,
        /// A message that stays true as the game goes on, so the next move does not clear it.
        lasting,
        /// A warning about a problem outside the game, such as a failed save. Play goes on.
        warning
    };

    Text text;
    SentenceOrScriptLine kind = SentenceOrScriptLine::sentence;
};

/// A titled page of text, such as the help. The full screen shows it until the user closes it.
struct TextPage {
    std::string title;
    std::vector<TextPageEntry> entries;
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

/// One item of output from the session to the view: a message, a page, a board to show, a review's
/// summary, or a question that is asked.
using Event = std::variant<Notice, TextPage, BoardState, ReviewSummary, Question>;

} // namespace heatmate
