#include "notation/pgn/parser.hpp"
#include "platform/signals.hpp"
#include "storage/paths.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace heatmate::platform {

namespace {

TEST_CASE("Ctrl-C ends the reading of a file, and what was read is not taken for the whole",
          "[threads]") {
    const EventWaiter waiter;
    const SignalCatcher catcher(waiter);
    const auto file = open_without_waiting(project_path("tests/data/pgn/no-tags.pgn"));
    note_signal(Signal::interrupt);
    CHECK_THAT(parse_game(PgnScanner(**file).next_game().value()).error().cause,
               has("could not be read"));
    CHECK(!take_signal());
}

} // namespace

} // namespace heatmate::platform
