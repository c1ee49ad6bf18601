#include "engine/engine.hpp"
#include "engine/evaluation.hpp"
#include "engine/network.hpp"
#include "engine/neural/accumulators.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

namespace heatmate::engine::network {

namespace {

NeuronRow random_row(Random& random, int largest) {
    NeuronRow row{};
    for (std::int16_t& value : row.values)
        value =
            static_cast<std::int16_t>(static_cast<int>(random.below(2 * largest + 1)) - largest);
    return row;
}

int net_value(const PositionSetup& setup) {
    return static_score(setup).centipawns();
}

TEST_CASE("The network's file has the width that the engine reads") {
    CHECK(std::filesystem::file_size(project_path("sources/engine/neural/network.bin")) ==
          file_size_at(width));
}

TEST_CASE("Every kernel gives the plain one's numbers, also where they wrap round") {
    Random random(Seed{5});
    const SimdKernel& plain = usable_kernels().back();
    REQUIRE(plain.name == "plain");
    std::vector<FirstWeights> weights(1);
    for (WeightBlock& block : weights.front())
        for (auto& four : block.values)
            for (std::int8_t& weight : four)
                weight = static_cast<std::int8_t>(random.next());
    for (int round = 0; round < 300; ++round) {
        // Few neurons are active, or half of them, or those at their limit.
        const int largest = std::array{18, 300, 32'767}[round % 3];
        const std::array rows{random_row(random, largest), random_row(random, largest)};
        const std::array<const NeuronRow*, 3> list{rows.data(), &rows[1], rows.data()};
        const NeuronRows added = std::span(list).first(random.below(4));
        const NeuronRows removed = std::span(list).last(random.below(4));
        const NeuronRow before = random_row(random, largest);
        NeuronRow expected = before;
        plain.update(expected, added, removed);
        for (const SimdKernel& kernel : usable_kernels()) {
            NeuronRow sums = before;
            kernel.update(sums, added, removed);
            REQUIRE(sums == expected);
            REQUIRE(kernel.weigh(sums, before, weights.front()) ==
                    plain.weigh(sums, before, weights.front()));
        }
    }
}

TEST_CASE("Accumulators that follow random games, and jump about in them, agree with fresh ones") {
    Random random(Seed{8});
    std::vector<Position> positions;
    for (const Board& start : varied_starts()) {
        positions.emplace_back(start.setup());
        Board board = start;
        for (const Move move : random_game(random, 150, start).line().moves) {
            board.play(move);
            positions.emplace_back(board.setup());
        }
    }
    for (int jump = 0; jump < 300; ++jump)
        positions.push_back(random.pick(positions));
    for (const SimdKernel& kernel : usable_kernels()) {
        Accumulators following(kernel);
        for (const Position& position : positions)
            REQUIRE(following.evaluate(position) ==
                    Accumulators(usable_kernels().back()).evaluate(position));
    }
}

TEST_CASE("The network is fair to both colours and to both wings") {
    Random random(Seed{13});
    for (int plies = 0; plies < 100; ++plies) {
        const PositionSetup setup = random_game(random, plies).board().setup();
        PositionSetup mirrored{.side_to_move = setup.side_to_move};
        for (const Square square : all_squares)
            mirrored.pieces[Square(square.index() ^ 7)] = setup.pieces[square];
        REQUIRE(net_value(with_colours_changed(setup)) == -net_value(setup));
        REQUIRE(net_value(mirrored) == net_value(setup));
    }
}

TEST_CASE("More material is worth more, however lopsided the position") {
    for (const char* fen :
         {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w - -",
          "r4rk1/pp3ppp/2n1bn2/3p4/3P4/2NB1N2/PP3PPP/5RK1 b - -", "6k1/5ppp/8/8/8/8/5PPP/6K1 b - -",
          "6k1/5ppp/8/8/8/8/1R3PPP/6K1 w - -", "4k3/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w - -",
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - -"}) {
        CAPTURE(fen);
        PositionSetup setup = board_from(fen).setup();
        std::vector values{net_value(setup)};
        for (const PieceKind kind : {PieceKind::knight, PieceKind::rook, PieceKind::queen}) {
            setup.pieces["a1"_sq] = ColoredPiece{Color::white, kind};
            values.push_back(net_value(setup));
        }
        CAPTURE(values);
        CHECK(std::ranges::adjacent_find(values, std::greater_equal()) == values.end());
    }
}

TEST_CASE("A search uses the NNUE, unless the hand-crafted evaluation is asked for") {
    // Kings alone can move, and nothing can be taken: one ply ends in the positions themselves.
    const Board board = board_from("k7/8/p1p1p3/P1P1P3/8/8/8/7K w - -");
    const Move move = move_on(board, "Kg2");
    Board after = board;
    after.play(move);
    const auto searched = [&](EvalKind eval_kind) {
        const Limits limits{.depth = 1, .only_moves = {move}, .eval_kind = eval_kind};
        return Engine(Megabytes{1})
            .search({board.setup(), {}}, limits)
            .lines.front()
            .score.centipawns();
    };
    // One ply of the fifty moves has passed, and an advantage fades by a two-hundredth.
    CHECK(searched(EvalKind::network) == net_value(after.setup()) * 199 / 200);
    CHECK(searched(EvalKind::hand_crafted) == trace_of(after.setup()).centipawns * 199 / 200);
    CHECK(searched(EvalKind::network) != searched(EvalKind::hand_crafted));
}

} // namespace

} // namespace heatmate::engine::network
