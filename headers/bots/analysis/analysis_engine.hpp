#pragma once

#include "bots/external/engine_process.hpp"
#include "bots/player.hpp"
#include "engine/engine.hpp"

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace heatmate {

/// Parses the choice of an analysis engine: "engine", "depth:N", "uci:COMMAND", or a bare command.
Expected<PlayerSpec> parse_analysis_engine(std::string_view text);

/// Analyses positions with Heatmate's engine or an external UCI engine, and returns the best lines
/// with scores on Lichess's scale. The transposition table is kept from one position to the next.
/// Only one thread at a time may use an instance.
class AnalysisEngine {
public:
    /// The position to analyse, and the limits of the analysis.
    struct AnalysisRequest {
        GameLine game;
        int lines = 1;
        /// The time limit of the analysis; zero means no limit. An external engine must be given
        /// one.
        Milliseconds time{};
        std::optional<std::uint64_t> nodes{};
        /// The root moves to search, as in UCI's `searchmoves`; empty means all. An external engine
        /// may ignore the restriction.
        MoveList only_moves{};
    };
    using Listener = std::function<void(const engine::Report&)>;

    /// Creates the analysis engine that `parse_analysis_engine` returned as `player`. The thread
    /// count and the transposition table size apply only to Heatmate's own engine.
    AnalysisEngine(const PlayerSpec& player, int threads,
                   engine::Megabytes table = engine::Engine::default_table);

    /// Does the slow start-up work, unless it is done already: launches the external engine, or
    /// allocates Heatmate's own.
    std::optional<BotFailure> get_ready(const std::stop_token& stop);
    /// Analyses a position. `get_ready` must have succeeded, and the position must have a legal
    /// move.
    Expected<engine::Report, BotFailure> analyse(const AnalysisRequest& request,
                                                 const std::stop_token& stop,
                                                 const Listener& on_progress = {});

private:
    Expected<engine::Report, BotFailure> ask_external(const AnalysisRequest& request,
                                                      const std::stop_token& stop,
                                                      const Listener& on_progress);

    int depth_;
    int threads_;
    engine::Megabytes table_;
    std::optional<engine::Engine> own_;
    std::optional<EngineProcess> external_;
};

} // namespace heatmate
