#include "engine/endings/mate_tables.hpp"
#include "engine/engine.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace heatmate::engine {

namespace {

using namespace engine;

std::optional<int> plies_to_mate(const Board& board) {
    const Position position(board.setup());
    return position.has_insufficient_material() ? std::nullopt
           : position.pieces().count() == 3
               ? MateTables::of_three_pieces().plies_to_mate(position)
               : MateTables::of_bishop_and_knight([] { return false; })->plies_to_mate(position);
}

/// What the entries after each legal move make of a position.
std::optional<int> one_ply_deeper(Board board, Color strong_side) {
    std::vector<std::optional<int>> results;
    for (const Move move : legal_moves(board)) {
        board.play(move);
        results.push_back(plies_to_mate(board));
        board.undo();
    }
    if (results.empty())
        return is_checkmate(board) ? std::optional(0) : std::nullopt;
    const auto length = [](std::optional<int> plies) { return plies.value_or(1000); };
    const auto best = board.side_to_move() == strong_side ? std::ranges::min(results, {}, length)
                                                          : std::ranges::max(results, {}, length);
    return best ? std::optional(*best + 1) : std::nullopt;
}

TEST_CASE("Every sampled entry follows from the entries one legal move later") {
    Random random(Seed{2});
    for (int checked = 0; checked < 6000;) {
        const Color strong_side = random.pick(both_colors);
        PositionSetup setup{.side_to_move = random.pick(both_colors)};
        setup.pieces[random.pick(all_squares)] =
            ColoredPiece{strong_side, random.pick(std::array{PieceKind::pawn, PieceKind::pawn,
                                                             PieceKind::rook, PieceKind::queen})};
        if (checked % 10 == 0) {
            setup.pieces = {};
            for (const PieceKind kind : {PieceKind::bishop, PieceKind::knight})
                setup.pieces[random.pick(all_squares)] = ColoredPiece{strong_side, kind};
        }
        for (const Color color : both_colors)
            setup.pieces[random.pick(all_squares)] = ColoredPiece{color, PieceKind::king};
        if (const auto board = Board::from_setup(setup); board && !outcome_on(*board).has_value()) {
            INFO(board->fen());
            REQUIRE(plies_to_mate(*board) == one_ply_deeper(*board, strong_side));
            ++checked;
        }
    }
}

TEST_CASE("The longest mates are the known ones: 10 moves with a queen and 16 with a rook") {
    for (const auto& [kind, known] :
         {std::pair(PieceKind::queen, 10), std::pair(PieceKind::rook, 16)}) {
        MateTable table(kind);
        while (!table.is_complete())
            table.add_round();
        int longest = 0;
        for (const Square king : all_squares)
            for (const Square piece : all_squares)
                for (const Square bare_king : all_squares)
                    longest = std::max(
                        longest,
                        table.moves_to_mate(Color::white, {king, piece}, bare_king).value_or(0));
        CHECK(longest == known);
    }
}

TEST_CASE("The search reports a table's mate or draw at once") {
    const auto score_of = [](const char* fen) {
        return Engine(Megabytes{1})
            .search(Game(board_from(fen)).line(), {.depth = 1})
            .lines.front()
            .score;
    };
    CHECK(score_of("8/8/8/8/8/4k3/4P3/4K3 w") == Score());
    CHECK(score_of("4k3/8/4K3/4P3/8/8/8/8 b").is_mated());
    CHECK(score_of("k7/8/2K5/8/8/8/8/7R w") == Score::mating_in(2));
    // One of the longest mates with bishop and knight.
    CHECK(score_of("8/8/7N/8/8/8/8/K1k1B3 w") == Score::mating_in(33));
}

} // namespace

} // namespace heatmate::engine
