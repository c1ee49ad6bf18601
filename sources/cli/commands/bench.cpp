#include "cli/arguments.hpp"
#include "core/unicode.hpp"
#include "engine/engine.hpp"
#include "platform/console.hpp"
#include "platform/huge_pages.hpp"

#include <array>
#include <string>

namespace heatmate::cli {

namespace {

constexpr int bench_depth = 14;

/// Benchmark positions from the engine's own games: openings, middlegames and endgames.
constexpr std::array bench_positions{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k1nr/pppq1pbp/2n1p1p1/3p1b2/3P4/P2BPN2/1PPN1PPP/1RBQK2R b Kkq - 2 9",
    "r1bqkb1r/p2p1ppp/1p2p2n/2pn4/7P/P1NPP3/1PP1QPP1/R1B1KBNR w KQkq - 1 8",
    "2krq2r/1pp1bppp/p3p2n/nN1pN2b/P2P1B1P/1P5B/2P1PP2/R2QK2R w KQ - 2 14",
    "r2b1knr/p1pn1pp1/1pq1p3/P2p3p/2bP4/1NP2NP1/1P2PPBP/1R1QBKR1 w - - 0 15",
    "r2qbrk1/1pp1b1pp/2nnpp2/8/1PNPp3/p1P1QP2/PB3KPP/1R3BNR w - - 0 16",
    "1r1q1rk1/4bp1p/b1p2n2/pp5p/2PP3P/3QPPPB/PN2NK2/1R5R b - - 1 21",
    "1k1r4/1b1q2r1/p2p2p1/N1n1pnNp/P7/1P6/R1PQBPPP/3R2K1 b - - 6 28",
    "3brknr/5ppp/1p1p4/p1qN2P1/Pp1NP1QP/1P4R1/R1P2P2/6K1 w - - 2 28",
    "4rk2/p2q1bb1/1pp4p/P2p2p1/1P1P4/2Q1PP2/R3R3/6NK b - - 0 31",
    "1r4k1/1r2n1p1/3n1p2/p7/B5Pp/1P5P/RB3PK1/4R3 w - - 1 38",
    "4q1k1/Q7/4pbp1/2Pb1p1p/3PpP2/P1B1P1PR/8/6K1 b - - 2 49",
    "6k1/3p4/b2N1p1p/2P2Pp1/6PP/3p4/n2B1K2/8 b - - 2 39",
    "8/2n5/3kp2R/2pp3P/8/2P5/1P6/2KB3r b - - 0 46",
    "8/8/5k2/2R1p3/4P1p1/3KP3/1r6/8 w - - 3 49",
    "3N4/8/8/3k4/4pp2/2P5/3K4/8 b - - 2 58"};

ExitStatus run_bench(const CommandLine& /*arguments*/, platform::Console& console) {
    engine::Engine engine(engine::Megabytes{16});
    engine.warm_up(platform::prefer_huge_pages);
    engine::Report total;
    for (const char* fen : bench_positions) {
        engine.clear();
        const engine::Report report =
            engine.search({Board::from_fen(fen)->setup(), {}}, {.depth = bench_depth});
        console.out << right_aligned(std::to_string(report.nodes), 8) << "  " << fen << std::endl;
        total.nodes += report.nodes;
        total.time += report.time;
    }
    console.out << total.nodes << " nodes " << total.nodes_per_second() << " nps\n";
    return ExitStatus::done;
}

} // namespace

Subcommand bench_subcommand() {
    return {"bench",
            {},
            "run a fixed search, whose node count changes only if play does",
            {},
            run_bench};
}

} // namespace heatmate::cli
