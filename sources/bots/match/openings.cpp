#include "bots/match/openings.hpp"

#include "bots/book/opening_book.hpp"
#include "bots/heatmap/heatmap_bot.hpp"
#include "core/text.hpp"
#include "notation/fen_reader.hpp"
#include "notation/pgn/parser.hpp"

#include <algorithm>
#include <sstream>

namespace heatmate {

namespace {

Expected<std::vector<GameLine>> openings_of_pgn(std::istream& input, const std::string& name,
                                                const PgnReadOptions& pgn_options,
                                                std::vector<std::string>& warnings) {
    std::vector<GameLine> openings;
    PgnScanner scanner(input, PgnScanner::ScanDepth::main_lines);
    while (const auto scanned = scanner.next_game()) {
        const auto read = read_game(*scanned, pgn_options);
        if (!read)
            return Error{read.error().message(name)};
        openings.push_back({read->game.start, read->game.moves()});
        if (game_along(openings.back()).outcome())
            return Error{
                PgnError{scanned->first_line, scanned->number, "", "the game is over at its end"}
                    .message(name)};
        for (const PgnError& warning : read->warnings)
            if (warning.cause != not_utf8)
                warnings.push_back(warning.message(name));
    }
    return openings;
}

Expected<std::vector<GameLine>> openings_of_fens(const std::vector<std::string>& lines,
                                                 const std::string& name, Variant variant) {
    std::vector<GameLine> openings;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].empty() || lines[index].starts_with('#'))
            continue;
        const auto board = Board::from_fen(lines[index], variant_of_fen(lines[index], variant));
        if (!board || outcome_on(*board))
            return Error{name + ":" + std::to_string(index + 1) + ": " +
                         (board ? "the game is over in this position" : board.error().message)};
        openings.push_back({board->setup(), {}});
    }
    return openings;
}

} // namespace

Expected<std::vector<GameLine>> read_openings(std::istream& input, const std::string& name,
                                              const PgnReadOptions& pgn_options,
                                              std::vector<std::string>& warnings) {
    const std::vector<std::string> lines = lines_of(input);
    if (input.bad())
        return Error{"cannot read " + name + " to its end"};
    const auto first = std::ranges::find_if(lines, [](const std::string& line) {
        return line.starts_with('[') || line.starts_with("1.") || std::ranges::count(line, '/') > 3;
    });
    const bool is_pgn =
        first != lines.end() && (first->starts_with('[') || first->starts_with("1."));
    std::istringstream text(is_pgn ? join(lines, "\n") : "");
    auto openings = is_pgn ? openings_of_pgn(text, name, pgn_options, warnings)
                           : openings_of_fens(lines, name, pgn_options.variant);
    if (openings && openings->empty())
        return Error{name + " holds no position"};
    return openings;
}

std::vector<GameLine> chess960_openings(Random& random) {
    std::vector<GameLine> openings;
    openings.reserve(chess960_starts);
    for (int number = 0; number < chess960_starts; ++number)
        openings.push_back({chess960_setup(number), {}});
    random.shuffle(openings);
    return openings;
}

std::vector<GameLine> book_openings(Random& random) {
    constexpr std::size_t shortest_line = 4;
    std::vector<GameLine> openings;
    for (const Opening& opening : OpeningBook::shared()->openings())
        if (opening.moves.size() >= shortest_line)
            openings.push_back({standard_setup(), opening.moves});
    random.shuffle(openings);
    return openings;
}

GameLine with_more_moves(const GameLine& line, Seed seed) {
    constexpr int added_plies = 4;
    HeatmapBot bot(seed);
    Game game = game_along(line);
    for (int ply = 0; ply < added_plies && !game.outcome(); ++ply)
        game.play(*bot.choose_move(game, {}));
    return game.outcome() ? line : game.line();
}

} // namespace heatmate
