#pragma once

#include "core/piece_kind.hpp"
#include "scene/intent.hpp"
#include "scene/tone.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

/// A word of a `LinkedText`, which is never broken across two rows. It may be clickable.
struct LinkedWord {
    std::string text;
    Tone tone = Tone::plain;
    /// The action that a click on the word triggers, if any.
    std::optional<Intent> intent{};
    /// The word for a screen reader, if that differs from `text`.
    std::string spoken{};
    /// A piece of the position editor's palette, which a view may draw instead of the word's text.
    std::optional<ColoredPiece> piece{};
};

struct Paragraph {
    std::vector<LinkedWord> words{};
    /// The paragraph's indentation level. In an indented paragraph the first word is a bullet, and
    /// wrapped rows line up after it.
    int depth = 0;
};

Paragraph paragraph_of(std::string_view text, Tone tone = Tone::plain);

/// A widget of words that can be clicked one by one, such as a move tree or the engine's lines.
struct LinkedText {
    enum class Overflow : std::uint8_t {
        /// Each paragraph takes one row, and what does not fit is cut off.
        cut,
        wrap,
        /// The text may be very long, and scrolls to keep its current word visible.
        scroll
    };

    LinkedText(Overflow how, std::vector<Paragraph> text)
        : fit(how), paragraphs(std::make_shared<const std::vector<Paragraph>>(std::move(text))) {}

    Tone tone_of(const LinkedWord& word) const {
        return &word == current ? Tone::current : word.tone;
    }

    Overflow fit;
    /// The words are shared and not copied, since a large move tree is part of every scene and
    /// seldom changes.
    std::shared_ptr<const std::vector<Paragraph>> paragraphs;
    /// The word that is highlighted as the current one, whatever its own tone, or null.
    const LinkedWord* current = nullptr;
};

} // namespace heatmate
