#include "core/text.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <iomanip>
#include <limits>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace heatmate {

namespace {

/// The insertions, deletions, replacements and swaps of neighbours that turn one word into another.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t row = 0; row <= from.size(); ++row) {
        for (std::size_t column = 0; column <= to.size(); ++column) {
            std::size_t& best = cost[row][column];
            if (row == 0 || column == 0) {
                best = row + column;
                continue;
            }
            const std::size_t replacement = from[row - 1] == to[column - 1] ? 0 : 1;
            best = std::min({cost[row - 1][column] + 1, cost[row][column - 1] + 1,
                             cost[row - 1][column - 1] + replacement});
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
                from[row - 2] == to[column - 1])
                best = std::min(best, cost[row - 2][column - 2] + 1);
        }
    }
    return cost.back().back();
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (is_upper(letter))
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string capitalized(std::string text) {
    if (!text.empty() && is_lower(text.front()))
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator)
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

std::pair<std::string_view, std::string_view> split_first_word(std::string_view text) {
    text = trim(text);
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if(text, is_space) - text.begin());
    return {text.substr(0, length), trim(text.substr(length))};
}

std::vector<std::string> split_words(std::string_view text) {
    std::vector<std::string> words;
    for (text = trim(text); !text.empty();) {
        const auto [word, rest] = split_first_word(text);
        words.emplace_back(word);
        text = rest;
    }
    return words;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != &parts.front())
            text += separator;
        text += part;
    }
    return text;
}

std::string listed(const std::vector<std::string>& parts, std::string_view conjunction) {
    if (parts.size() < 2)
        return join(parts, "");
    return join({parts.begin(), parts.end() - 1}, ", ") + " " + std::string(conjunction) + " " +
           parts.back();
}

std::string counted(std::int64_t count, std::string_view noun) {
    return counted(count, noun, std::string(noun) + "s");
}

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return std::to_string(count) + " " + std::string(count == 1 ? one : many);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    return '"' + shortened(printable(text.substr(0, 4 * longest + 4)), longest) + '"';
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.size() > 1 && text.front() == '+' && is_digit(text[1]))
        text.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return std::numeric_limits<std::int64_t>::max() * (text.front() == '-' ? -1 : 1);
    return value;
}

std::optional<int> parse_in_range(std::string_view text, int lowest, int highest) {
    const auto value = parse_integer(text);
    if (!value || *value < lowest || *value > highest)
        return std::nullopt;
    return static_cast<int>(*value);
}

std::optional<double> parse_decimal(std::string_view text) {
    const std::string plain = replace_all(text, ",", ".");
    if (plain.empty() || plain.find_first_not_of("+-.0123456789") != std::string::npos)
        return std::nullopt;
    char* end = nullptr;
    const double value = std::strtod(plain.c_str(), &end);
    if (*end != '\0' || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string two_digits(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

std::string with_decimals(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view group = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = bits << 8 | (index < group.size() ? static_cast<std::uint8_t>(group[index]) : 0);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
    }
    return text;
}

std::string with_sign(double value, int decimals) {
    return (value < 0 ? "-" : "+") + with_decimals(std::abs(value), decimals);
}

std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& candidates) {
    std::optional<std::string> nearest;
    std::size_t too_far = word.size() <= 4 ? 2 : 3;
    for (const std::string& candidate : candidates) {
        if (word.size() >= candidate.size() + too_far)
            continue;
        const bool is_abbreviation = word.size() >= 3 && candidate.starts_with(word);
        const std::size_t slips = is_abbreviation ? 1 : edit_distance(word, candidate);
        if (slips < too_far) {
            nearest = candidate;
            too_far = slips;
        }
    }
    return nearest;
}

} // namespace heatmate
