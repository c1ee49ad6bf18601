#pragma once

#include "scene/board_state.hpp"
#include "scene/question.hpp"
#include "scene/text.hpp"

#include <string>
#include <variant>
#include <vector>

namespace heatmate {

struct Notice {
    enum class Kind : std::uint8_t {
        sentence,
        /// A line that scripts read, which is never wrapped or given a full stop.
        fixed,
        /// The same for a move. It makes the sentences before it stale.
        move,
        /// What a file says of a move. It may be of any length.
        note,
        /// It stays true as the game goes on.
        lasting,
        /// Something went wrong outside the game, and play goes on.
        warning
    };

    Text text;
    Kind kind = Kind::sentence;
};

/// Text to read at leisure.
struct Page {
    std::string title;
    std::vector<PageEntry> entries;
};

/// The summary of a review. Its turning points follow as pictures and sentences.
struct ReviewSummary {
    std::string opening;
    /// As in a scene, from the position before the first of these moves to that after the last.
    std::vector<double> graph;
    /// For each of those positions, the mark of the move that led to it.
    std::vector<std::string> marks;
    int first_move = 1;
    int last_move = 1;
    /// The graph in words.
    std::string course;
    /// "Accuracy: White 87.1, Black 64.0".
    std::string accuracy;
    ByColor<std::string> names;
    /// "1 inaccuracy, 0 mistakes, 2 blunders".
    ByColor<std::string> counts;
    /// The mates that were allowed or missed; empty if there are none.
    std::vector<Text> mates;
};

/// What has happened, in order. A picture is a board that is shown, and a question one that is
/// asked.
using Event = std::variant<Notice, Page, BoardState, ReviewSummary, Question>;

} // namespace heatmate
