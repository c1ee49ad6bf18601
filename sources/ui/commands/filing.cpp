#include "coach/annotation.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "ui/commands/command.hpp"
#include "ui/menu/loading.hpp"

#include <filesystem>
#include <string_view>
#include <system_error>

namespace heatmate::ui {

namespace {

void write_game(GameController& controller, const std::filesystem::path& path) {
    const auto review = controller.coaching().review_of(controller.game());
    const PgnGame record =
        review ? coach::annotated(controller.record(), *review) : controller.record();
    if (const std::error_code error = platform::write_named_file(path, to_pgn(record)))
        controller.context().tell(
            Warning{"cannot write " + path.string() + ": " + error.message()});
    else
        controller.context().say("Saved " + path.string() +
                                 (review ? ", with the review's notes." : "."));
}

void save_game(GameController& controller, std::string_view argument) {
    Context& context = controller.context();
    const std::filesystem::path path = context.folders().resolve(argument);
    const Action write = [&controller, path] { write_game(controller, path); };
    std::error_code ignored;
    if (argument == "-") {
        context.say("In a game, - is no file. Give it a name, as in: save game.pgn");
    } else if (std::filesystem::is_regular_file(path, ignored)) {
        context.say("There is a file " + path.string() + " already.");
        context.confirm("Overwrite it?", write, [&context] { context.say("Nothing was saved."); });
    } else {
        write();
    }
}

void load_game(GameController& controller, std::string_view argument) {
    Context& context = controller.context();
    if (const Complaint complaint = open_file_or_fen(context, argument, Purpose::play, [] {}))
        context.tell(Warning{complaint->message});
}

} // namespace

CommandGroup filing_commands() {
    return {"Files",
            {
                {"save", "FILE", "write the game as PGN", When::on_a_persons_turn, save_game},
                {"load",
                 "FILE",
                 "open a game of a PGN file, or a FEN",
                 When::on_a_persons_turn,
                 load_game,
                 {"open"}},
            }};
}

} // namespace heatmate::ui
