#pragma once

#include "core/move.hpp"
#include "scene/intent.hpp"

#include <cstddef>
#include <string>
#include <variant>

namespace heatmate::views {

// The things that a click can hit without the session hearing of it at once.
namespace click {

/// A piece in the position editor's palette. It is selected as soon as the mouse button goes down,
/// so that it can be dragged onto the board.
struct DraggableTool {
    Intent intent;

    bool operator==(const DraggableTool&) const = default;
};

/// A row that takes the keyboard's focus, such as a field of a form.
struct Focus {
    int stop = 0;

    bool operator==(const Focus&) const = default;
};

/// A row of the screen's main list. The first click selects it, and the second opens it.
struct ListRow {
    std::size_t index = 0;

    bool operator==(const ListRow&) const = default;
};

/// The title of one of the panels that share a place.
struct PanelTitle {
    int index = 0;

    bool operator==(const PanelTitle&) const = default;
};

/// A move or a square in a sentence, which a click points out on the board.
struct Mention {
    Move squares;

    bool operator==(const Mention&) const = default;
};

/// One of the completions above the input line.
struct Completion {
    std::size_t index = 0;

    bool operator==(const Completion&) const = default;
};

struct ClosePage {
    bool operator==(const ClosePage&) const = default;
};

} // namespace click

/// What a mouse click can hit.
using ClickTarget =
    std::variant<Square, Intent, click::DraggableTool, click::Focus, click::ListRow,
                 click::PanelTitle, click::Mention, click::Completion, click::ClosePage>;

} // namespace heatmate::views
