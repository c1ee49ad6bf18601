#pragma once

#include "scene/widget.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace heatmate {

/// Names the panels whose content takes work to make. That work is done only while a view shows
/// them.
enum class PanelId : std::uint8_t {
    other,
    overview,
    engine,
    explorer,
    people,
    repertoire,
    tablebase
};

/// A group of widgets on a screen, such as "Coach" or "Moves". A panel without a title has no
/// border.
struct Panel {
    /// Where a panel belongs. Panels of one place are stacked in their order.
    enum class Place : std::uint8_t {
        /// The left column of a screen without a board.
        left,
        /// The right column: beside the board, if there is one.
        right,
        /// Beside the board, under the panels of `right`. A narrow window shows one at a time.
        tabbed,
        /// Under the board, and as wide as it.
        under_board,
        /// Across the bottom of the window.
        bottom
    };
    /// Whether a panel is as high as its content, or takes the rows that are left over.
    enum class Height : std::uint8_t { fits, fills };
    /// Whether the latest messages are shown in a panel, above its widgets.
    enum class Messages : std::uint8_t { elsewhere, here };

    std::string title;
    std::vector<Widget> widgets;
    Place place = Place::right;
    Height height = Height::fits;
    Messages messages = Messages::elsewhere;
    PanelId id = PanelId::other;
    /// A few words at the right end of the title, such as "2 of 4".
    std::string note{};
};

} // namespace heatmate
