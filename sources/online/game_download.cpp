#include "online/game_download.hpp"

#include "core/text.hpp"
#include "notation/pgn/scanner.hpp"

#include <sstream>

namespace heatmate::online {

Response download_games(const Network& network, Request request,
                        const std::function<std::optional<Error>(DownloadedGame)>& on_game,
                        const std::stop_token& stop) {
    const Error nonsense{name_of(request.site) + " sent something that is not a game"};
    std::string text;
    bool has_moves = false;
    // Both sites end a game with its result, at the end of a line.
    const auto end_game = [&]() -> std::optional<Error> {
        std::istringstream stream(text);
        std::optional<ScannedGame> game =
            PgnScanner(stream, PgnScanner::ScanDepth::main_lines).next_game();
        if (!game || !game->result)
            return std::nullopt;
        has_moves = false;
        return on_game({std::exchange(text, {}) + "\n", std::move(game->tags), *game->result});
    };
    const auto take_line = [&](const std::string& line) -> std::optional<Error> {
        const std::string_view content = trim(line);
        if ((trim(text).empty() && !content.empty() && !content.starts_with('[')) ||
            text.size() > longest_json)
            return nonsense;
        text += line + "\n";
        has_moves = has_moves || (!content.empty() && !content.starts_with('['));
        const bool may_be_end = content.ends_with('*') || content.ends_with("1-0") ||
                                content.ends_with("0-1") || content.ends_with("1/2-1/2");
        return has_moves && may_be_end ? end_game() : std::nullopt;
    };
    request.accept = "application/x-chess-pgn";
    Response response = fetch(network, request, {take_line}, stop);
    if (!response.failure && !trim(text).empty())
        response.failure = Error{"the connection to " + name_of(request.site) + " was cut"};
    return response;
}

} // namespace heatmate::online
