#include "notation/pgn/tokens.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_pattern.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace heatmate {

namespace {

struct NagSymbol {
    std::string_view text;
    int number;
};

/// The annotation symbols of printed chess and their NAG numbers. A symbol comes before any shorter
/// one that it ends with.
constexpr std::array signs{
    NagSymbol{"!!", 3},   NagSymbol{"??", 4},   NagSymbol{"!?", 5},   NagSymbol{"?!", 6},
    NagSymbol{"!", 1},    NagSymbol{"?", 2},    NagSymbol{"+/=", 14}, NagSymbol{"=/+", 15},
    NagSymbol{"+/-", 16}, NagSymbol{"-/+", 17}, NagSymbol{"+--", 20}, NagSymbol{"--+", 21},
    NagSymbol{"=/∞", 44}, NagSymbol{"=∞", 44},  NagSymbol{"~=", 44},  NagSymbol{"+=", 14},
    NagSymbol{"=+", 15},  NagSymbol{"+-", 18},  NagSymbol{"-+", 19},  NagSymbol{"=", 10},
    NagSymbol{"~", 13},   NagSymbol{"‼", 3},    NagSymbol{"⁇", 4},    NagSymbol{"⁉", 5},
    NagSymbol{"⁈", 6},    NagSymbol{"□", 7},    NagSymbol{"∞", 13},   NagSymbol{"⩲", 14},
    NagSymbol{"⩱", 15},   NagSymbol{"±", 16},   NagSymbol{"∓", 17},   NagSymbol{"⨀", 22},
    NagSymbol{"⟳", 32},   NagSymbol{"↑", 36},   NagSymbol{"→", 40},   NagSymbol{"⇆", 132},
    NagSymbol{"⨁", 138},  NagSymbol{"Δ", 140},  NagSymbol{"∆", 140}};

constexpr Nag novelty{146};
constexpr Nag diagram{201};

/// Takes one "$12" or one sign off the end of a word.
std::optional<Nag> take_last_mark(std::string_view& word) {
    if (const std::size_t dollar = word.rfind('$'); dollar != std::string_view::npos) {
        if (const auto number = parse_in_range(word.substr(dollar + 1), 0, 255)) {
            word = word.substr(0, dollar);
            return static_cast<Nag>(*number);
        }
    }
    if (word.empty() || is_digit(word.back()) || is_letter(word.back()))
        return std::nullopt;
    for (const NagSymbol& sign : signs) {
        if (word.ends_with(sign.text)) {
            word.remove_suffix(sign.text.size());
            return static_cast<Nag>(sign.number);
        }
    }
    return std::nullopt;
}

std::string_view take_number(std::string_view& word) {
    std::size_t digits = 0;
    while (digits < word.size() && is_digit(word[digits]))
        ++digits;
    std::size_t end = digits;
    while (end < word.size() && word[end] == '.')
        ++end;
    // "0-0" is castling, but "12e4" has a number.
    if (end == digits && end < word.size() && (!is_letter(word[end]) || word.front() == '0'))
        return {};
    const std::string_view number = word.substr(0, digits);
    word.remove_prefix(end);
    return number;
}

std::string unescaped(std::string_view value) {
    std::string text;
    for (std::size_t index = 0; index < value.size(); ++index) {
        const bool is_escape = value[index] == '\\' && index + 1 < value.size() &&
                               (value[index + 1] == '"' || value[index + 1] == '\\');
        text += value[index += is_escape ? 1 : 0];
    }
    return text;
}

std::vector<std::string> words_of_line(std::string_view line) {
    return split_words(replace_all(with_plain_punctuation(line), "*", " * "));
}

} // namespace

MovetextWord split_movetext_word(std::string_view word) {
    constexpr std::size_t most_marks = 16;
    MovetextWord parts{.number = take_number(word)};
    if (word.empty() || (parse_rank(word.back()) && word.find('$') == std::string_view::npos))
        return {parts.number, word};
    if (word.ends_with(','))
        word.remove_suffix(1);
    while (parts.marks.size() < most_marks) {
        const auto mark = take_last_mark(word);
        if (!mark)
            break;
        parts.marks.insert(parts.marks.begin(), *mark);
    }
    // "Bb5N" is a novelty, but "e8N" a promotion.
    if (word.size() > 2 && word.ends_with('N') && parse_rank(word[word.size() - 2]) &&
        (is_upper(word.front()) || !is_one_of(word.substr(word.size() - 2), {"1N", "8N"}))) {
        word.remove_suffix(1);
        parts.marks.insert(parts.marks.begin(), novelty);
    }
    if (word == "N" || word == "D")
        parts.marks.insert(parts.marks.begin(), word == "N" ? novelty : diagram);
    else if (!is_one_of(word, {"e.p.", "e.p", "ep", "+", "++", "#"}))
        parts.move = word;
    return parts;
}

