// The subcommands that reach the network.

#include "cli/choices.hpp"
#include "cli/commands/interactive.hpp"
#include "cli/library_access.hpp"
#include "core/text.hpp"
#include "online/sync.hpp"
#include "online/token_file.hpp"
#include "platform/terminal.hpp"

namespace heatmate::cli {

namespace {

online::Source source_named(const std::string& text) {
    return or_fail(online::parse_source(text), ExitStatus::wrong_usage);
}

/// Prints a source's result, and returns whether all went well.
bool tell_sync_result(const online::SyncResult& result, Settings& settings,
                      platform::Console& console) {
    const auto& [source, owner] = result.request;
    console.out << to_string(source) << '\n';
    if (result.exists && source.is_player() && owner == online::Owner::me &&
        !library::is_among(source.name, settings.me))
        remember_me({source.name}, settings, console);
    console.out << script_line_for(result.report) << '\n';
    for (const std::string& remark : remarks_on(result))
        console.out << remark << '\n';
    if (result.failure)
        report(
            console,
            to_string(source) + ": " + result.failure->message +
                (result.exists && source.is_player() ? "; the next sync goes on from here" : ""));
    return !result.failure && result.report.refused == 0;
}

ExitStatus run_sync(const CommandLine& arguments, platform::Console& console) {
    const DataPaths folders = DataPaths::from(console.environment);
    if (arguments.has("--forget") && (!arguments.operands().empty() || arguments.has("--other")))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "--forget takes the source, and nothing else");
    for (const std::string& text : arguments.values("--forget")) {
        if (const auto error = forget_source(source_named(text), folders))
            throw CommandFailure(ExitStatus::failed, error->message);
        console.out << to_string(source_named(text))
                    << " is no longer synced. What came from it stays.\n";
    }
    if (arguments.has("--forget"))
        return ExitStatus::done;
    std::vector<online::SyncRequest> requests;
    for (const std::string& operand : arguments.operands())
        requests.push_back({source_named(operand),
                            arguments.has("--other") ? online::Owner::other : online::Owner::me});
    Settings settings = chosen_settings(arguments, console);
    const InterruptGuard interruption;
    ProgressLine progress(console, settings.style);
    const auto tell = [&](const std::string& message) {
        progress.clear();
        report(console, message);
    };
    const std::vector<online::SyncResult> results =
        or_fail(online::sync(requests, {online::Network::from(console.environment),
                                        {.folders = folders, .my_names = settings.me},
                                        job_control_for(progress, "Fetching", interruption.token()),
                                        tell}),
                ExitStatus::failed);
    progress.clear();
    if (results.empty())
        throw CommandFailure(
            ExitStatus::wrong_usage,
            "say whose games to fetch: heatmate sync lichess:NAME, or chesscom:NAME");
    bool is_well = true;
    for (const online::SyncResult& result : results)
        is_well = tell_sync_result(result, settings, console) && is_well;
    return is_well ? ExitStatus::done : ExitStatus::failed;
}

/// Reads a line without showing it. Ctrl-C gives an empty one.
std::string read_unseen_line(platform::Console& console) {
    constexpr std::size_t longest = 4096;
    const platform::EventWaiter waiter;
    const platform::SignalCatcher catcher(waiter);
    std::optional<platform::RawMode> raw_mode;
    if (console.environment.input_is_terminal)
        raw_mode.emplace();
    console.errors << (raw_mode ? "Paste it here, and press Enter. It is not shown: " : "")
                   << std::flush;
    std::string line;
    while (!console.input.at_end() && line.size() < longest) {
        if (platform::take_stop_signal())
            return "";
        const std::optional<char> byte = console.input.take_byte();
        const char key = byte.value_or('\0');
        if (key == '\n' || key == '\r' || key == '\x04')
            break;
        if (key == '\b' || key == '\x7F')
            line.resize(std::max<std::size_t>(line.size(), 1) - 1);
        else if (byte)
            line += *byte;
        else if (waiter.wait(&console.input.source(), std::nullopt))
            console.input.fill();
    }
    console.errors << (raw_mode ? "\n" : "");
    return line;
}

ExitStatus run_login(const CommandLine& /*arguments*/, platform::Console& console) {
    console.out << "Make a personal access token, with the scopes board:play and study:read, at\n"
                << online::token_page << std::endl;
    const online::Token token =
        or_fail(online::parse_token(read_unseen_line(console)), ExitStatus::failed);
    online::Response response;
    const Expected<std::string> name =
        online::Lichess(online::Network::from(console.environment), token).user_name({}, &response);
    if (response.status == online::HttpStatus::unauthorized)
        throw CommandFailure(ExitStatus::failed,
                             "Lichess does not accept this token (401), so it is not kept");
    if (const auto error = store_token(DataPaths::from(console.environment), token))
        throw CommandFailure(ExitStatus::failed, error->message);
    console.out << (name ? "You are logged in as " + *name + ".\n" : "The token is kept.\n");
    if (!name)
        report(console, "it could not be checked: " + name.error().message);
    return ExitStatus::done;
}

ExitStatus run_logout(const CommandLine& /*arguments*/, platform::Console& console) {
    console.out << (or_fail(online::remove_token(DataPaths::from(console.environment)),
                            ExitStatus::failed)
                        ? "The token is removed here. To revoke it too, see "
                          "https://lichess.org/account/oauth/token\n"
                        : "You were not logged in.\n");
    return ExitStatus::done;
}

ExitStatus run_online(const CommandLine& arguments, platform::Console& console) {
    arguments.refuse_together("--continue", {"--clock", "--rated", "--side", "--chess960"});
    if (arguments.has("--continue") && !arguments.operands().empty())
        throw CommandFailure(ExitStatus::wrong_usage,
                             "a NAME to challenge does not go with --continue");
    online::GameTerms terms{.opponent = arguments.operands().empty() ? "" : arguments.operand(0),
                            .is_rated = arguments.has("--rated"),
                            .side = side_named(arguments.value("--side").value_or("")),
                            .variant = arguments.variant()};
    terms.clock = arguments.clock().value_or(terms.clock);
    if (const auto objection = terms.objection())
        throw CommandFailure(ExitStatus::wrong_usage, objection->message);
    using Start = app::OpenOnline::Start;
    return run_from(
        app::OpenOnline{arguments.has("--continue") ? Start::running_game : Start::new_game, terms},
        arguments, console);
}

} // namespace

Subcommand sync_subcommand() {
    return {"sync",
            {"[SOURCE...]"},
            "fetch new games: lichess:NAME, chesscom:NAME, or an address; alone, from all so far",
            {{"--other", "", "the games are somebody else's, to prepare for"},
             {"--forget", "SOURCE", "stop syncing this account or study"}},
            run_sync};
}

Subcommand online_subcommand() {
    return {"online",
            {"[NAME]"},
            "play on Lichess: challenge NAME, or seek anyone",
            with_view_flags({{"--clock", "CLOCK", "minutes + seconds (default: 10+5)"},
                             {"--rated", "", "a game that counts for your rating there"},
                             {"--side", "white|black", "the side that you play (default: either)"},
                             chess960_flag,
                             {"--continue", "", "go back to a game that is running"}}),
            run_online};
}

Subcommand login_subcommand() {
    return {"login",
            {},
            "take a Lichess token from standard input, for playing and private studies",
            {},
            run_login};
}

Subcommand logout_subcommand() {
    return {"logout", {}, "remove the Lichess token", {}, run_logout};
}

} // namespace heatmate::cli
