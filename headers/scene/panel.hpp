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

/// What is never broken over two rows.
struct Word {
    enum class Tone : std::uint8_t {
        plain,
        strong,
        /// A remark, in a person's own words.
        aside,
        /// The one that is on show, or is chosen.
        present
    };

    std::string text;
    Tone tone = Tone::plain;
    /// What a click on it means.
    std::optional<Intent> intent{};
    /// A piece to take in hand, which a view may draw in the text's place.
    std::optional<ColoredPiece> man{};
};

struct Paragraph {
    std::vector<Word> words{};
    /// How far it is indented. If it is, its first word is a bullet, which the others hang behind.
    int depth = 0;
};

Paragraph paragraph_of(std::string_view text, Word::Tone tone = Word::Tone::plain);

/// Text beside the board, which each view flows into the room that it has.
struct Panel {
    enum class Fit : std::uint8_t {
        /// A paragraph is one row, whatever is lost.
        cut,
        wrap,
        /// It gets the rows that are left, and keeps its present word in sight.
        scroll
    };

    Panel(Fit how, std::vector<Paragraph> text)
        : fit(how), paragraphs(std::make_shared<const std::vector<Paragraph>>(std::move(text))) {}

    Word::Tone tone_of(const Word& word) const {
        return &word == present ? Word::Tone::present : word.tone;
    }

    Fit fit;
    /// Shared, since a large tree is part of every scene and seldom changes.
    std::shared_ptr<const std::vector<Paragraph>> paragraphs;
    /// One of their words that is the present one, whatever its own tone; or null.
    const Word* present = nullptr;
};

} // namespace heatmate
