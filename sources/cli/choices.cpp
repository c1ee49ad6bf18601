#include "cli/choices.hpp"

#include "bots/analysis/analysis_engine.hpp"
#include "bots/book/polyglot_book.hpp"
#include "bots/player.hpp"
#include "bots/tablebase_folders.hpp"
#include "cli/files.hpp"
#include "core/text.hpp"
#include "notation/fen_reader.hpp"
#include "storage/game_listing.hpp"
#include "storage/paths.hpp"
#include "storage/settings_file.hpp"

#include <limits>

namespace heatmate::cli {

PgnReadOptions chosen_pgn_options(const CommandLine& arguments, const platform::Console& console) {
    Settings settings = stored_settings(console);
    if (const auto code = arguments.value("--letters"))
        find_setting("letters")->write(settings, *code);
    return {settings.letters, arguments.variant()};
}

Board chosen_board(const CommandLine& arguments, platform::Console& console) {
    Board board = arguments.board();
    if (const auto warning = dropped_castling_rights(arguments.value("--fen").value_or(""), board))
        report(console, *warning);
    return board;
}

PgnGame chosen_game(const std::string& operand, const CommandLine& arguments,
                    platform::Console& console) {
    const int number = arguments.number("--game", 1, std::numeric_limits<int>::max()).value_or(1);
    const InputFile file = open_input(operand, console);
    PgnScanner scanner(*file.stream);
    ParsedGame read = or_fail(
        read_numbered_game(scanner, number, file.name, chosen_pgn_options(arguments, console)),
        ExitStatus::failed);
    for (const PgnError& warning : read.warnings)
        report(console, warning.message(file.name));
    if (!arguments.has("--game") && scanner.next_game())
        report(console, "this is the first game of " + file.name + "; --game N takes another");
    return std::move(read.game);
}

std::shared_ptr<const Book> chosen_book(const CommandLine& arguments, platform::Console& console) {
    if (!arguments.has("--book"))
        return nullptr;
    const auto book = PolyglotBook::open(path_of(*arguments.value("--book"), console));
    if (!book)
        report(console, book.error().message + "; going on without it");
    return book ? *book : nullptr;
}

Settings chosen_settings(const CommandLine& arguments, platform::Console& console) {
    const std::filesystem::path path = DataPaths::from(console.environment).settings_file;
    LoadedSettings loaded = load_settings(path);
    if (const auto opponent = parse_player(loaded.settings.opponent);
        !opponent && !is_one_of(loaded.settings.opponent, {matched_opponent, suggested_opponent})) {
        loaded.complaints.push_back(path.string() + ": opponent: " + opponent.error().message);
        loaded.settings.opponent = Settings().opponent;
    }
    for (const std::string& complaint : loaded.complaints)
        report(console, complaint);
    for (const std::string key : {"style", "color", "letters"})
        if (const auto value = arguments.value("--" + key))
            find_setting(key)->write(loaded.settings, *value);
    if (const auto engine = arguments.value("--engine"))
        loaded.settings.engine =
            to_string(or_fail(parse_analysis_engine(*engine), ExitStatus::wrong_usage));
    if (const auto folder = arguments.value("--tablebases"))
        loaded.settings.tablebases = *folder;
    if (const auto name = arguments.value("--as"))
        loaded.settings.me = {*name};
    if (arguments.has("--fullscreen"))
        loaded.settings.fullscreen = OnOff::on;
    if (arguments.has("--no-fullscreen"))
        loaded.settings.fullscreen = OnOff::off;
    return loaded.settings;
}

void use_chosen_tablebases(const Settings& settings, platform::Console& console) {
    if (const auto error =
            use_tablebases(settings.tablebases, DataPaths::from(console.environment).home))
        report(console, error->message);
}

Settings stored_settings(const platform::Console& console) {
    return load_settings(DataPaths::from(console.environment).settings_file).settings;
}

} // namespace heatmate::cli
