#pragma once

#include "app/shared/context.hpp"
#include "notation/pgn/cursor.hpp"
#include "scene/linked_text.hpp"

#include <cstddef>
#include <vector>

namespace heatmate::app {

/// A game's move tree, with its comments, as a clickable panel. Each variation is a paragraph under
/// the move that it is an alternative to. The object is valid until the game is changed or moved in
/// memory.
class MoveTreePanel {
public:
    /// How the tree is written: as text with its comments in braces, as in PGN; or for a screen,
    /// which has colours for them, and room for the clock times.
    enum class Look : std::uint8_t { plain_text, screen };

    /// With a review of the game, its mistakes are marked too.
    explicit MoveTreePanel(const PgnGame& game, Look look = Look::plain_text,
                           const coach::GameReview* review = nullptr);

    /// The move tree's panel with `move` highlighted as the current move. With null, no move is
    /// highlighted.
    LinkedText panel_at(const PgnMove* move) const;

private:
    /// Where a move's text is in the panel.
    struct MoveTreeWord {
        const PgnMove* move;
        std::size_t paragraph;
        std::size_t word;
    };
    class Writer;

    std::vector<MoveTreeWord> places_;
    LinkedText panel_;
};

/// Prints the game's whole move tree as a page. The speech style says it a move to a line.
void tell_tree(AppContext& context, const Cursor& cursor);

} // namespace heatmate::app
