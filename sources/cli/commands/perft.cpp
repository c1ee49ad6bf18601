
#include "engine/perft.hpp"

#include "cli/arguments.hpp"
#include "cli/subcommand.hpp"
#include "platform/console.hpp"
#include "rules/legality.hpp"
#include "rules/perft.hpp"

#include <cstdint>

namespace heatmate::cli {
namespace {

ExitStatus run_perft(const CommandLine& arguments, platform::Console& console) {
    const int depth = number_or_fail(arguments.operand(0), "DEPTH", 0, deepest_perft);
    Board board = arguments.board();
    const auto count = [&](int plies) {
        return arguments.value("--board") == "engine" ? engine::count_paths(board.setup(), plies)
                                                      : perft(board, plies);
    };

    if (arguments.has("--chess960") && !arguments.has("--fen") && !arguments.has("--position"))
        console.out << "FEN: " << board.fen() << '\n';
    std::uint64_t total = 0;
    if (depth > 0 && arguments.has("--divide")) {
        for (const Move move : legal_moves(board)) {
            board.play(move);
            const std::uint64_t paths = count(depth - 1);
            board.undo();
            console.out << to_uci(move) << ": " << paths << '\n';
            total += paths;
        }
    } else {
        total = count(depth);
    }
    console.out << "Nodes: " << total << '\n';
    return ExitStatus::done;
}

} // namespace

Subcommand perft_subcommand() {
    return {"perft",
            {"DEPTH"},
            "count the move paths of a length",
            {
                {"--fen", "FEN", "from this position"},
                {"--board", "pieces|engine", "which move generator counts (default: pieces)"},
                {"--divide", "", "show the count under each first move"},
                chess960_flag,
                position_flag,
            },
            run_perft};
}

} // namespace heatmate::cli
