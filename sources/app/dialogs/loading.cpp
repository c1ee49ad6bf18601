#include "app/dialogs/loading.hpp"

#include "app/dialogs/game_form.hpp"
#include "app/dialogs/new_game.hpp"
#include "core/fen.hpp"
#include "core/text.hpp"
#include "notation/fen_reader.hpp"
#include "notation/pgn/tokens.hpp"

#include <algorithm>

namespace heatmate::app {

bool looks_like_fen(std::string_view text) {
    const bool has_ranks =
        std::ranges::count(text, '/') >= 6 && text.find('.') == std::string_view::npos;
    return has_ranks || parse_fen(text);
}

std::optional<Error>
take_fen_or_pgn(AppContext& context, std::string_view text, Variant variant,
                const std::function<void(const Board&)>& on_fen,
                const std::function<std::optional<Error>(const GameSource&)>& on_pgn) {
    const std::filesystem::path path = context.config().folders.resolve(text);
    const PgnReadOptions pgn_options{context.settings().letters};
    std::error_code ignored;
    const bool is_file = std::filesystem::exists(path, ignored);
    if (!is_file && on_fen && looks_like_fen(text)) {
        const auto board = read_fen(text, variant);
        if (!board)
            return board.error();
        if (const auto warning = dropped_castling_rights(text, *board))
            context.warn(*warning);
        on_fen(*board);
    } else if (!is_file && looks_like_pgn(text)) {
        gather_pasted_pgn(context, text, [=](const std::string& whole) {
            return on_pgn(GameSource::of_text("the pasted text", whole, pgn_options));
        });
    } else {
        return on_pgn(GameSource::of_file(path, pgn_options));
    }
    return std::nullopt;
}

std::optional<Error> open_file_or_fen(AppContext& context, std::string_view text,
                                      OpenGameFor purpose, Variant variant) {
    const std::function on_fen = [&context](const Board& board) {
        ask_who_plays(context, {.game = Game(board, context.settings().clock)});
    };
    const auto on_game = [&context, purpose](const GamePickedFromFile& picked) {
        return open_record(context, picked.game, purpose);
    };
    return take_fen_or_pgn(context, text, variant, purpose == OpenGameFor::play ? on_fen : nullptr,
                           [&context, on_game](const GameSource& source) {
                               return GameChooser{source, on_game}.offer(context);
                           });
}

NewGameOptions plan_to_load(const PgnGame& record, std::optional<TimeControl> clock) {
    return {.game = game_along({record.start, record.moves()}, std::move(clock)),
            .document = record,
            .source = NewGameOptions::StartedFrom::loaded,
            .greeting =
                "Loaded " + counted((std::ssize(record.main_line.moves) + 1) / 2, "move") +
                (record.result == GameResult::unfinished ? ""
                                                         : ", result " + to_string(record.result)) +
                ". Step with start, next and back; play goes on from the position on show."};
}

std::optional<Error> open_record(AppContext& context, const PgnGame& record, OpenGameFor purpose) {
    const auto stored = from_record(record);
    const bool is_own = stored && is_own_record(record.tags);
    if (is_own && purpose == OpenGameFor::play && record.result == GameResult::unfinished)
        return resume_game(context, *stored, nullptr);
    NewGameOptions plan = plan_to_load(record);
    if (is_own)
        plan.learner = human_side_among(stored->players);
    if (purpose == OpenGameFor::review) {
        plan.source = NewGameOptions::StartedFrom::loaded_for_review;
        plan.greeting.clear();
        if (is_own && stored->game.ended_off_the_board())
            plan.game.declare(*stored->game.outcome());
    }
    context.go(std::move(plan));
    return std::nullopt;
}

std::optional<Error> resume_game(AppContext& context, const StoredGame& stored,
                                 std::shared_ptr<AutosaveFile> file) {
    NewGameOptions plan{.game = stored.game,
                        .document = stored.origin,
                        .source = NewGameOptions::StartedFrom::loaded,
                        .file = std::move(file),
                        .given_plies = stored.given_plies,
                        .is_unaided = stored.is_unaided,
                        .rating_rule = prefers_rated_games(context.settings())
                                           ? RatingRule::rated
                                           : RatingRule::unless_helped};
    bool runs_a_program = false;
    for (const Color color : both_colors) {
        const auto player = parse_player(stored.players[color]);
        if (!player)
            return Error{"the game cannot go on: " + player.error().message};
        plan.players[color] = *player;
        if (player->kind == PlayerKind::external) {
            context.say("In this game " + name_of(color) +
                        " is played by the command: " + player->command);
            runs_a_program = true;
        }
    }
    const Action start = [&context, plan] { context.go(plan); };
    if (runs_a_program)
        context.dialog().confirm("Run it?", start);
    else
        start();
    return std::nullopt;
}

std::optional<Error> continue_game(AppContext& context, const std::filesystem::path& path) {
    // Lock the file before reading it, so that another Heatmate cannot add a move in between.
    const std::shared_ptr<AutosaveFile> file = AutosaveFile::claim(path);
    if (!file)
        return Error{"that game is open in another Heatmate"};
    const auto stored = read_stored_game(path);
    return stored ? resume_game(context, *stored, file) : stored.error();
}

} // namespace heatmate::app
