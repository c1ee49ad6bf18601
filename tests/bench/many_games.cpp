// many-games COUNT < games.pgn: writes so many distinct games. The given ones come first, and then
// their openings again, played on by chance for as long as each game lasted.

#include "core/random.hpp"
#include "core/text.hpp"
#include "library/index/identity.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <iostream>
#include <iterator>
#include <sstream>
#include <unordered_set>

namespace {

using namespace heatmate;

PgnGame played_on(PgnGame game, Random& random) {
    constexpr std::size_t opening_plies = 12;
    std::vector<PgnMove> given = std::exchange(game.main_line.moves, {});
    Board board = *Board::from_setup(game.start);
    for (std::size_t ply = 0; ply < given.size() && has_legal_move(board); ++ply) {
        const Move move = ply < opening_plies ? *given[ply].move : random.pick(legal_moves(board));
        game.main_line.moves.push_back({move, play_as_san(board, move)});
    }
    if (const auto outcome = has_legal_move(board) ? std::nullopt : outcome_on(board))
        game.result = result_for(outcome->winner);
    return game;
}

} // namespace

int main(int count, char** words) {
    const auto wanted =
        static_cast<std::size_t>(count == 2 ? parse_integer(words[1]).value_or(0) : 0);
    const std::string given(std::istreambuf_iterator<char>(std::cin), {});
    std::unordered_set<std::uint64_t> written;
    Random random(Seed{1});
    for (int round = 0; written.size() < wanted && (round == 0 || !written.empty()); ++round) {
        std::istringstream input(given);
        PgnScanner scanner(input);
        for (auto text = scanner.next_game(); text && written.size() < wanted;
             text = scanner.next_game()) {
            const auto read = parse_game(*text);
            if (!read)
                continue;
            const PgnGame game = round == 0 ? *read : played_on(*read, random);
            const library::GameIdentity identity = library::identity_of(game, {});
            if (written.insert(identity.players_date_and_moves()).second)
                std::cout << to_pgn(game);
        }
    }
}
