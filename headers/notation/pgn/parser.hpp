#pragma once

#include "core/expected.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/piece_letters.hpp"

#include <string>
#include <vector>

namespace heatmate {

inline constexpr int deepest_variation = 256;

/// Parses a scanned PGN game by playing its moves and all its variations. Anything that is not
/// understood is an error.
Expected<PgnGame, PgnError> parse_game(const ScannedGame& scanned);

/// Defaults for reading PGN, for what a file may not state itself: the piece letters and the
/// variant.
struct PgnReadOptions {
    /// The language of the piece letters. A game that clearly uses English letters is still read as
    /// English.
    PieceLetters letters = PieceLetters::english;
    /// The variant of a game whose tags do not name one.
    Variant variant = Variant::standard;
};

/// A successfully parsed PGN game, with any warnings about it.
struct ParsedGame {
    PgnGame game;
    std::vector<PgnError> warnings{};
};

/// Parses a scanned PGN game like `parse_game`, but takes options and also returns the warnings.
Expected<ParsedGame, PgnError> read_game(const ScannedGame& scanned,
                                         const PgnReadOptions& pgn_options = {});

/// Adds a tag that declares English piece letters to a game about to be written, if a reader set to
/// `letters` would misread it. Games are always written in English, but R is the king in French,
/// Italian and Spanish.
void tag_letters_if_ambiguous(PgnGame& game, PieceLetters letters);

} // namespace heatmate
