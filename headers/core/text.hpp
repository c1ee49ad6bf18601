#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

constexpr bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}
constexpr bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
constexpr bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}
constexpr bool is_letter(char letter) {
    return is_upper(letter) || is_lower(letter);
}
constexpr bool is_space(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    for (const std::string_view other : words)
        if (word.size() == other.size() && (word.empty() || word.front() == other.front()) &&
            word == other)
            return true;
    return false;
}

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
std::string capitalized(std::string text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Splits a text at each separator. Empty parts are kept.
std::vector<std::string> split(std::string_view text, char separator);

/// Splits a text into words at runs of white space.
std::vector<std::string> split_words(std::string_view text);

/// Splits a text into its first word and the trimmed rest.
std::pair<std::string_view, std::string_view> split_first_word(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Joins items as an English list: "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");

/// A count with its noun in the singular or plural: "1 move", "2 moves".
std::string counted(std::int64_t count, std::string_view noun);
/// A count with a noun whose plural is irregular: "1 loss", "2 losses".
std::string counted(std::int64_t count, std::string_view one, std::string_view many);

/// Prepares user input for a message: puts it in quotes, makes it printable, and shortens it if it
/// is long.
std::string in_quotes(std::string_view text);

/// Parses a text that is an integer and nothing else. A value too large for 64 bits is clamped.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Parses an integer that must lie between `lowest` and `highest`, both included.
std::optional<int> parse_in_range(std::string_view text, int lowest, int highest);

/// Parses a decimal number such as "-0.5", written with a decimal point or a decimal comma.
std::optional<double> parse_decimal(std::string_view text);

/// Formats a number with a leading zero if it has one digit: "07".
std::string two_digits(std::int64_t number);
std::string with_decimals(double value, int decimals);

/// Formats a number with `decimals` decimal places, and with a plus sign unless it is negative.
std::string with_sign(double value, int decimals);

/// Encodes bytes in the letters and digits of Base64 (RFC 4648).
std::string to_base64(std::string_view bytes);

/// Suggests a spelling correction: the candidate closest to `word` by edit distance, if any is
/// close.
std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& candidates);

} // namespace heatmate
