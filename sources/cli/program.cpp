
#include "cli/program.hpp"

#include "bots/tablebase_folders.hpp"
#include "cli/arguments.hpp"
#include "cli/files.hpp"
#include "cli/usage.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "engine/network.hpp"
#include "online/fair_play.hpp"
#include "platform/signals.hpp"

#include <exception>
#include <new>
#include <string_view>

namespace heatmate::cli {
namespace {

/// While a game with a clock runs on Lichess, only the subcommands named here work. `uci` refuses
/// each search by itself, so that a GUI does not lose its engine.
void refuse_help_in_online_game(const Subcommand& subcommand, const platform::Console& console) {
    if (!is_one_of(subcommand.name,
                   {"online", "login", "logout", "sync", "import", "reference", "uci"}) &&
        online::is_game_running(DataPaths::from(console.environment)))
        throw CommandFailure(ExitStatus::failed, std::string(online::fair_play_notice));
}

ExitStatus dispatch(const CommandLine& arguments, platform::Console& console) {
    if (arguments.has("--help")) {
        console.out << help_for(arguments.subcommand());
    } else if (arguments.has("--version")) {
        console.out << "heatmate " HEATMATE_VERSION "\nNetwork kernel: "
                    << engine::network::kernel_name() << '\n';
    } else {
        refuse_help_in_online_game(arguments.subcommand(), console);
        refuse_harmful_output(arguments, console);
        const ExitStatus status = arguments.subcommand().run(arguments, console);
        for (const Error& problem : take_tablebase_problems())
            report(console, problem.message);
        return status;
    }
    return ExitStatus::done;
}

ExitStatus fail(platform::Console& console, ExitStatus status, std::string_view message) {
    report(console, message);
    if (status == ExitStatus::wrong_usage)
        console.errors << "Try heatmate --help.\n";
    return status;
}

} // namespace

ExitStatus run_program(std::span<const std::string> words, platform::Console& console) {
    platform::survive_file_size_limit();
    try {
        const ExitStatus status = dispatch(CommandLine(words), console);
        return console.out.flush()
                   ? status
                   : fail(console, ExitStatus::failed, "cannot write to standard output");
    } catch (const CommandFailure& failure) {
        return fail(console, failure.status(), failure.what());
    } catch (const std::bad_alloc&) {
        return fail(console, ExitStatus::failed, "there is not enough memory");
    } catch (const std::exception& error) {
        return fail(console, ExitStatus::failed, error.what());
    }
}

} // namespace heatmate::cli
