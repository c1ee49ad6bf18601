#pragma once

#include "scene/panel.hpp"
#include "views/terminal/canvas.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace heatmate::views {

/// A panel's words, laid out in rows of a given width. It holds pointers into the panel, which must
/// outlive it.
class PanelLayout {
public:
    struct PlacedWord {
        const PanelWord* word;
        int column;
        PanelWord::Emphasis tone;
    };

    /// Lays a panel out. `extra` is the number of columns that the highlighted word needs beyond
    /// its text, as for brackets.
    PanelLayout(const Panel& panel, int width, int extra = 0);

    int rows() const { return static_cast<int>(row_starts_.size()); }
    std::span<const PlacedWord> row(int index) const;
    /// The scroll position for a window of `height` rows: the top row nearest to `wanted` that
    /// keeps the highlighted word well in view.
    int top_for(int height, int wanted) const;

private:
    std::vector<PlacedWord> words_;
    std::vector<std::size_t> row_starts_;
    int present_row_ = 0;
};

TextStyle text_style_of(PanelWord::Emphasis tone);

} // namespace heatmate::views
