#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/long_job.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "rules/game.hpp"
#include "sharing/export.hpp"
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

/// Writes one game as a page, a diagram of its end, or an animation.
ExitStatus export_game(sharing::ExportFormat format, const CommandLine& arguments,
                       platform::Console& console) {
    if (format == sharing::ExportFormat::gif && console.environment.output_is_terminal)
        throw CommandFailure(ExitStatus::wrong_usage,
                             "a GIF is no text; send it to a file, as in: > game.gif");
    console.out << or_fail(sharing::exported(chosen_game(arguments.operand(0), arguments, console),
                                             format, stored_settings(console).theme),
                           ExitStatus::failed);
    return ExitStatus::done;
}

ExitStatus run_convert(const CommandLine& arguments, platform::Console& console) {
    constexpr std::int64_t games_before_progress = 2000;
    if (!arguments.has("--to"))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "convert needs --to and one of pgn, fen, uci, html, svg or gif");
    if (const auto format = sharing::export_format_named(*arguments.value("--to")))
        return export_game(*format, arguments, console);
    if (arguments.has("--game"))
        throw CommandFailure(ExitStatus::wrong_usage, "--game goes with --to html, svg or gif");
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
    return {
        "convert",
        {"FILE"},
        "write PGN clean, as one line a game, or as a page or a picture",
        {{"--to", "pgn|fen|uci|html|svg|gif",
          "clean PGN, each game's last position or moves; one game's page, diagram or animation"},
         game_flag,
         letters_flag},
        run_convert};
}

} // namespace heatmate::cli
