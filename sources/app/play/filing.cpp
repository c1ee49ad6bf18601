#include "app/dialogs/loading.hpp"
#include "app/dialogs/saving.hpp"
#include "app/play/commands.hpp"
#include "coach/annotation.hpp"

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
    save_as(game.table().context, argument, [&game](const auto& path) { write_game(game, path); });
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
