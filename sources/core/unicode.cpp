#include "core/unicode.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

struct CharacterRange {
    char32_t first;
    char32_t last;
};

constexpr bool is_within(char32_t character, std::initializer_list<CharacterRange> ranges) {
    return std::ranges::any_of(ranges, [&](CharacterRange range) {
        return character >= range.first && character <= range.last;
    });
}

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

std::optional<char32_t> decode_utf8(std::string_view text) {
    constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
    const std::size_t length = utf8_length(text.front());
    if (length == 1 || text.size() < length)
        return std::nullopt;
    char32_t character = static_cast<unsigned char>(text.front()) & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80)
            return std::nullopt;
        character = character << 6 | (byte & 0x3F);
    }
    if (!is_within(character, {{smallest_of_length[length], 0x10FFFF}}) ||
        is_within(character, {{0xD800, 0xDFFF}}))
        return std::nullopt;
    return character;
}

/// Control codes, and the marks that make a terminal reorder or break a line.
bool is_control(char32_t character) {
    return is_within(character, {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}});
}

std::optional<std::string_view> plain_form(char32_t character) {
    if (is_within(character, {{0xA0, 0xA0}, {0x2000, 0x200A}, {0x202F, 0x202F}, {0x3000, 0x3000}}))
        return " ";
    if (is_within(character,
                  {{0x200B, 0x200F}, {0x2060, 0x2060}, {0xFE0E, 0xFE0F}, {0xFEFF, 0xFEFF}}))
        return "";
    if (is_within(character, {{0x2010, 0x2015}, {0x2212, 0x2212}}))
        return "-";
    if (is_within(character, {{U'♔', U'♟'}}))
        return std::string_view("KQRBNP").substr((character - U'♔') % 6, 1);
    switch (character) {
    case U'×': return "x";
    case U'…': return "...";
    case U'½': return "1/2";
    case U'†': return "+";
    case U'‘':
    case U'’': return "'";
    case U'“':
    case U'”':
    case U'„': return "\"";
    default: return std::nullopt;
    }
}

std::string spaces_to_fill(std::string_view text, std::size_t width) {
    std::string spaces(width - std::min(width, display_width(text)), ' ');
    return spaces;
}

/// Nearly all text is plain ASCII, in which each byte fills one column.
bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

} // namespace

std::size_t utf8_length(char lead) {
    const int ones = std::countl_zero(static_cast<unsigned char>(~lead));
    return ones >= 2 && ones <= 4 ? ones : 1;
}

char32_t take_character(std::string_view& text) {
    const auto decoded = decode_utf8(text);
    const char32_t character =
        decoded ? *decoded : from_windows_1252(static_cast<unsigned char>(text.front()));
    text.remove_prefix(decoded ? utf8_length(text.front()) : 1);
    return character;
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int followers = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80 >> followers | character >> (6 * followers));
    for (int follower = followers - 1; follower >= 0; --follower)
        text += static_cast<char>(0x80 | (character >> (6 * follower) & 0x3F));
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text,
                               [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool is_utf8(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(utf8_length(text.front())))
        if (static_cast<unsigned char>(text.front()) >= 0x80 && !decode_utf8(text))
            return false;
    return true;
}

std::string as_utf8(std::string_view text) {
    if (is_utf8(text))
        return std::string(text);
    std::string result;
    for (const char byte : text)
        append_utf8(result, from_windows_1252(static_cast<unsigned char>(byte)));
    return result;
}

bool has_figurine(std::string_view text) {
    while (!text.empty())
        if (is_within(take_character(text), {{U'♔', U'♟'}}))
            return true;
    return false;
}

std::size_t blank_length(std::string_view text) {
    if (text.empty() || static_cast<unsigned char>(text.front()) < 0x80)
        return !text.empty() && (is_space(text.front()) || text.front() == '\x1A') ? 1 : 0;
    std::string_view rest = text;
    const auto plain = plain_form(take_character(rest));
    return plain && trim(*plain).empty() ? text.size() - rest.size() : 0;
}

std::string_view without_blanks(std::string_view text) {
    while (const std::size_t length = blank_length(text))
        text.remove_prefix(length);
    std::size_t end = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const bool is_blank = blank_length(rest) > 0;
        take_character(rest);
        end = is_blank ? end : text.size() - rest.size();
    }
    return text.substr(0, end);
}

std::vector<std::string> printable_lines(std::string_view text) {
    std::vector<std::string> lines = split(trim(text), '\n');
    for (std::string& line : lines)
        line = printable(line);
    return lines;
}

std::string printable(std::string_view text) {
    if (is_plain_ascii(text))
        return std::string(text);
    std::string result;
    while (!text.empty()) {
        const bool is_white_space = is_space(text.front());
        const char32_t character = take_character(text);
        append_utf8(result, is_white_space ? U' ' : is_control(character) ? U'?' : character);
    }
    return result;
}

std::string with_plain_punctuation(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (const auto plain = plain_form(character))
            result += *plain;
        else
            append_utf8(result, character);
    }
    return result;
}

int display_width(char32_t character) {
    if (is_within(character,
                  {{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}}))
        return 0;
    const bool is_wide = is_within(character, {{0x1100, 0x115F},
                                               {0x2E80, 0xA4CF},
                                               {0xAC00, 0xD7A3},
                                               {0xF900, 0xFAFF},
                                               {0xFF00, 0xFF60},
                                               {0x1F300, 0x1FAFF},
                                               {0x20000, 0x3FFFD}});
    return is_wide ? 2 : 1;
}

std::size_t display_width(std::string_view text) {
    if (is_plain_ascii(text))
        return text.size();
    std::size_t width = 0;
    while (!text.empty())
        width += display_width(take_character(text));
    return width;
}

std::string shortened(std::string_view text, std::size_t width) {
    constexpr std::string_view ellipsis = "...";
    if (display_width(text) <= width)
        return std::string(text);
    std::string result;
    for (std::size_t used = ellipsis.size(); !text.empty();) {
        const char32_t character = take_character(text);
        used += display_width(character);
        if (used > width)
            break;
        append_utf8(result, character);
    }
    return result.append(ellipsis);
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text) + spaces_to_fill(text, width);
}

std::string right_aligned(std::string_view text, std::size_t width) {
    return spaces_to_fill(text, width).append(text);
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width, std::size_t hanging) {
    if (display_width(text) <= width)
        return {std::string(text)};
    const std::size_t indent = std::min(text.find_first_not_of(' '), width / 2);
    std::vector<std::string> lines;
    for (const std::string& word : split_words(text)) {
        if (lines.empty())
            lines.push_back(std::string(indent, ' ') + word);
        else if (display_width(lines.back()) + 1 + display_width(word) > width)
            lines.push_back(std::string(indent + hanging, ' ') + word);
        else
            lines.back() += " " + word;
    }
    return lines;
}

} // namespace heatmate
