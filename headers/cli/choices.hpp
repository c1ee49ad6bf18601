#pragma once

#include "bots/book/book.hpp"
#include "cli/arguments.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/settings.hpp"

#include <memory>
#include <string>

namespace heatmate::cli {

// Values that come from the command-line flags combined with the settings file.

/// The options for parsing PGN (piece letters and variant), from the flags and the settings.
PgnReadOptions chosen_pgn_options(const CommandLine& arguments, const platform::Console& console);

/// The start position that the command line selects. Warns if its FEN claims impossible castling
/// rights.
Board chosen_board(const CommandLine& arguments, platform::Console& console);

/// Reads the game that `--game` selects from a PGN file; by default the first game.
PgnGame chosen_game(const std::string& operand, const CommandLine& arguments,
                    platform::Console& console);

/// The opening book named by `--book`, or null. An unusable book gives a warning, and play goes on
/// without it.
std::shared_ptr<const Book> chosen_book(const CommandLine& arguments, platform::Console& console);

/// The saved settings, overridden by command-line flags. Warns about bad lines in the settings
/// file.
Settings chosen_settings(const CommandLine& arguments, platform::Console& console);

/// Opens the tablebases of some settings. A bad folder gives a warning, and the work goes on
/// without them.
void use_chosen_tablebases(const Settings& settings, platform::Console& console);

/// The saved settings alone, without flags and without warnings about bad lines in the settings
/// file.
Settings stored_settings(const platform::Console& console);

} // namespace heatmate::cli
