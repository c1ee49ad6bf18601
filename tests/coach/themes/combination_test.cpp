#include "coach/themes/combination.hpp"
#include "coach/wording/narrator.hpp"
#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

Combination combination_of(const Board& board, const char* line) {
    return combination_in(board, game_of(line, board).line().moves);
}

std::string themes_in(const Board& board, const char* line) {
    std::vector<std::string> codes;
    for (const ThemeMatch& finding : combination_of(board, line).matches)
        codes.push_back(code_of(finding.theme));
    return join(codes, " ");
}

std::string words_for(const Board& board, const char* line) {
    const ThemeMatch chief = combination_of(board, line).matches.at(0);
    const MoveList moves = game_of(line, board).line().moves;
    return Narrator(board)
        .theme(board_along(board, moves, chief.ply), moves[chief.ply], chief)
        .written();
}

TEST_CASE("A piece hangs if it can be taken at a profit") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . . . p
        . . . p . . . .
        . . . . r . . .
        . . . . . . . .
        . . . . . . . .
        . B . . . . . P
        . . . . . . K .)");
    CHECK(themes_in(board, "Bxe5 dxe5 Kf2") == "hangingPiece");
    CHECK(words_for(board, "Bxe5 dxe5 Kf2") == "takes the rook on e5");
    CHECK(themes_in(board, "Bd4 Re4").empty());
}

TEST_CASE("A pawn forks too, but only a line that collects proves it") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . . . .
        . . n . r . . .
        . . . . . . . .
        . . P P . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "d5 Rd6 dxc6 Rxc6 Kf2") == "fork");
    CHECK(words_for(board, "d5 Rd6 dxc6 Rxc6 Kf2") == "forks the rook on e6 and the knight on c6");
    CHECK(themes_in(board, "d5 Re1+ Kf2 Re8 Kf3 Ne5+").empty());
}

TEST_CASE("A quiet move can fork two pawns") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . p . . . . . k
        . . . . . . . .
        . . . p . . . .
        . . . . . . . .
        . . . . Q . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(words_for(board, "Qb3 b6 Qxd5 Kg6") == "forks the pawn on b7 and the pawn on d5");
}

TEST_CASE("A threat of mate can be one prong of a fork") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        n . . . . . . .
        . . . . . . . .
        . . . . . P P P
        . Q . . . . K .)");
    CHECK(themes_in(board, "Qb5 h6 Qxa4 Kh7") == "fork");
    CHECK(words_for(board, "Qb5 h6 Qxa4 Kh7") ==
          "attacks the knight on a4 and threatens mate at once");
}

TEST_CASE("A pinned piece cannot flee from a pawn") {
    const Board board = drawn_board(R"(
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . n . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . P . .
        . . . . R . K .)");
    CHECK(themes_in(board, "f4 Kd7 fxe5 Ke6") == "pin");
    CHECK(words_for(board, "f4 Kd7 fxe5 Ke6") ==
          "attacks the knight on e5 while it is pinned to the king");
}

TEST_CASE("A pinned piece is no defender") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . p . .
        . . . . . . n .
        . . . . . . . .
        . . . . . . . .
        . B . . . . Q .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Qxg6+ Kf8") == "pin hangingPiece");
    CHECK(words_for(board, "Qxg6+ Kf8") == "uses the pin of the pawn on f7 to the king");
}

TEST_CASE("A skewer wins what stands behind") {
    const Board board = drawn_board(R"(
        . . . . q . . .
        . . . . . . . .
        . . . . k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . K . .
        R . . . . . . .)");
    CHECK(themes_in(board, "Re1+ Kd5 Rxe8 Kd4") == "skewer");
    CHECK(words_for(board, "Re1+ Kd5 Rxe8 Kd4") == "skewers the king and the queen behind it");
}

TEST_CASE("A discovered attack opens a line with a threat of its own") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . q . . . p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . B . . . .
        . . . . . . . .
        . . . R . . K .)");
    CHECK(themes_in(board, "Bxh7+ Kf8 Rxd7 Ke8") == "discoveredAttack");
    CHECK(words_for(board, "Bxh7+ Kf8 Rxd7 Ke8") == "uncovers the rook on d1 against the queen");
}

TEST_CASE("The piece that steps aside may be the one that collects") {
    const Board board = drawn_board(R"(
        . . r . . . . .
        . . . . . . k .
        . . . . . . . .
        . . . q . . . .
        . . . . . . . .
        . . . B . . . .
        . . . . K . . .
        . . . R . . . .)");
    CHECK(words_for(board, "Ba6 Qf7 Bxc8 Kg6") == "uncovers the rook on d1 against the queen");
}

TEST_CASE("In a double check only the king may move") {
    const Board board = drawn_board(R"(
        r n b k . b . r
        p p . . . p p p
        . . p . . . . .
        . . . . q . . .
        . . . . n . . .
        . . . . . . . .
        P P P B . P P P
        . . K R . B N R)");
    CHECK(themes_in(board, "Bg5+ Kc7 Bd8#") == "mate doubleCheck discoveredAttack");
}

TEST_CASE("A trapped piece has no safe square") {
    const Board board = drawn_board(R"(
        . . . . . . . k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . P . . . . . .
        b . P . . . . .
        . . K . . . . .)");
    CHECK(themes_in(board, "Kb2 Kg7 Kxa2 Kg6") == "trappedPiece");
    CHECK(words_for(board, "Kb2 Kg7 Kxa2 Kg6") == "traps the bishop on a2");
}

