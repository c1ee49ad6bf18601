#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/program_run.hpp"
#include "support/pseudo_terminal.hpp"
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

TEST_CASE("Without a terminal the line view is used, with a word on why") {
    const ProgramRun run = invoke_program({"play", "--fullscreen"}, "e4\n");
    CHECK_THAT(run.errors, has("needs a terminal"));
    CHECK_THAT(run.out, has("White plays e4") && !has("\x1b"));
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

} // namespace

} // namespace heatmate::views
