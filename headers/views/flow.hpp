#pragma once

#include "scene/panel.hpp"
#include "views/terminal/canvas.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace heatmate::views {

/// A panel, broken into rows. It points into the panel.
class Flow {
public:
    struct Placed {
        const Word* word;
        int column;
        Word::Tone tone;
    };

    /// `extra` is the room that the present word needs beyond its text.
    Flow(const Panel& panel, int width, int extra = 0);

    int rows() const { return static_cast<int>(row_starts_.size()); }
    std::span<const Placed> row(int index) const;
    /// The first row to show of so many: the nearest to `wanted` that has the present word well in
    /// sight.
    int top_for(int height, int wanted) const;

private:
    std::vector<Placed> words_;
    std::vector<std::size_t> row_starts_;
    int present_row_ = 0;
};

Ink ink_of(Word::Tone tone);

} // namespace heatmate::views