TEST_CASE("A deflection draws a defender away") {
    const Board board = drawn_board(R"(
        . . . q k . . .
        . . . . . p . .
        . . . . . . . .
        . . . . . . . .
        . . B . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . Q . . K .)");
    CHECK(themes_in(board, "Bxf7+ Kxf7 Qxd8 Kg6") == "deflection");
    CHECK(words_for(board, "Bxf7+ Kxf7 Qxd8 Kg6") == "draws the king away from d8");
}

TEST_CASE("A piece that only stood in the way can be drawn off too") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . p . . . . . k
        . . n . . . . .
        . . . . b . . .
        . . . . . . . .
        . . . . . . . .
        . B . . . . B .
        . . . . . . K .)");
    CHECK(words_for(board, "Bxe5 Nxe5 Bxb7 Kg6") == "draws the knight on c6 away from b7");
}

TEST_CASE("A decoy lures the king into a fork") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . . . .
        . . . q . . . .
        . . . . N . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K R)");
    CHECK(themes_in(board, "Rh8+ Kxh8 Nf7+ Kg7 Nxd6 Kf6") == "attraction fork");
    CHECK(words_for(board, "Rh8+ Kxh8 Nf7+ Kg7 Nxd6 Kf6") == "lures the king to h8");
}

TEST_CASE("What a captured defender guarded falls next") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . . p .
        . . . . . n . .
        . . . b . . B .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . R . . K .)");
    CHECK(themes_in(board, "Bxf6 gxf6 Rxd5 Kf7") == "capturingDefender");
    CHECK(words_for(board, "Bxf6 gxf6 Rxd5 Kf7") == "removes the knight on f6, a guard of d5");
}

TEST_CASE("A pawn that cannot be stopped promotes") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . . . . . . .
        P . . . . . k .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "a7 Kf6 a8=Q Ke5") == "promotion");
    CHECK(words_for(board, "a7 Kf6 a8=Q Ke5") == "promotes");
}

TEST_CASE("An in-between move comes before taking back") {
    const Board board = game_of("Bxc3", drawn_board(R"(
        . . . q k . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . b . . . . . .
        . . N . . . . .
        . P . . . . . .
        . . . Q . . K .)",
                                                    "b"))
                            .board();
    CHECK(themes_in(board, "Qxd8+ Kxd8 bxc3 Kd7") == "intermezzo");
    CHECK(themes_in(board, "bxc3 Qe7+") == "hangingPiece");
}

TEST_CASE("Its own pawns shut a king in on the back rank") {
    const Board board = drawn_board(R"(
        . . . . . . k .
        . . . . . p p p
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . R . . K .)");
    CHECK(themes_in(board, "Rd8#") == "backRankMate");
}

TEST_CASE("A knight smothers a king") {
    const Board board = drawn_board(R"(
        . . . . . . r k
        . . . . . . p p
        . . . . . . . .
        . . . . . . N .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Nf7#") == "smotheredMate");
}

TEST_CASE("A rook and a knight give the Arabian mate") {
    const Board board = drawn_board(R"(
        . . . . . . . k
        . R . . . . . .
        . . . . . N . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Rh7#") == "arabianMate");
}

TEST_CASE("Anastasia's mate is on the edge") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . . . N . p k
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        R . . . . . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Rh3#") == "anastasiaMate");
}

TEST_CASE("The hook mate is a chain of rook, knight and pawn") {
    const Board board = drawn_board(R"(
        R . . . . . . .
        . . . . k p . .
        . . . . . N . .
        . . . . P . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Re8#") == "hookMate");
}

TEST_CASE("The dovetail mate leaves a king only its own pieces") {
    const Board board = drawn_board(R"(
        . . . . . . . .
        . . . . . . . .
        . . . . p . . .
        . . . p k . . .
        . . . . . . . Q
        . . . . . . P .
        . . . . . . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Qf4#") == "dovetailMate");
}

TEST_CASE("In Boden's mate two diagonals cross") {
    const Board board = drawn_board(R"(
        . . k r . . . .
        . . . p . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . B . .
        . . . . . . . .
        . . . . B . . .
        . . . . . . K .)");
    CHECK(themes_in(board, "Ba6#") == "bodenMate");
}

TEST_CASE("In random play, every finding points at pieces, and a line that wins nothing has none") {
    Random random(Seed{18});
    int matches = 0;
    for (const Board& start : varied_starts()) {
        const MoveList moves = random_game(random, 120, start).line().moves;
        Board board = start;
        for (std::size_t ply = 0; ply < moves.size(); board.play(moves[ply++])) {
            const auto line =
                std::span(moves).subspan(ply, std::min<std::size_t>(7, moves.size() - ply));
            const Combination combination = combination_in(board, line);
            REQUIRE(combination.plies <= line.size());
            REQUIRE((combination.plies % 2 == 1 || combination.matches.empty()));
            for (const ThemeMatch& finding : combination.matches) {
                ++matches;
                const Board before = board_along(board, line, finding.ply);
                REQUIRE(std::ranges::all_of(finding.pieces, [&](PlacedPiece piece) {
                    return before.holds(piece.square, piece.piece) ||
                           board_after(before, line[finding.ply]).holds(piece.square, piece.piece);
                }));
            }
        }
    }
    CHECK(matches > 20);
}

} // namespace

} // namespace heatmate::coach
