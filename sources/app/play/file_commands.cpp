#include "app/commands/shared_commands.hpp"
#include "app/dialogs/loading.hpp"
#include "app/dialogs/saving.hpp"
#include "app/play/commands.hpp"
#include "coach/annotation.hpp"

namespace heatmate::app {

namespace {

void save_game(LiveGame& game, std::string_view argument) {
    AppContext& context = game.view().context;
    if (export_by_ending(game.view(), game.autosave().record(), argument))
        return;
    const coach::GameReview* review = game.view().review();
    const PgnGame record = review != nullptr ? coach::annotated(game.autosave().record(), *review)
                                             : game.autosave().record();
    const std::string what = review != nullptr ? ", with the review's notes" : "";
    const std::filesystem::path path = context.config().folders.resolve(argument);
    AutosaveFile* own_file = game.autosave().file_at(path);
    if (own_file == nullptr)
        save_as(context, argument, record, what);
    else
        context.dialog().confirm("That is this game's own file. Overwrite it?", [=, &context] {
            const std::optional<Error> complaint = own_file->save(record);
            complaint ? context.warn(complaint->message)
                      : context.say("Saved " + path.string() + what + ".");
        });
}

void load_game(LiveGame& game, std::string_view argument) {
    AppContext& context = game.view().context;
    if (const std::optional<Error> complaint =
            open_file_or_fen(context, argument, OpenGameFor::play, game.game().start().variant))
        context.warn(complaint->message);
}

} // namespace

CommandRows<LiveGame> game_file_commands() {
    return {
        {"save", "FILE", "write the game as PGN, or as .html, .svg or .gif",
         CommandEffect::needs_turn, save_game},
        {"copy", "[pgn|fen]", "put the game or the position on the clipboard", CommandEffect::looks,
         [](LiveGame& game, std::string_view what) {
             copy_to_clipboard(game.view(), game.autosave().record(), what);
         }},
        {"load open", "FILE", "open a game of a PGN file, or a FEN", CommandEffect::needs_turn,
         load_game},
    };
}

} // namespace heatmate::app