std::string sign_of(Nag mark) {
    for (const NagSymbol& sign : signs)
        if (sign.number == index_of(mark) && is_ascii(sign.text))
            return std::string(sign.text);
    return mark == novelty ? "N" : "$" + std::to_string(index_of(mark));
}

std::optional<GameResult> parse_result(std::string_view word) {
    if (word.empty() || is_letter(word.front()) || word.back() == '.')
        return std::nullopt;
    if (is_one_of(word, {"1-0", "1:0", "1-O"}))
        return GameResult::white_won;
    if (is_one_of(word, {"0-1", "0:1"}))
        return GameResult::black_won;
    if (is_one_of(word, {"1/2-1/2", "1/2", "1/2:1/2", "½-½", "½:½", "½", "0.5-0.5", "0,5-0,5"}))
        return GameResult::drawn;
    return word == "*" ? std::optional(GameResult::unfinished) : std::nullopt;
}

bool is_null_move(std::string_view move) {
    return !move.empty() && !parse_rank(move.back()) && move.back() != '.' &&
           is_one_of(move, {"--", "---", "----", "<>", "Z0", "z0", "0000", "@@@@", "null", "Null",
                            "NULL", "pass", "Pass"});
}

bool is_prose(std::string_view line) {
    if (line.starts_with("**"))
        return true;
    int moves = 0;
    int others = 0;
    bool has_number = false;
    for (const std::string& word : words_of_line(line.substr(0, line.find_first_of("{;([%")))) {
        const MovetextWord parts = split_movetext_word(word);
        const std::string_view move =
            word.ends_with(')') && is_digit(word.front()) ? "" : parts.move;
        has_number = has_number || !parts.number.empty();
        if (parse_result(word) || parse_castling(move) || !parse_patterns(move).empty() ||
            (has_number && (could_be_move(move) || is_null_move(move))))
            ++moves;
        else if (!move.empty())
            ++others;
    }
    return moves == 0 ? !trim(line).starts_with("1.") || others > 0 : others >= moves;
}

bool may_hold_moves(std::string_view line) {
    return std::ranges::any_of(words_of_line(line), [](const std::string& word) {
        return could_be_move(split_movetext_word(word).move);
    });
}

bool is_tag_line(std::string_view line) {
    line = trim(line);
    return line.starts_with('[') && line.ends_with("\"]") &&
           parse_tag(line.substr(1, line.find("\"]"))).has_value();
}

bool looks_like_pgn(std::string_view text) {
    text = trim(text);
    if (text.starts_with('['))
        return parse_tag(text.substr(1, text.find(']') - 1)).has_value();
    return text.starts_with("1.") &&
           could_be_move(split_movetext_word(split_first_word(text.substr(2)).first).move);
}

std::optional<PgnTag> parse_tag(std::string_view inside) {
    inside = trim(inside);
    const auto* const end = std::ranges::find_if_not(inside, [](char letter) {
        return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '-';
    });
    const std::string_view name(inside.begin(), end);
    std::string_view value = trim(inside.substr(name.size()));
    if (name.empty() || name.front() == '_' || name.front() == '-')
        return std::nullopt;
    if (value.size() >= 2 && value.front() == value.back() &&
        (value.front() == '"' || value.front() == '\''))
        return PgnTag{std::string(name),
                      printable(as_utf8(unescaped(value.substr(1, value.size() - 2))))};
    if (const std::string plain = with_plain_punctuation(inside); plain != inside)
        return parse_tag(plain);
    const bool is_bare =
        value.find('"') == std::string_view::npos && name.size() < inside.size() && is_space(*end);
    return is_bare ? std::optional(PgnTag{std::string(name), printable(value)}) : std::nullopt;
}

std::string tidy_comment(std::string_view text) {
    std::string tidy;
    for (const char letter : text)
        if (!is_space(letter) || (!tidy.empty() && tidy.back() != ' '))
            tidy += is_space(letter) ? ' ' : letter;
    return std::string(trim(printable(as_utf8(tidy))));
}

} // namespace heatmate
