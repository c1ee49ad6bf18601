#pragma once

#include "scene/linked_text.hpp"
#include "views/terminal/canvas.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace heatmate::views {

/// The words of a `LinkedText`, laid out in rows of a given width. It holds pointers to the words,
/// which must outlive it.
class LinkedTextLayout {
public:
    struct PlacedWord {
        const LinkedWord* word;
        int column;
        Tone tone;
    };

    /// Lays the text out. `extra` is the number of columns that the highlighted word needs beyond
    /// its text, as for brackets.
    LinkedTextLayout(const LinkedText& panel, int width, int extra = 0);

    int rows() const { return static_cast<int>(row_starts_.size()); }
    std::span<const PlacedWord> row(int index) const;
    /// The row that holds the current word.
    int current_row() const { return present_row_; }

private:
    std::vector<PlacedWord> words_;
    std::vector<std::size_t> row_starts_;
    int present_row_ = 0;
};

/// The scroll position for a window of `height` of all `rows`: the top row nearest to `wanted` that
/// keeps the row `current` well in view.
int top_row_for(int rows, int current, int height, int wanted);

} // namespace heatmate::views
