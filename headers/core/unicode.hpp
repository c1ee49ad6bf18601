#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// Takes the first character off a text that is not empty. A byte that is not UTF-8 is read as
/// Windows-1252, the usual superset of the Latin-1 that the PGN standard asks for.
char32_t take_character(std::string_view& text);

/// The length of the UTF-8 sequence that this byte would begin.
std::size_t utf8_length(char lead);

void append_utf8(std::string& text, char32_t character);

bool is_utf8(std::string_view text);

/// The text as it is if it is UTF-8, and else all of it read as Windows-1252.
std::string as_utf8(std::string_view text);

bool has_figurine(std::string_view text);

/// The bytes of the blank that a text begins with, if it does: also a no-break space, a byte order
/// mark or DOS's Ctrl-Z.
std::size_t blank_length(std::string_view text);

/// The text without such blanks at its ends.
std::string_view without_blanks(std::string_view text);

/// The text as valid UTF-8 on one line, with nothing left that a terminal would obey.
std::string printable(std::string_view text);

/// Turns what word processors and web pages put in place of ASCII back into it: no-break
/// spaces, dashes, curly quotes, the multiplication sign and chess figurines.
std::string with_plain_punctuation(std::string_view text);

/// The terminal columns that a character fills: 0, 1 or 2.
int display_width(char32_t character);
std::size_t display_width(std::string_view text);

/// The text within `width` columns, ending in "..." if it had to be cut.
std::string shortened(std::string_view text, std::size_t width);

/// The text, filled up with spaces to `width` columns.
std::string padded(std::string_view text, std::size_t width);

/// The same with the spaces in front.
std::string right_aligned(std::string_view text, std::size_t width);

/// The text broken at spaces into lines of `width` columns. Lines after the first keep its
/// indentation and add `hanging` spaces to it.
std::vector<std::string> wrapped(std::string_view text, std::size_t width, std::size_t hanging = 0);

} // namespace heatmate
