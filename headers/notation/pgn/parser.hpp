#pragma once

#include "core/expected.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/piece_letters.hpp"

#include <string>
#include <vector>

namespace heatmate {

inline constexpr int deepest_variation = 256;

/// Plays through a scanned game and all its variations. Whatever is not understood is an error.
Expected<PgnGame, PgnError> parse_game(const ScannedGame& scanned);

/// What the reader knows of a file that the file may not say.
struct PgnOptions {
    /// A game that shows English letters is read in those all the same.
    PieceLetters letters = PieceLetters::english;
    /// That of a game whose tags name none.
    Variant variant = Variant::standard;
};

/// A game that could be read, with what is doubtful about it.
struct ParsedGame {
    PgnGame game;
    std::vector<PgnError> doubts{};
};

/// As `parse_game`, in a dialect and with the doubts.
Expected<ParsedGame, PgnError> read_game(const ScannedGame& scanned,
                                         const PgnOptions& pgn_options = {});

/// Games are written in English letters, but R is the king in French, Italian and Spanish. This
/// adds a tag to a game that is about to be written, if a reader of `letters` would misread it.
void protect_letters(PgnGame& game, PieceLetters letters);

} // namespace heatmate
