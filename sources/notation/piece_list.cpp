#include "notation/piece_list.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_words.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace heatmate {

namespace {

std::vector<std::string> significant_words(std::string_view text) {
    std::string plain = with_plain_punctuation(text);
    std::ranges::replace_if(
        plain,
        [](char sign) { return std::string_view(",;:.").find(sign) != std::string_view::npos; },
        ' ');
    std::vector<std::string> words = split_words(plain);
    std::erase_if(words, [](const std::string& word) {
        return is_one_of(to_lower(word), {"on", "at", "and"});
    });
    return words;
}

} // namespace

Expected<std::vector<ListedPiece>> read_piece_list(std::string_view text, PieceLetters letters) {
    letters = has_figurine(text) ? PieceLetters::english : letters;
    std::vector<ListedPiece> listed;
    PieceKind kind = PieceKind::pawn;
    bool is_plural = false;
    bool lacks_square = true;
    for (const std::string& word : significant_words(text)) {
        const auto square = parse_square(word.substr(word.size() == 3 ? 1 : 0));
        const bool has_letter = word.size() == 1 || (square && word.size() == 3);
        if (has_letter || !square) {
            const auto named =
                has_letter ? parse_kind(word.front(), letters) : parse_kind_word(word);
            if (!named)
                return Error{in_quotes(word) + " is not a piece or a square"};
            kind = *named;
            is_plural = !has_letter && to_lower(word).ends_with('s');
        }
        lacks_square = !square;
        if (square && std::ranges::count(listed, *square, &ListedPiece::square) > 0)
            return Error{name_of(*square) + " is named twice"};
        if (square)
            listed.push_back({is_plural ? kind : std::exchange(kind, PieceKind::pawn), *square});
    }
    if (lacks_square)
        return Error{"a square is missing at the end"};
    return listed;
}

} // namespace heatmate
