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

/// The parts between the separators, empty ones too.
std::vector<std::string> split(std::string_view text, char separator);

/// The words between runs of white space.
std::vector<std::string> split_words(std::string_view text);

/// The first word, and the trimmed rest.
std::pair<std::string_view, std::string_view> split_first_word(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& parts, std::string_view conjunction = "and");

/// "1 move", "2 moves".
std::string counted(std::int64_t count, std::string_view noun);
/// "1 loss", "2 losses".
std::string counted(std::int64_t count, std::string_view one, std::string_view many);

/// Someone's text inside a message: in quotes, printable, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// Reads a whole number and nothing else. One too large for 64 bits becomes the nearest that fits.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Reads a whole number within a range, both ends included.
std::optional<int> parse_in_range(std::string_view text, int lowest, int highest);

/// Reads a number such as "-0.5", with a point or a comma.
std::optional<double> parse_decimal(std::string_view text);

/// "07".
std::string two_digits(std::int64_t number);
std::string with_decimals(double value, int decimals);

/// The same, with a plus sign unless the number is negative.
std::string with_sign(double value, int decimals);

/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& candidates);

} // namespace heatmate
