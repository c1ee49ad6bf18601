#include "library/import.hpp"

#include "cli/arguments.hpp"
#include "cli/choices.hpp"
#include "cli/files.hpp"
#include "cli/library_access.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace heatmate::cli {

namespace {

void offer_as_me(const std::string& name, Settings& settings, platform::Console& console) {
    if (library::is_among(name, settings.me))
        return;
    console.out << name << " plays in nearly every game. ";
    if (!console.environment.input_is_terminal || !console.environment.output_is_terminal) {
        console.out << "If that is you, say so with: heatmate import --me NAME\n";
        return;
    }
    console.out << "Is that you? (yes or no) " << std::flush;
    std::string answer;
    std::getline(*open_input("-", console).stream, answer);
    if (is_one_of(to_lower(trim(answer)), {"y", "yes"}))
        remember_me({name}, settings, console);
}

library::ImportReport import_operands(const CommandLine& arguments, const Settings& settings,
                                      platform::Console& console) {
    const PgnReadOptions pgn_options{settings.letters};
    std::vector<library::ImportSource> import_sources;
    for (const std::string& operand : arguments.operands())
        import_sources.push_back(
            operand != "-"
                ? library::ImportSource::of_path(path_of(operand, console), pgn_options)
                : library::ImportSource{"-",
                                        {{"standard input",
                                          {},
                                          [&console] { return open_input("-", console).stream; },
                                          pgn_options}}});
    const InterruptGuard interruption;
    ProgressLine progress(console, settings.style);
    const auto tell = [&](const std::string& message) {
        progress.clear();
        report(console, message);
    };
    library::ImportReport done =
        library::import_games(DataPaths::from(console.environment), import_sources,
                              job_control_for(progress, "Importing", interruption.token()), tell);
    if (interruption.has_happened()) {
        tell("stopped; the same command goes on from here");
        done.has_failed = true;
        done.frequent_player.reset();
    }
    return done;
}

ExitStatus run_import(const CommandLine& arguments, platform::Console& console) {
    if (arguments.has("--forget") && !arguments.operands().empty())
        throw CommandFailure(ExitStatus::wrong_usage, "a FILE to import does not go with --forget");
    if (arguments.operands().empty() && !arguments.has("--forget") && !arguments.has("--me"))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "import needs FILE, a folder, or - for standard input");
    Settings settings = chosen_settings(arguments, console);
    if (arguments.has("--me"))
        remember_me(arguments.values("--me"), settings, console);
    for (const std::string& origin : arguments.values("--forget")) {
        const std::size_t count = or_fail(
            library::forget_import(DataPaths::from(console.environment), path_of(origin, console)),
            ExitStatus::failed);
        console.out << "Took out " << counted(static_cast<std::int64_t>(count), "game") << ".\n";
        if (count == 0)
            report(console, "its games stay, since the library has them from elsewhere too");
    }
    if (arguments.operands().empty())
        return ExitStatus::done;
    const library::ImportReport done = import_operands(arguments, settings, console);
    console.out << script_line_for(done) << '\n';
    if (done.merged > 0)
        console.out << merging_remark(done) << '\n';
    if (done.frequent_player && !arguments.has("--me"))
        offer_as_me(*done.frequent_player, settings, console);
    return done.has_failed || done.refused > 0 ? ExitStatus::failed : ExitStatus::done;
}

} // namespace

Subcommand import_subcommand() {
    return {"import",
            {"[FILE...]"},
            "copy the games of PGN files or folders into the library",
            {{"--me", "NAME", "who you are in them; it is remembered, and may be repeated"},
             {"--forget", "FILE", "take out again what was imported from there"},
             letters_flag},
            run_import};
}

} // namespace heatmate::cli
