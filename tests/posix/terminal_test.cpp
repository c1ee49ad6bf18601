#include "core/text.hpp"
#include "posix/pseudo_terminal.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/program_run.hpp"
#include "support/saved_games.hpp"
#include "views/fullscreen/layout.hpp"

#include <csignal>
#include <cstddef>
#include <string>
#include <thread>

namespace heatmate::views {

namespace {

std::string click_on(Square square) {
    const ScreenPoint point = board_layout_for({80, 24})
                                  .square_box(index_of(square.file()), 7 - index_of(square.rank()))
                                  .corner;
    const std::string report =
        "\x1b[<0;" + std::to_string(point.column + 1) + ";" + std::to_string(point.row + 1);
    return report + "M" + report + "m";
}

bool is_switched_off(const std::string& output, const std::string& mode) {
    const std::size_t off = output.rfind("\x1b[?" + mode + "l");
    return off != std::string::npos && off > output.rfind("\x1b[?" + mode + "h");
}

TEST_CASE("A game is played with the mouse on a real terminal, which is given back however it ends",
          "[terminal]") {
    const int signal = GENERATE(0, SIGINT, SIGTERM, SIGHUP);
    const ScratchFolder home;
    PseudoTerminal terminal(home.path(), {"play", "--fullscreen"});
    REQUIRE(terminal.await("White to move"));
    CHECK((terminal.local_modes() & (ECHO | ICANON)) == 0);
    for (const Square square :
         {"f2"_sq, "f3"_sq, "e7"_sq, "e5"_sq, "g2"_sq, "g4"_sq, "d8"_sq, "h4"_sq})
        terminal.type(click_on(square));
    REQUIRE(terminal.await("Black won"));
    signal == 0 ? terminal.type("quit\r") : terminal.signal(signal);

    CHECK(terminal.exit_status() == 0);
    CHECK((terminal.local_modes() & (ECHO | ICANON)) == (ECHO | ICANON));
    for (const char* mode : {"1049", "1002", "1006", "2004"})
        CHECK(is_switched_off(terminal.output(), mode));
    CHECK(saved_games_in(home.path() / ".local/share/heatmate").at(0).last_move.written() ==
          "2... Qh4#");
}

TEST_CASE("A kill loses no move that was shown", "[terminal]") {
    const ScratchFolder home;
    PseudoTerminal terminal(home.path(), {"play"});
    terminal.type("e4\re5\rNf3\r");
    REQUIRE(terminal.await("Black plays e5"));
    terminal.signal(SIGKILL);
    terminal.exit_status();
    CHECK_THAT(invoke_in(home.path(), {"play", "--continue"}).out, has("1. e4      e5"));
}

TEST_CASE("A long game can be pasted", "[terminal]") {
    const ScratchFolder home;
    PseudoTerminal terminal(home.path(), {"--fullscreen"});
    REQUIRE(terminal.await("Start the first lesson"));
    const std::jthread typist([&] {
        terminal.type("\x1b[200~1. e4 {" + std::string(92'000, 'x') + "}\ne5 *\x1b[201~\r");
    });
    CHECK(terminal.await("Loaded 1 move"));
}

TEST_CASE("Escape and a pause take nothing from the next move", "[terminal]") {
    const ScratchFolder home;
    PseudoTerminal terminal(home.path(), {"play", "--fen", "4k3/8/8/8/8/8/5P2/4K2R w K"});
    REQUIRE(terminal.await("White to move >"));
    terminal.type("\x1b");
    std::this_thread::sleep_for(std::chrono::milliseconds{250});
    terminal.type("O-O\r");
    CHECK(terminal.await("White plays O-O"));
}

TEST_CASE("After a stop from outside the terminal is taken again", "[terminal]") {
    const ScratchFolder home;
    PseudoTerminal terminal(home.path(), {"play", "--fullscreen"});
    REQUIRE(terminal.await("White to move"));
    terminal.signal(SIGSTOP);
    terminal.signal(SIGCONT);
    CHECK(terminal.await("\x1b[?1049h"));
}

TEST_CASE(
    "A late reply brings images, copy reaches the clipboard, and no image outlives the program",
    "[terminal]") {
    const ScratchFolder home;
    PseudoTerminal terminal(home.path(), {"play", "--fullscreen"});
    REQUIRE(terminal.await("White to move"));
    terminal.type("e\x1b_Gi=1;OK\x1b\\\x1b[6;12;6t\x1b[?62;c4\rcopy fen\r");
    REQUIRE(terminal.await("\x1b]52;c;" + to_base64("rnbqkbnr/pppppppp/8/8/4P3/8")));
    terminal.signal(SIGTERM);
    CHECK(terminal.exit_status() == 0);
    const std::string& output = terminal.output();
    REQUIRE(output.find("a=T,") != std::string::npos);

    int shown = 0;
    for (const std::string& sequence : split(output, '\x1b'))
        shown += sequence.starts_with("_Ga=T") ? 1 : sequence.starts_with("_Ga=d") ? -1 : 0;
    CHECK(shown == 0);
}

} // namespace

} // namespace heatmate::views
