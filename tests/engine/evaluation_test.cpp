#include "engine/eval/evaluator.hpp"
#include "engine/evaluation.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <memory>

namespace heatmate::engine {

namespace {

int value_of(const char* fen) {
    return engine::trace_of(board_from(fen).setup()).centipawns;
}

TEST_CASE(
    "The search's evaluation, the trace and the explanation are one, and fair to both colours") {
    Random random(Seed{21});
    const auto evaluator = std::make_unique<engine::Evaluator>();
    for (int round = 0; round < 200; ++round) {
        const PositionSetup setup = random_game(random, round).board().setup();
        const int traced = engine::trace_of(setup).centipawns;
        int explained = 0;
        for (const engine::TermExplanation& reason : engine::explain(setup))
            explained += reason.score.centipawns();
        REQUIRE(explained == traced);
        REQUIRE(evaluator->evaluate(engine::Position(setup)) ==
                (setup.side_to_move == Color::white ? traced : -traced));
        REQUIRE(engine::trace_of(with_colours_changed(setup)).centipawns == -traced);
    }
}

TEST_CASE("Fifteen queens do not overflow it") {
    CHECK(value_of("6nk/6pp/8/QQQ5/QQQ5/QQQ5/QQQ5/QQQ4K w") > 10'000);
}

TEST_CASE("It knows the usual draws, and the wins that look like them") {
    CHECK(value_of("7k/8/8/7P/8/8/4B3/4K3 w") == 0);
    CHECK(value_of("7k/8/8/7P/8/8/3B4/4K3 w") > 200);
    CHECK(value_of("4k3/8/8/8/8/8/8/1N2K1N1 w") == 0);
    CHECK(std::abs(value_of("r3k3/8/8/8/8/8/8/RN2K3 w")) < 150);
    CHECK(value_of("4k3/3b1p2/8/8/8/8/3B1PPP/4K3 w") <
          value_of("4k3/4bp2/8/8/8/8/3B1PPP/4K3 w") * 2 / 3);
}

} // namespace

} // namespace heatmate::engine
