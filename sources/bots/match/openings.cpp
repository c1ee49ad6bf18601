#include "bots/match/openings.hpp"

#include "bots/book/opening_book.hpp"
#include "bots/heatmap/heatmap_bot.hpp"
#include "core/text.hpp"
#include "notation/pgn/parser.hpp"

#include <algorithm>
#include <sstream>

namespace heatmate {

namespace {

Expected<std::vector<GameLine>> openings_of_pgn(std::istream& input, const std::string& name,
                                                Variant variant) {
    std::vector<GameLine> openings;
    PgnScanner scanner(input);
    while (const auto scanned = scanner.next_game()) {
        const auto record = parse_game(*scanned, variant);
        if (!record)
            return Error{record.error().message(name)};
        openings.push_back({record->start, record->moves()});
    }
    return openings;
}

Expected<std::vector<GameLine>> openings_of_fens(const std::vector<std::string>& lines,
                                                 const std::string& name, Variant variant) {
    std::vector<GameLine> openings;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].empty() || lines[index].starts_with('#'))
            continue;
        const auto board = Board::from_fen(lines[index], variant);
        if (!board || outcome_on(*board))
            return Error{name + ":" + std::to_string(index + 1) + ": " +
                         (board ? "the game is over in this position" : board.error().message)};
        openings.push_back({board->setup(), {}});
    }
    return openings;
}

} // namespace

Expected<std::vector<GameLine>> read_openings(std::istream& input, const std::string& name) {
    return read_openings(input, name, Variant::standard);
}

Expected<std::vector<GameLine>> read_openings(std::istream& input, const std::string& name,
                                              Variant variant) {
    const std::vector<std::string> lines = lines_of(input);
    const auto first = std::ranges::find_if(lines, [](const std::string& line) {
        return line.starts_with('[') || line.starts_with("1.") || std::ranges::count(line, '/') > 3;
    });
    const bool is_pgn =
        first != lines.end() && (first->starts_with('[') || first->starts_with("1."));
    std::istringstream text(is_pgn ? join(lines, "\n") : "");
    auto openings =
        is_pgn ? openings_of_pgn(text, name, variant) : openings_of_fens(lines, name, variant);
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

std::vector<GameLine> varied_openings(std::size_t count, Random& random) {
    constexpr std::size_t shortest_line = 4;
    constexpr int added_plies = 4;
    std::vector<Opening> lines = OpeningBook::shared()->openings();
    std::erase_if(lines,
                  [](const Opening& opening) { return opening.moves.size() < shortest_line; });
    random.shuffle(lines);
    HeatmapBot bot(random.next_seed());
    std::vector<GameLine> openings;
    while (openings.size() < count) {
        Game game;
        for (const Move move : lines[openings.size() % lines.size()].moves)
            game.play(move);
        for (int ply = 0; ply < added_plies && openings.size() >= lines.size() && !game.outcome();
             ++ply)
            game.play(*bot.choose_move(game, {}));
        openings.push_back(game.line());
    }
    return openings;
}

} // namespace heatmate
