#include "ui/menu/loading.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "notation/pgn/record.hpp"
#include "storage/game_picker.hpp"
#include "ui/menu/main_menu.hpp"
#include "ui/menu/new_game.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace heatmate::ui {

namespace {

constexpr std::int64_t games_per_page = 15;

/// A file of games, to be read from its start for each page: it may be of any size.
struct GameShelf {
    std::filesystem::path path;
    Purpose purpose;
    Action on_back;

    Complaint open(Context& context, std::int64_t number) const {
        const auto file = open_to_read(path);
        if (!file)
            return file.error();
        const auto record = read_numbered_game(**file, number, path.string());
        return record ? open_record(context, *record, purpose, on_back) : record.error();
    }

    Complaint list(Context& context, std::int64_t first) const {
        const auto file = open_to_read(path);
        if (!file)
            return file.error();
        Question question{.title = "The games in " + path.filename().string(),
                          .prompt = "Number of the game, or back",
                          .default_answer = std::to_string(first)};
        PgnScanner scanner(**file);
        for (std::optional<ScannedGame> game;
             (game = scanner.next_game()) && game->number <= first + games_per_page;) {
            if (game->number == first + games_per_page)
                question.choices.push_back({"m", "More"});
            else if (game->number >= first)
                question.choices.push_back({std::to_string(game->number), caption_of(*game)});
        }
        if (first == 1 && question.choices.size() <= 1)
            return open(context, 1);
        context.ask(
            std::move(question),
            [*this, &context, first](const std::string& answer) -> Complaint {
                if (answer == "m")
                    return list(context, first + games_per_page);
                const auto number = parse_in_range(answer, 1, std::numeric_limits<int>::max());
                return number ? open(context, *number)
                              : Error{in_quotes(answer) + " is not the number of a game"};
            },
            on_back);
        return std::nullopt;
    }
};

bool looks_like_fen(std::string_view text, const std::filesystem::path& path) {
    std::error_code ignored;
    const bool has_ranks =
        std::ranges::count(text, '/') >= 6 && text.find('.') == std::string_view::npos;
    return !std::filesystem::exists(path, ignored) && (has_ranks || parse_fen(text));
}

} // namespace

Complaint open_file_or_fen(Context& context, std::string_view text, Purpose purpose,
                           const Action& on_back) {
    const std::filesystem::path path = context.folders().resolve(text);
    if (purpose == Purpose::review || !looks_like_fen(text, path))
        return GameShelf{path, purpose, on_back}.list(context, 1);
    const auto board = Board::from_fen(text);
    if (!board)
        return Error{"bad FEN: " + board.error().message};
    ask_who_plays_on(context, Game(*board, context.settings().clock), on_back);
    return std::nullopt;
}

void ask_what_to_load(Context& context) {
    context.ask(
        {.prompt = "A PGN file or a FEN", .default_answer = "back"},
        [&context](const std::string& answer) {
            return open_file_or_fen(context, answer, Purpose::play, back_to_main_menu(context));
        },
        back_to_main_menu(context));
}

Complaint open_record(Context& context, const PgnGame& record, Purpose purpose,
                      const Action& on_back) {
    const auto stored = from_record(record);
    const bool is_own = stored && is_own_record(record.tags);
    if (is_own && purpose == Purpose::play && record.result == GameResult::unfinished)
        return go_on_with(context, *stored, nullptr, on_back);
    GamePlan plan{.game = game_along({record.start, record.moves()}), .origin = record};
    for (const Color color : both_colors)
        if (is_own && stored->players[color] == "human" &&
            stored->players[opposite(color)] != "human")
            plan.pupil = color;
    if (is_own && purpose == Purpose::review && stored->game.ended_off_the_board())
        plan.game.declare(*stored->game.outcome());
    if (purpose == Purpose::review)
        plan.first_command = "review";
    else
        context.say("Loaded " + counted((std::ssize(record.main_line.moves) + 1) / 2, "move") +
                    (record.result == GameResult::unfinished
                         ? ""
                         : ", result " + to_string(record.result)) +
                    ". Step with start, next and back; go on with play.");
    context.go(std::move(plan));
    return std::nullopt;
}

Complaint go_on_with(Context& context, const StoredGame& stored, std::shared_ptr<GameFile> file,
                     const Action& on_back) {
    GamePlan plan{.game = stored.game, .origin = stored.origin, .file = std::move(file)};
    bool runs_a_program = false;
    for (const Color color : both_colors) {
        const auto player = parse_player(stored.players[color]);
        if (!player)
            return Error{"the game cannot go on: " + player.error().message};
        plan.players[color] = *player;
        if (player->kind == PlayerKind::outside) {
            context.say("In this game " + name_of(color) +
                        " is played by the command: " + player->command);
            runs_a_program = true;
        }
    }
    const Action start = [&context, plan] { context.go(plan); };
    if (runs_a_program)
        context.confirm("Run it?", start, on_back);
    else
        start();
    return std::nullopt;
}

} // namespace heatmate::ui
