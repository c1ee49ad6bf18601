#include "bots/book/opening_book.hpp"
#include "cli/arguments.hpp"
#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/library_access.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "engine/human_model.hpp"
#include "notation/fen_reader.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "storage/game_listing.hpp"
#include "storage/user_file.hpp"

#include <limits>

namespace heatmate::cli {

namespace {

constexpr CommandLineFlag mine_flag{"--mine", "", "only your own games"};
constexpr CommandLineFlag side_flag{"--side", "white|black",
                                    "only those in which you had this colour"};

std::optional<library::Date> date_of(const CommandLine& arguments, const std::string& flag) {
    const auto text = arguments.value(flag);
    const auto date = text ? library::parse_date(*text) : std::nullopt;
    if (text && !date)
        throw CommandFailure(ExitStatus::wrong_usage,
                             flag + " takes a date such as 2024, 2024-03 or 2024-03-09, not " +
                                 in_quotes(*text));
    return date;
}

library::Query query_of(const CommandLine& arguments, const Settings& settings) {
    library::Query query{
        .player = arguments.value("--player").value_or(""),
        .opening = split_words(replace_all(arguments.value("--opening").value_or(""), ":", " ")),
        .since = date_of(arguments, "--since"),
        .until = date_of(arguments, "--until")};
    if (const auto fen = arguments.value("--fen"))
        if (const auto error = add_fen(query, *fen))
            throw CommandFailure(ExitStatus::failed, error->message);
    if (arguments.has("--mine") || arguments.has("--side") || arguments.has("--as"))
        query.mine = {settings.me};
    if (const auto side = arguments.value("--side"))
        query.mine->side = side_named(*side);
    if (const auto result = arguments.value("--result");
        result && !add_result(query, *result, settings.me))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "--result takes 1-0, 0-1, 1/2-1/2, *, won or lost, not " +
                                 in_quotes(*result));
    if (const auto error = add_words(query, join(arguments.operands(), " "), settings.me))
        throw CommandFailure(ExitStatus::wrong_usage, error->message);
    if (arguments.has("--as") && query.mine)
        query.folders = {library::GameFolder::imported};
    return query;
}

void explain_nothing(library::Library& games, const library::Query& query,
                     platform::Console& console) {
    if (games.find({}, 0, 0).count == 0)
        report(console, "the library is empty; heatmate import FILE brings games in");
    else if (query.mine && query.mine->names.empty())
        report(console,
               "no imported game is known as yours; heatmate import --me NAME says who you are");
    else if (const auto cause = games.unknown_word_in(query))
        report(console, *cause);
}

void write_found(library::Library& games, const library::Query& query, const std::string& output,
                 const Settings& settings, platform::Console& console) {
    const platform::ContentWriter all = [&](const platform::ByteSink& sink) {
        library::GameReader reader;
        std::error_code error;
        games.for_each(query, [&](const library::FoundGame& game) {
            PgnGame record = or_fail(reader.read(game), ExitStatus::failed);
            tag_letters_if_ambiguous(record, settings.letters);
            return !(error = sink(to_pgn(record)));
        });
        return error;
    };
    const auto print = [&console](std::string_view text) {
        return console.out << text ? std::error_code() : std::make_error_code(std::errc::io_error);
    };
    const SafeFileWriter file = output_file(output, settings, console);
    if (output == "-")
        all(print);
    else if (games.find(query, 0, 0).count == 0 && platform::id_of_file(file.path()))
        report(console, "nothing was found, so " + output + " is left as it was");
    else
        report_overwrite(file, file.overwrite(all), console);
}

/// Output into the library's own folders would be found twice, or would replace games that did not
/// match.
void refuse_output_among_games(const std::string& output, const platform::Console& console) {
    const DataPaths folders = DataPaths::from(console.environment);
    std::error_code ignored;
    const auto folder =
        std::filesystem::absolute(platform::target_of(path_of(output, console)), ignored)
            .parent_path();
    for (const auto& own : {folders.games, folders.studies(), folders.library()})
        if (output != "-" && std::filesystem::equivalent(folder, own, ignored))
            throw CommandFailure(
                ExitStatus::failed,
                output + " is among the games that are searched; write to another folder");
}

ExitStatus run_find(const CommandLine& arguments, platform::Console& console) {
    constexpr std::size_t games_per_page = 20;
    constexpr std::size_t line_width = 79;
    const Settings settings = chosen_settings(arguments, console);
    const library::Query query = query_of(arguments, settings);
    const std::size_t page =
        arguments.number("--page", 1, std::numeric_limits<int>::max()).value_or(1);
    const auto output = arguments.value("--output");
    refuse_output_among_games(output.value_or("-"), console);
    library::Library games = open_library(console, settings);
    const library::FoundGames found =
        games.find(query, (page - 1) * games_per_page, output ? 0 : games_per_page);
    if (output)
        write_found(games, query, *output, settings, console);
    (output == "-" ? console.errors : console.out) << "Found: " << found.count << " games\n";
    for (const library::FoundGame& game : found.games)
        console.out << (settings.style == DisplayStyle::speech
                            ? spoken_caption_of(game) + "."
                            : caption_of(game, console.environment.output_is_terminal
                                                   ? line_width
                                                   : 10 * line_width))
                    << '\n';
    if (!output && found.count > page * games_per_page)
        console.out << "These are the " << (page == 1 ? "latest" : "next") << " " << games_per_page
                    << ". --page " << page + 1 << " lists more, and --output FILE writes all.\n";
    if (found.count == 0)
        explain_nothing(games, query, console);
    return ExitStatus::done;
}

/// Of the positions that a FEN can mean, the first that a game reaches.
Board board_to_explore(const CommandLine& arguments, library::Library& games) {
    const auto fen = arguments.value("--fen");
    const auto boards = fen ? *possible_boards_of(*fen) : std::vector{Board()};
    for (const Board& board : boards)
        if (boards.size() > 1 && games.find({.positions = {key_of(board)}}, 0, 0).count > 0)
            return board;
    return boards.front();
}

void print_expected_moves(const Board& board, Rating rating, std::ostream& out) {
    constexpr std::size_t most_moves = 5;
    const std::vector<engine::LikelyMove> moves =
        engine::HumanModel({board.setup(), {}}).at(rating);
    out << "A model expects of players rated " << points_of(rating) << ":\n";
    for (const auto& [move, chance] : std::span(moves).first(std::min(moves.size(), most_moves)))
        out << "Expected: " << to_san(board, move) << " " << with_decimals(100 * chance, 0)
            << "%\n";
}

ExitStatus run_explore(const CommandLine& arguments, platform::Console& console) {
    const Settings settings = chosen_settings(arguments, console);
    const library::Query query = query_of(arguments, settings);
    library::Library games = open_library(console, settings, library::folders_without_studies);
    const Board board = board_to_explore(arguments, games);
    if (const Opening* opening = OpeningBook::shared()->opening_at(key_of(board)))
        console.out << "Opening: " << opening->eco << " " << opening->name << '\n';
    const std::vector<library::ExplorerMove> moves = games.explore(board, query);
    for (const library::ExplorerMove& move : moves)
        console.out << script_line_for(move) << '\n';
    if (moves.empty()) {
        console.out << "No game goes on from this position.\n";
        explain_nothing(games, query, console);
    }
    if (are_few(moves) && has_legal_move(board))
        print_expected_moves(board, strength_of_user(games, settings, console), console.out);
    return ExitStatus::done;
}

} // namespace

Subcommand find_subcommand() {
    return {"find",
            {"[WORD...]"},
            "search the library: imported games, those played here, and studies",
            {{"--player", "NAME", "any part of a name, in any case"},
             {"--opening", "TEXT", "words of the opening's name, or its ECO code"},
             {"--fen", "FEN", "games that reach this position, by any order of moves"},
             {"--since", "DATE", "from 2024, 2024-03 or 2024-03-09 on"},
             {"--until", "DATE", "up to the end of that date"},
             {"--result", "RESULT", "1-0, 0-1, 1/2-1/2 or *; or won or lost, by you"},
             mine_flag,
             as_flag,
             side_flag,
             {"--page", "N", "which twenty to list (default: 1, the latest)"},
             {"--output", "FILE", "write all that were found as PGN"},
             style_flag},
            run_find};
}

Subcommand explore_subcommand() {
    return {"explore",
            {},
            "the moves that the library has from a position, and how they fared",
            {{"--fen", "FEN", "the position (default: the start)"}, mine_flag, as_flag, side_flag},
            run_explore};
}

} // namespace heatmate::cli
