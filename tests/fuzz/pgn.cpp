#include "support/pgn.hpp"

#include "fuzz/fuzzing.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "storage/stored_game.hpp"
#include "support/saved_games.hpp"

#include <sstream>
#include <string>
#include <string_view>

namespace heatmate {

/// Whatever is read must be written as clean text that reads back the same.
void fuzz(std::string_view bytes) {
    std::istringstream input{std::string(bytes)};
    PgnScanner scanner(input);
    while (const auto scanned = scanner.next_game()) {
        const auto game = parse_game(*scanned);
        const std::string text = game ? to_pgn(*game) : game.error().message("file");
        require(is_safe_for_a_terminal(text));
        if (!game)
            continue;
        const auto again = parse_first_game(text);
        require(again && again->moves() == game->moves() && again->start == game->start &&
                again->result == game->result);
        if (const auto stored = from_record(*game))
            require(to_saved_pgn(*stored).moves() == game->moves());
    }
}

} // namespace heatmate
