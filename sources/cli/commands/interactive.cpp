#include "cli/commands/interactive.hpp"

#include "cli/choices.hpp"
#include "cli/commands/uci.hpp"
#include "cli/event_loop.hpp"

#include <utility>

namespace heatmate::cli {

std::vector<CommandLineFlag> with_view_flags(std::vector<CommandLineFlag> flags) {
    flags.insert(flags.end(),
                 {
                     style_flag,
                     color_flag,
                     {"--fullscreen", "", "the full screen, with a real board and the mouse"},
                     {"--no-fullscreen", "", "the line view, whatever the settings say"},
                     book_flag,
                     tablebases_flag,
                     letters_flag,
                 });
    return flags;
}

ExitStatus run_from(app::Destination beginning, const CommandLine& arguments,
                    platform::Console& console) {
    arguments.refuse_together("--fullscreen", {"--no-fullscreen"});
    app::SessionConfig config{.seed = arguments.seed(),
                              .settings = chosen_settings(arguments, console),
                              .folders = DataPaths::from(console.environment),
                              .book = chosen_book(arguments, console),
                              .is_watched = console.environment.output_is_terminal};
    config.network = online::Network::from(console.environment);
    if (config.folders.games.empty())
        config.warnings.emplace_back("neither HOME nor XDG_DATA_HOME is set, so no game is saved");
    const app::SessionEnd exit = run_session(console, std::move(config), std::move(beginning));
    if (exit == app::SessionEnd::uci)
        return run_uci(arguments, console, "uci");
    return exit == app::SessionEnd::quit ? ExitStatus::done : ExitStatus::failed;
}

} // namespace heatmate::cli
