#pragma once

#include "coach/themes/theme.hpp"
#include "core/expected.hpp"
#include "core/rating.hpp"
#include "core/setup.hpp"
#include "training/cards/card.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

/// A position with a line to find: a puzzle, or the place of a mistake.
struct Problem {
    /// The moves lead up to it.
    GameLine posed{};
    /// That of a mistake is the best line, which goes on beyond what is asked.
    MoveList solution{};
    /// As Lichess writes them. It has more than the coach knows.
    std::vector<std::string> themes{};
    /// A puzzle has the one, and a mistake the other.
    Rating rating{};
    std::optional<Move> mistake{};

    /// No theme at all fits every problem. A mistake also has the phase of its game as a theme.
    bool has_theme(std::string_view theme) const;
    /// Those of its themes that the coach has a name for.
    std::vector<coach::Theme> known_themes() const;
};

/// Why it cannot be played, if it cannot: all that comes from a file is checked before it is used.
std::optional<Error> find_fault(const Problem& problem);

/// It must have no fault.
Card card_of(const Problem& problem);

/// Their codes; and with a mate that has a name, "mate" too.
std::vector<std::string> theme_codes(const std::vector<coach::Theme>& themes);

/// What spellings of a theme share: "Back-rank mates" and "backRankMate" are "backrankmate".
std::string theme_key(std::string_view theme);

/// Reads moves as UCI writes them, parted by blanks or commas.
Expected<MoveList> parse_uci_moves(std::string_view text);

} // namespace heatmate::training
