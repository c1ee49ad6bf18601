#include "app/dialogs/loading.hpp"
#include "app/dialogs/saving.hpp"
#include "app/play/commands.hpp"
#include "coach/annotation.hpp"

namespace heatmate::app {

namespace {

void save_game(LiveGame& game, std::string_view argument) {
    Context& context = game.table().context;
    const coach::Review* review = game.table().review();
    const PgnGame record = review != nullptr ? coach::annotated(game.scribe().record(), *review)
                                             : game.scribe().record();
    const std::string what = review != nullptr ? ", with the review's notes" : "";
    const std::filesystem::path path = context.surroundings().folders.resolve(argument);
    GameFile* own_file = game.scribe().file_at(path);
    if (own_file == nullptr)
        save_as(context, argument, record, what);
    else
        context.dialog().confirm("That is this game's own file. Overwrite it?", [=, &context] {
            const Complaint complaint = own_file->save(record);
            complaint ? context.warn(complaint->message)
                      : context.say("Saved " + path.string() + what + ".");
        });
}

void load_game(LiveGame& game, std::string_view argument) {
    Context& context = game.table().context;
    if (const Complaint complaint =
            open_file_or_fen(context, argument, Purpose::open, game.game().start().variant))
        context.warn(complaint->message);
}

} // namespace

CommandRows<LiveGame> filing_commands() {
    return {
        {"save", "FILE", "write the game as PGN", Effect::needs_turn, save_game},
        {"load open", "FILE", "open a game of a PGN file, or a FEN", Effect::needs_turn, load_game},
    };
}

} // namespace heatmate::app
