#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::cli {

namespace {

std::string converted(const PgnGame& game, std::string_view form) {
    if (form == "pgn")
        return to_pgn(game);
    return (form == "uci" ? to_uci(game.moves())
                          : game_along({game.start, game.moves()}).board().fen()) +
           "\n";
}

Status run_convert(const Arguments& arguments, ui::Console& console) {
    constexpr std::int64_t games_between_updates = 2000;
    if (!arguments.has("--to"))
        throw Failure(Status::wrong_usage, "convert needs --to pgn, --to fen or --to uci");
    const std::string form = *arguments.value("--to");
    const InputFile file = open_input(arguments.operand(0), console);
    PgnScanner scanner(*file.stream);
    ProgressLine progress(console);
    Status status = Status::done;
    std::int64_t games = 0;
    for (std::optional<ScannedGame> scanned; console.out && (scanned = scanner.next_game());) {
        if (const auto game = parse_game(*scanned)) {
            console.out << converted(*game, form);
        } else {
            progress.clear();
            report(console, game.error().message(file.name));
            status = Status::failed;
        }
        if (++games % games_between_updates == 0 && !console.environment.output_is_terminal)
            progress.show(counted(games, "game") +
                          (file.size == 0 ? ""
                                          : ", " +
                                                std::to_string(std::min<std::uint64_t>(
                                                    100 * scanner.bytes_read() / file.size, 100)) +
                                                "%"));
    }
    if (file.stream->bad())
        throw Failure(Status::failed, "cannot read " + file.name + " to its end");
    if (games == 0)
        throw Failure(Status::failed, file.name + " holds no game");
    return status;
}

} // namespace

Subcommand convert_subcommand() {
    return {"convert",
            {"FILE"},
            "read PGN, and write it clean or as one line a game",
            {{"--to", "pgn|fen|uci", "clean PGN, each game's last position, or its moves"}},
            run_convert};
}

} // namespace heatmate::cli
