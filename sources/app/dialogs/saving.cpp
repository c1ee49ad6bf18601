#include "app/dialogs/saving.hpp"

#include "storage/game_picker.hpp"

namespace heatmate::app {

void save_as(Context& context, std::string_view typed,
             const std::function<void(const std::filesystem::path&)>& write) {
    const std::filesystem::path path = context.surroundings().folders.resolve(typed);
    std::error_code ignored;
    if (typed == "-") {
        context.say("In a game, - is no file. Give it a name, as in: save game.pgn");
    } else if (std::filesystem::is_regular_file(path, ignored)) {
        const auto file = open_without_waiting(path);
        context.say("There is a file " + path.string() + " already" +
                    (file && has_several_games(**file)
                         ? ", with several games that would all be lost."
                         : "."));
        context.dialog().confirm(
            "Overwrite it?", [=] { write(path); },
            [&context] { context.say("Nothing was saved."); });
    } else {
        write(path);
    }
}

} // namespace heatmate::app
