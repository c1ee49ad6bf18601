#include "app/dialogs/loading.hpp"
#include "app/play/commands.hpp"
#include "coach/annotation.hpp"
#include "notation/pgn/writer.hpp"
#include "storage/game_picker.hpp"

namespace heatmate::app {

namespace {

void write_game(LiveGame& game, const std::filesystem::path& path) {
    Context& context = game.table().context;
    const coach::Review* review = game.table().review();
    const PgnGame record = review != nullptr ? coach::annotated(game.scribe().record(), *review)
                                             : game.scribe().record();
    if (const Complaint complaint = game.scribe().write(path, record))
        context.warn(complaint->message);
    else
        context.say("Saved " + path.string() +
                    (review != nullptr ? ", with the review's notes." : "."));
}

void save_game(LiveGame& game, std::string_view argument) {
    Context& context = game.table().context;
    const std::filesystem::path path = context.surroundings().folders.resolve(argument);
    const Action write = [&game, path] { write_game(game, path); };
    std::error_code ignored;
    if (argument == "-") {
        context.say("In a game, - is no file. Give it a name, as in: save game.pgn");
    } else if (std::filesystem::is_regular_file(path, ignored)) {
        const auto file = open_without_waiting(path);
        context.say("There is a file " + path.string() + " already" +
                    (file && has_several_games(**file)
                         ? ", with several games that would all be lost."
                         : "."));
        context.dialog().confirm("Overwrite it?", write,
                                 [&context] { context.say("Nothing was saved."); });
    } else {
        write();
    }
}

void load_game(LiveGame& game, std::string_view argument) {
    Context& context = game.table().context;
    if (const Complaint complaint =
            open_file_or_fen(context, argument, Purpose::play, game.game().start().variant))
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
