#pragma once

#include <cstdint>
#include <string_view>

namespace heatmate {

/// What a piece of text means to the reader. Each view chooses the colour or weight for it, so that
/// one colour means one thing on every screen.
enum class Tone : std::uint8_t {
    plain,
    strong,
    /// A detail that matters less than the text beside it.
    faint,
    /// A comment on a move.
    comment,
    /// The current move, or the option that is selected.
    current,
    /// A win, or a right answer.
    good,
    /// A loss, a blunder, or a wrong answer.
    bad,
    mistake,
    inaccuracy
};

/// The tone of a move with an annotation symbol, such as "??".
Tone tone_of_mark(std::string_view mark);

} // namespace heatmate
