#pragma once

#include "bots/outside/engine_process.hpp"
#include "bots/player.hpp"
#include "engine/engine.hpp"

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace heatmate {

/// Reads who is to analyse: "engine", "depth:N", "uci:COMMAND", or the command alone.
Expected<PlayerSpec> parse_analysis_engine(std::string_view text);

/// Heatmate's engine or an installed one, asked for its best lines. It keeps its table from one
/// position to the next. Its scores are on Lichess's scale. One thread at a time may use it.
class AnalysisEngine {
public:
    struct Request {
        GameLine game;
        int lines = 1;
        /// Zero for no limit; but an installed engine must have one.
        Milliseconds time{};
        std::optional<std::uint64_t> nodes{};
        /// The moves to choose from, or none for all. An installed engine may ignore them.
        MoveList only_moves{};
    };
    using Listener = std::function<void(const engine::Report&)>;

    /// The player comes from `parse_analysis_engine`. The rest is for Heatmate's own engine.
    AnalysisEngine(const PlayerSpec& player, int threads,
                   engine::Megabytes table = engine::Engine::default_table);

    /// Does what is slow about starting, if that is not done.
    std::optional<BotFailure> get_ready(const std::stop_token& stop);
    /// It must be ready, and the position must have a legal move.
    Expected<engine::Report, BotFailure>
    analyse(const Request& request, const std::stop_token& stop, const Listener& on_progress = {});

private:
    Expected<engine::Report, BotFailure>
    ask_outside(const Request& request, const std::stop_token& stop, const Listener& on_progress);

    int depth_;
    int threads_;
    engine::Megabytes table_;
    std::optional<engine::Engine> own_;
    std::optional<EngineProcess> outside_;
};

} // namespace heatmate
