#pragma once

#include "bots/book/book.hpp"
#include "cli/arguments.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "platform/console.hpp"
#include "storage/settings.hpp"

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace heatmate::cli {

/// A FILE of the command line, open to read. "-" is standard input.
struct InputFile {
    std::string name;
    std::unique_ptr<std::istream> stream;
    /// Zero if it is not known.
    std::uintmax_t size = 0;
};

InputFile open_input(const std::string& operand, platform::Console& console);

/// Fails if standard output, standard error or `--output` is a file that is read too, however
/// either is named, or a game that is being played.
void refuse_harmful_output(const Arguments& arguments, const platform::Console& console);

/// How files are to be read, by the flags and the settings.
Dialect chosen_dialect(const Arguments& arguments, const platform::Console& console);

/// The game of a file that `--game` names, or else its first.
PgnGame chosen_game(const std::string& operand, const Arguments& arguments,
                    platform::Console& console);

std::filesystem::path path_of(const std::string& operand, const platform::Console& console);

/// The book of `--book`, or null. One that cannot be used is reported, and play goes on.
std::shared_ptr<const Book> chosen_book(const Arguments& arguments, platform::Console& console);

/// The stored settings, with those of the flags over them. What is wrong in the file is reported.
Settings chosen_settings(const Arguments& arguments, platform::Console& console);

/// Writes a line to standard error, with the program's name.
void report(platform::Console& console, std::string_view message);

} // namespace heatmate::cli
