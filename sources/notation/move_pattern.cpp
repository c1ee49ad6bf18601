#include "notation/move_pattern.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

bool is_move_separator(char letter) {
    if (is_letter(letter) || is_digit(letter))
        return letter == 'x' || letter == 'X';
    return std::string_view(" \t-:=()/,>").find(letter) != std::string_view::npos;
}

/// A move's text without suffixes, dashes, spaces and capture signs.
std::string without_separators(std::string_view text) {
    std::string kept;
    for (const char letter : without_suffixes(text))
        if (!is_move_separator(letter))
            kept += letter;
    return kept;
}

/// Reads "[file][rank]square[promotion]".
std::optional<MovePattern> parse_squares(std::string_view text, PieceLetters letters) {
    MovePattern pattern;
    if (!text.empty() && is_letter(text.back())) {
        pattern.promotion = parse_kind(text.back(), letters);
        // No pawn becomes a king, so this is the rook of "a7a8r".
        if (pattern.promotion == PieceKind::king)
            pattern.promotion = parse_kind(text.back());
        if (!pattern.promotion)
            return std::nullopt;
        text.remove_suffix(1);
    }
    const auto to = text.size() < 2 ? std::nullopt : parse_square(text.substr(text.size() - 2));
    if (!to)
        return std::nullopt;
    pattern.to = *to;
    text.remove_suffix(2);
    if (!text.empty() && parse_file(text.front())) {
        pattern.from_file = parse_file(text.front());
        text.remove_prefix(1);
    }
    if (!text.empty() && parse_rank(text.front())) {
        pattern.from_rank = parse_rank(text.front());
        text.remove_prefix(1);
    }
    return text.empty() ? std::optional(pattern) : std::nullopt;
}

std::optional<MovePattern> parse_with_piece_letter(std::string_view text, PieceLetters letters) {
    const auto kind = parse_kind(text.front(), letters);
    auto pattern = kind ? parse_squares(text.substr(1), letters) : std::nullopt;
    if (pattern)
        pattern->kind = kind;
    return pattern;
}

/// Two squares, or a pawn's move.
std::optional<MovePattern> parse_without_piece_letter(std::string_view text, PieceLetters letters) {
    auto pattern = parse_squares(text, letters);
    if (!pattern || pattern->from())
        return pattern;
    if (pattern->from_rank || pattern->from_file == pattern->to.file())
        return std::nullopt;
    pattern->kind = PieceKind::pawn;
    return pattern;
}

} // namespace

std::string_view without_suffixes(std::string_view text) {
    if (text.empty() || is_digit(text.back()))
        return text;
    const auto strip_signs = [&] { text = text.substr(0, text.find_last_not_of(" +#!?") + 1); };
    strip_signs();
    if (text.size() > 4 && !is_digit(text.back()))
        for (const std::string_view suffix : {"e.p.", "e.p", "ep", "E.P.", "EP"})
            if (text.ends_with(suffix))
                text.remove_suffix(suffix.size());
    strip_signs();
    return text;
}

std::optional<Wing> parse_castling(std::string_view text) {
    if (text.empty() || (text.front() != 'O' && text.front() != 'o' && text.front() != '0'))
        return std::nullopt;
    const std::string circles = without_separators(text);
    if (circles.find_first_not_of("Oo0") != std::string::npos || circles.size() < 2 ||
        circles.size() > 3)
        return std::nullopt;
    return circles.size() == 2 ? Wing::kingside : Wing::queenside;
}

bool could_be_move(std::string_view word) {
    // A letter of another alphabet has two bytes.
    constexpr std::size_t longest_move = 7;
    const std::string kept = without_separators(word);
    // Also in the letters of another alphabet, and in the descriptive "P-K4".
    const auto is_square = [is_descriptive = word.find('-') == 1](char file, char rank) {
        const bool is_foreign = static_cast<unsigned char>(file) >= 0x80;
        return is_digit(rank) &&
               (is_foreign ||
                (is_lower(file) ? parse_file(file).has_value() : is_descriptive && is_upper(file)));
    };
    return parse_castling(word) || (kept.size() <= longest_move &&
                                    std::ranges::adjacent_find(kept, is_square) != kept.end());
}

std::vector<MovePattern> parse_patterns(std::string_view text, PieceLetters letters) {
    const std::string kept = without_separators(text);
    if (kept.empty())
        return {};
    const auto plain = parse_without_piece_letter(kept, letters);
    const auto with_piece = parse_with_piece_letter(kept, letters);
    // A capital B among small letters was meant as one: it is a bishop.
    const bool stresses_piece =
        with_piece && is_upper(kept.front()) && std::ranges::any_of(kept, is_lower);
    const bool is_two_squares = plain && plain->from();
    std::vector<MovePattern> patterns;
    if (stresses_piece)
        patterns.push_back(*with_piece);
    if (plain && (!stresses_piece || is_two_squares))
        patterns.push_back(*plain);
    if (with_piece && !stresses_piece && !is_two_squares)
        patterns.push_back(*with_piece);
    for (MovePattern& pattern : patterns)
        pattern.claims_capture = std::ranges::any_of(
            text, [](char sign) { return sign == 'x' || sign == 'X' || sign == ':'; });
    return patterns;
}

} // namespace heatmate
