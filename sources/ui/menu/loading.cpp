#include "ui/menu/loading.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "notation/pgn/record.hpp"
#include "notation/pgn/words.hpp"
#include "ui/menu/game_shelf.hpp"
#include "ui/menu/main_menu.hpp"
#include "ui/menu/new_game.hpp"
#include "ui/menu/pasting.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>

namespace heatmate::ui {

namespace {

bool looks_like_fen(std::string_view text) {
    const bool has_ranks =
        std::ranges::count(text, '/') >= 6 && text.find('.') == std::string_view::npos;
    return has_ranks || parse_fen(text);
}

Complaint open_fen(Context& context, std::string_view text, const Action& on_back) {
    const auto board = Board::from_fen(text);
    if (!board)
        return Error{"bad FEN: " + board.error().message};
    ask_who_plays_on(context, Game(*board, context.settings().clock), on_back);
    return std::nullopt;
}

void open_pasted(Context& context, std::string_view first_line, const GameShelf& shelf) {
    const auto on_text = [&context, shelf](const std::string& text) {
        GameShelf pasted = shelf;
        pasted.name = "the pasted text";
        pasted.read = [text] {
            return std::unique_ptr<std::istream>(std::make_unique<std::istringstream>(text));
        };
        return pasted.offer(context);
    };
    gather_pasted_pgn(context, first_line, on_text, shelf.on_back);
}

} // namespace

Complaint open_file_or_fen(Context& context, std::string_view text, Purpose purpose,
                           const Action& on_back) {
    const std::filesystem::path path = context.folders().resolve(text);
    const GameShelf shelf{path.filename().string(), [path] { return open_to_read(path); },
                          [=, &context](const PgnGame& record) {
                              return open_record(context, record, purpose, on_back);
                          },
                          on_back};
    if (std::error_code ignored; std::filesystem::exists(path, ignored))
        return shelf.offer(context);
    if (purpose == Purpose::play && looks_like_fen(text))
        return open_fen(context, text, on_back);
    if (!looks_like_pgn(text))
        return shelf.offer(context);
    open_pasted(context, text, shelf);
    return std::nullopt;
}

void ask_what_to_load(Context& context) {
    context.ask(
        {.prompt = "A PGN file, or pasted PGN or FEN", .default_answer = "back"},
        [&context](const std::string& answer) {
            return open_file_or_fen(context, answer, Purpose::play, back_to_main_menu(context));
        },
        back_to_main_menu(context));
}

std::string greeting_for(const PgnGame& record) {
    return "Loaded " + counted((std::ssize(record.main_line.moves) + 1) / 2, "move") +
           (record.result == GameResult::unfinished ? "" : ", result " + to_string(record.result)) +
           ". Step with start, next and back; play goes on from the position on show.";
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
        plan.greeting = greeting_for(record);
    context.go(std::move(plan));
    return std::nullopt;
}

Complaint go_on_with(Context& context, const StoredGame& stored, std::shared_ptr<GameFile> file,
                     const Action& on_back) {
    GamePlan plan{.game = stored.game,
                  .origin = stored.origin,
                  .file = std::move(file),
                  .given_plies = stored.given_plies};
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
