#include "cli/commands/sitting.hpp"

#include "cli/choices.hpp"
#include "cli/commands/uci.hpp"
#include "cli/event_loop.hpp"

#include <utility>

namespace heatmate::cli {

std::vector<Flag> with_view_flags(std::vector<Flag> flags) {
    flags.insert(flags.end(), {
                                  style_flag,
                                  color_flag,
                                  {"--fullscreen", "", "a full-screen board, with the mouse"},
                                  book_flag,
                                  letters_flag,
                              });
    return flags;
}

Status run_from(app::Destination beginning, const Arguments& arguments,
                platform::Console& console) {
    app::Surroundings surroundings{.seed = arguments.seed(),
                                   .settings = chosen_settings(arguments, console),
                                   .folders = Folders::from(console.environment),
                                   .book = chosen_book(arguments, console),
                                   .is_watched = console.environment.output_is_terminal};
    if (surroundings.folders.games.empty())
        surroundings.warnings.emplace_back(
            "neither HOME nor XDG_DATA_HOME is set, so no game is saved");
    const app::Exit exit = run_session(console, std::move(surroundings), std::move(beginning));
    if (exit == app::Exit::uci)
        return speak_uci(arguments, console, "uci");
    return exit == app::Exit::quit ? Status::done : Status::failed;
}

} // namespace heatmate::cli
