#include "notation/move_words.hpp"

#include "core/text.hpp"
#include "rules/attacks.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

/// Some people call the rook a castle.
std::optional<PieceKind> kind_in_a_move(std::string_view word) {
    return word == "castle" ? PieceKind::rook : parse_kind_word(word);
}

std::optional<std::string> castling_in(const std::vector<std::string>& words) {
    const auto has = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return is_one_of(word, wanted); });
    };

    if (!has({"castle", "castles", "castling"}) || has({"takes", "take", "captures", "capture"}))
        return std::nullopt;
    if (has({"queenside", "queen", "queen's", "queens", "long"}))
        return "O-O-O";
    if (has({"kingside", "king", "king's", "kings", "short"}))
        return "O-O";
    return words.size() == 1 ? std::optional(std::string(castling_on_either_wing)) : std::nullopt;
}

/// Files go by the names that blind players use, or by the radio alphabet; ranks by number.
std::optional<char> spelled_coordinate(std::string_view word) {
    using CoordinateNames = std::array<std::string_view, board_size>;
    constexpr CoordinateNames blind_players{"anna", "bella", "cesar",  "david",
                                            "eva",  "felix", "gustav", "hector"};
    constexpr CoordinateNames radio{"alpha", "bravo",   "charlie", "delta",
                                    "echo",  "foxtrot", "golf",    "hotel"};
    constexpr CoordinateNames numbers{"one",  "two", "three", "four",
                                      "five", "six", "seven", "eight"};
    for (int index = 0; index < board_size; ++index) {
        if (word == blind_players[index] || word == radio[index])
            return letter_of(static_cast<File>(index));
        if (word == numbers[index])
            return digit_of(static_cast<Rank>(index));
    }
    return std::nullopt;
}

/// The notation for one word, given the notation so far, or nothing if it is not a word of ours.
std::optional<std::string> translated(std::string_view word, std::string_view so_far) {
    if (is_one_of(word, {"takes", "take", "captures", "capture"}))
        return "x";
    if (is_one_of(word, {"white",  "black", "the",       "my",      "please",   "pls",
                         "go",     "goes",  "at",        "move",    "moves",    "from",
                         "to",     "on",    "and",       "promote", "promotes", "promoting",
                         "equals", "check", "checkmate", "mate",    "en",       "passant"}))
        return "";
    if (const auto coordinate = spelled_coordinate(word))
        return std::string{*coordinate};
    const auto kind = word.size() > 1 ? kind_in_a_move(word) : std::nullopt;
    if (!kind)
        return std::nullopt;
    const bool names_the_victim = so_far.ends_with('x');
    return names_the_victim ? "" : std::string{letter_of(*kind)};
}

std::string action_in_words(const Board& board, Move move) {
    if (const auto wing = board.castling_wing(move))
        return wing == Wing::kingside ? "castles kingside" : "castles queenside";
    std::string words = name_of(board.at(move.from)->kind()) + " from " + name_of(move.from);
    const Piece* victim = board.victim_of(move);
    if (victim == nullptr)
        words += " to " + name_of(move.to);
    else if (victim->square() != move.to)
        words += " takes pawn en passant on " + name_of(move.to);
    else
        words += " takes " + name_of(victim->kind()) + " on " + name_of(move.to);
    return move.promotion ? words + ", promotes to " + name_of(*move.promotion) : words;
}

} // namespace

std::optional<PieceKind> parse_kind_word(std::string_view word) {
    const std::string lower = to_lower(word);
    if (lower.size() == 1)
        return parse_kind(lower.front());
    if (is_one_of(lower, {"night", "horse", "horses", "horsey"}))
        return PieceKind::knight;
    if (is_one_of(lower, {"tower", "towers"}))
        return PieceKind::rook;
    for (const PieceKind kind : all_kinds)
        if (lower == name_of(kind) || lower == name_of(kind) + "s")
            return kind;
    return std::nullopt;
}

std::optional<SpokenCapture> parse_spoken_capture(std::string_view text) {
    const std::vector<std::string> words = split_words(to_lower(text));
    // A lone letter could be a file.
    if (words.size() != 3 || translated(words[1], "") != "x" || words[0].size() == 1)
        return std::nullopt;
    const auto captor = kind_in_a_move(words[0]);
    const auto victim = kind_in_a_move(words[2]);
    return captor && victim ? std::optional(SpokenCapture{*captor, *victim}) : std::nullopt;
}

std::string words_to_notation(std::string_view text) {
    std::string spaced = to_lower(text);
    std::ranges::replace_if(
        spaced,
        [](char letter) { return std::string_view(",.=-").find(letter) != std::string_view::npos; },
        ' ');
    const std::vector<std::string> words = split_words(spaced);
    if (auto castling = castling_in(words))
        return *castling;
    std::string notation;
    bool has_words = false;
    for (const std::string& word : words) {
        const auto translation = translated(word, notation);
        has_words = has_words || translation;
        notation += translation.value_or(word);
    }
    return has_words ? notation : std::string(text);
}

std::string move_in_words(const Board& board, Move move) {
    const Board after = board_after(board, move);
    const std::string_view effect = is_checkmate(after)  ? ", checkmate"
                                    : is_in_check(after) ? ", check"
                                                         : "";
    return action_in_words(board, move).append(effect);
}

} // namespace heatmate
