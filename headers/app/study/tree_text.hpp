#pragma once

#include "app/shared/context.hpp"
#include "notation/pgn/cursor.hpp"
#include "scene/panel.hpp"

#include <cstddef>
#include <vector>

namespace heatmate::app {

/// All moves and remarks of a game. Each variation is a paragraph under the move that it is a rival
/// of, and a click on a move goes there. It holds until the game is changed or moved.
class TreeText {
public:
    explicit TreeText(const PgnGame& game);

    /// With one of the game's moves as the present one, or with null none.
    Panel panel_at(const PgnMove* move) const;

private:
    struct Place {
        const PgnMove* move;
        std::size_t paragraph;
        std::size_t word;
    };
    class Writer;

    std::vector<Place> places_;
    Panel panel_;
};

/// The same to read at leisure, or to listen to.
void tell_tree(Context& context, const Cursor& cursor);

} // namespace heatmate::app
