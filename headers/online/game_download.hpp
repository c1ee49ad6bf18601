#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "online/http.hpp"

namespace heatmate::online {

/// One whole game of a download.
struct DownloadedGame {
    std::string pgn;
    std::vector<PgnTag> tags;
    GameResult result{};

    /// An aborted game has no result either.
    bool is_running() const {
        return result == GameResult::unfinished && tag_value(tags, "Termination") != "Abandoned";
    }
};

/// Requests games as PGN, and passes each on as soon as it is whole. A game that a cut has left
/// without its end is dropped.
Response download_games(const Network& network, Request request,
                        const std::function<std::optional<Error>(DownloadedGame)>& on_game,
                        const std::stop_token& stop);

} // namespace heatmate::online
