#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "rules/game.hpp"
#include "storage/game_listing.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::cli {

namespace {

/// The result of converting one game.
struct ConvertedGame {
    /// The converted text; none if the game was refused.
    std::optional<std::string> text{};
    std::vector<PgnError> messages{};
};

struct GameConverter {
    std::string form;
    PgnReadOptions pgn_options;

    ConvertedGame operator()(const ScannedGame& scanned) const {
        auto read = read_game(scanned, pgn_options);
        if (!read)
            return {.messages = {read.error()}};
        PgnGame& game = read->game;
        if (form == "pgn")
            tag_letters_if_ambiguous(game, pgn_options.letters);
        Expected<std::string> text =
            form == "pgn" ? to_readable_pgn(game)
                          : (form == "uci" ? to_uci(game.moves())
                                           : board_at_end({game.start, game.moves()}).fen()) +
                                "\n";
        if (!text)
            return {.messages = {{scanned.first_line, scanned.number, "", text.error().message}}};
        return {*std::move(text), std::move(read->warnings)};
    }
};

ExitStatus run_convert(const CommandLine& arguments, platform::Console& console) {
    constexpr std::int64_t games_before_progress = 2000;
    if (!arguments.has("--to"))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "convert needs --to pgn, --to fen or --to uci");
    const GameConverter convert{*arguments.value("--to"), chosen_pgn_options(arguments, console)};
    const InputFile file = open_input(arguments.operand(0), console);
    PgnScanner scanner(*file.stream);
    ProgressLine progress(console, stored_settings(console).style);
    ExitStatus status = ExitStatus::done;
    std::int64_t games = 0;
    bool has_told_of_encoding = false;
    const auto next = [&] {
        if (games >= games_before_progress && !console.environment.output_is_terminal)
            progress.show(counted(games, "game") +
                          (file.size == 0 ? ""
                                          : ", " +
                                                std::to_string(std::min<std::uint64_t>(
                                                    100 * scanner.bytes_read() / file.size, 100)) +
                                                "%"));
        return console.out ? next_batch(scanner) : std::vector<ScannedGame>();
    };
    in_batches(next, convert, [&](const ConvertedGame& result) {
        ++games;
        for (const PgnError& message : result.messages) {
            progress.clear();
            if (message.cause != not_utf8 || !std::exchange(has_told_of_encoding, true))
                report(console, message.message(file.name));
        }
        if (result.text)
            console.out << *result.text;
        else
            status = ExitStatus::failed;
    });
    if (games == 0)
        throw CommandFailure(ExitStatus::failed, file.name + " holds no game");
    return status;
}

} // namespace

Subcommand convert_subcommand() {
    return {"convert",
            {"FILE"},
            "read PGN, and write it clean or as one line a game",
            {{"--to", "pgn|fen|uci", "clean PGN, each game's last position, or its moves"},
             letters_flag},
            run_convert};
}

} // namespace heatmate::cli
