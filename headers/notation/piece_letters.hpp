#pragma once

#include "core/piece_kind.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace heatmate {

/// The language of the piece letters in move notation: a knight is N in English and S in German.
enum class PieceLetters : std::uint8_t { english, german, spanish, french, italian, dutch };

inline constexpr std::array all_letters{PieceLetters::english, PieceLetters::german,
                                        PieceLetters::spanish, PieceLetters::french,
                                        PieceLetters::italian, PieceLetters::dutch};

/// The language codes for piece letters, as `--letters` and the setting take them.
inline constexpr std::array letters_codes{"en", "de", "es", "fr", "it", "nl"};

/// The piece that a letter, in either case, stands for in one language, with no fallback to
/// English.
constexpr std::optional<PieceKind> own_kind_of(char letter, PieceLetters letters) {
    // From the knight to the king. No language writes the pawn.
    constexpr std::array<std::string_view, all_letters.size()> initials{"NBRQK", "SLTDK", "CATDR",
                                                                        "CFTDR", "CATDR", "PLTDK"};
    const char capital =
        letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    const std::size_t index = initials.at(index_of(letters)).find(capital);
    return index == std::string_view::npos ? std::nullopt : std::optional(all_kinds.at(index + 1));
}

/// Parses a piece letter in a language. A letter that the language does not use keeps its English
/// meaning, because the program shows moves in English.
constexpr std::optional<PieceKind> parse_kind(char letter, PieceLetters letters) {
    const auto own = own_kind_of(letter, letters);
    return own ? own : parse_kind(letter);
}

} // namespace heatmate
