#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// Decodes and removes the first character of a text, which must not be empty. A byte that is not
/// valid UTF-8 is read as Windows-1252, the usual superset of the Latin-1 that the PGN standard
/// asks for.
char32_t take_character(std::string_view& text);

/// The length in bytes of the UTF-8 sequence that begins with the byte `lead`.
std::size_t utf8_length(char lead);

void append_utf8(std::string& text, char32_t character);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

/// Converts a text to UTF-8. Valid UTF-8 is returned unchanged; any other text is read entirely as
/// Windows-1252.
std::string as_utf8(std::string_view text);

bool has_figurine(std::string_view text);

/// The length in bytes of the blank character at the start of a text, or 0 if there is none. Blanks
/// are white space, the no-break space, the byte order mark and DOS's Ctrl-Z.
std::size_t blank_length(std::string_view text);

/// Trims a text of white space, no-break spaces, byte order marks and Ctrl-Z at both ends.
std::string_view without_blanks(std::string_view text);

/// Makes a text safe to print: valid UTF-8 on one line, without terminal control characters.
std::string printable(std::string_view text);
/// The lines of a text, each made printable.
std::vector<std::string> printable_lines(std::string_view text);

/// Replaces the typographic characters of word processors and web pages with ASCII: no-break
/// spaces, dashes, curly quotes, the multiplication sign and chess figurines.
std::string with_plain_punctuation(std::string_view text);

/// The terminal columns that a character fills: 0, 1 or 2.
int display_width(char32_t character);
std::size_t display_width(std::string_view text);

/// Truncates a text to `width` terminal columns, ending it in "..." if it had to be cut.
std::string shortened(std::string_view text, std::size_t width);

/// Pads a text on the right with spaces to `width` terminal columns.
std::string padded(std::string_view text, std::size_t width);

/// Pads a text on the left with spaces to `width` terminal columns.
std::string right_aligned(std::string_view text, std::size_t width);

/// Word-wraps a text into lines of `width` columns. Lines after the first keep the text's
/// indentation and add `hanging` spaces to it.
std::vector<std::string> wrapped(std::string_view text, std::size_t width, std::size_t hanging = 0);

} // namespace heatmate
