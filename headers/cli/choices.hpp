#pragma once

#include "bots/book/book.hpp"
#include "cli/arguments.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/settings.hpp"

#include <memory>
#include <string>

namespace heatmate::cli {

// What the flags and the settings choose together.

/// How files are to be read, by the flags and the settings.
PgnOptions chosen_pgn_options(const Arguments& arguments, const platform::Console& console);

/// The position of `Arguments::board`. Castling rights that its FEN cannot have are reported.
Board chosen_board(const Arguments& arguments, platform::Console& console);

/// The game of a file that `--game` names, or else its first.
PgnGame chosen_game(const std::string& operand, const Arguments& arguments,
                    platform::Console& console);

/// The book of `--book`, or null. One that cannot be used is reported, and play goes on.
std::shared_ptr<const Book> chosen_book(const Arguments& arguments, platform::Console& console);

/// The stored settings, with those of the flags over them. What is wrong in the file is reported.
Settings chosen_settings(const Arguments& arguments, platform::Console& console);

/// Those of the file alone, without a word about what is wrong in it.
Settings stored_settings(const platform::Console& console);

} // namespace heatmate::cli
