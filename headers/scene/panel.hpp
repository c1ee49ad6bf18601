#pragma once

#include "core/piece_kind.hpp"
#include "scene/intent.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

/// A word of a panel's text, which is never broken across two rows. It may be clickable.
struct PanelWord {
    enum class Emphasis : std::uint8_t {
        plain,
        strong,
        /// The style of a PGN comment.
        aside,
        /// The style of the current move, or of the selected option.
        present
    };

    std::string text;
    Emphasis tone = Emphasis::plain;
    /// The action that a click on the word triggers, if any.
    std::optional<Intent> intent{};
    /// A piece of the position editor's palette, which a view may draw instead of the word's text.
    std::optional<ColoredPiece> piece{};
};

struct Paragraph {
    std::vector<PanelWord> words{};
    /// The paragraph's indentation level. In an indented paragraph the first word is a bullet, and
    /// wrapped rows line up after it.
    int depth = 0;
};

Paragraph paragraph_of(std::string_view text,
                       PanelWord::Emphasis tone = PanelWord::Emphasis::plain);

/// A block of text beside the board, which each view lays out in the space that it has.
struct Panel {
    enum class Overflow : std::uint8_t {
        /// Each paragraph takes one row, and what does not fit is cut off.
        cut,
        wrap,
        /// The panel takes the remaining rows, and scrolls to keep its highlighted word visible.
        scroll
    };

    Panel(Overflow how, std::vector<Paragraph> text)
        : fit(how), paragraphs(std::make_shared<const std::vector<Paragraph>>(std::move(text))) {}

    PanelWord::Emphasis tone_of(const PanelWord& word) const {
        return &word == present ? PanelWord::Emphasis::present : word.tone;
    }

    Overflow fit;
    /// The panel's text. It is shared and not copied, since a large move tree is part of every
    /// scene and seldom changes.
    std::shared_ptr<const std::vector<Paragraph>> paragraphs;
    /// The word of the panel that is highlighted as the current one, whatever its own emphasis, or
    /// null.
    const PanelWord* present = nullptr;
};

} // namespace heatmate
