#include "cli/commands/uci.hpp"

#include "online/fair_play.hpp"
#include "platform/event_waiter.hpp"
#include "platform/huge_pages.hpp"
#include "uci/protocol.hpp"

#include <optional>
#include <string>

namespace heatmate::cli {

ExitStatus run_uci(const CommandLine& arguments, platform::Console& console,
                   std::string_view first_line) {
    const platform::EventWaiter waiter;
    uci::UciProtocol protocol([&](const std::string& line) { console.out << line << std::endl; },
                              arguments.seed(), steady_now, platform::prefer_huge_pages);
    protocol.refuse_searches_while([folders = DataPaths::from(console.environment)] {
        return online::is_game_running(folders)
                   ? std::optional(Error{std::string(online::fair_play_notice)})
                   : std::nullopt;
    });
    protocol.handle(first_line);
    while (!protocol.has_quit()) {
        if (const auto line = console.input.take_line(uci::longest_line)) {
            line->is_too_long ? protocol.refuse_long_line() : protocol.handle(line->text);
        } else if (console.input.at_end()) {
            protocol.end_input();
            break;
        } else if (waiter.wait(&console.input.source(), std::nullopt)) {
            console.input.fill();
        }
    }
    return ExitStatus::done;
}

Subcommand uci_subcommand() {
    return {"uci",
            {},
            "be the engine of a chess GUI",
            {},
            [](const CommandLine& arguments, platform::Console& console) {
                return run_uci(arguments, console);
            }};
}

} // namespace heatmate::cli
