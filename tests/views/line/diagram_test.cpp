#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/session_fixture.hpp"
#include "views/line/line_printer.hpp"

#include <string>
#include <vector>

namespace heatmate::views {

namespace {

std::string row_of(const BoardState& board_state, DisplayStyle style, int row) {
    return draw_diagram(board_state, {style}).text_of_row(row);
}

TEST_CASE("Each style draws the pieces in its own way") {
    const BoardState board_state{.position = standard_setup()};
    CHECK_THAT(row_of(board_state, DisplayStyle::ascii, 1),
               has("8 | bR | bN | bB | bQ | bK | bB | bN | bR |"));
    CHECK_THAT(row_of(board_state, DisplayStyle::letters, 7), has("1   R  N  B  Q  K  B  N  R"));
    CHECK_THAT(row_of(board_state, DisplayStyle::unicode, 0), has("♜  ♞  ♝  ♛  ♚"));
}

TEST_CASE("A person who plays Black sees the board from Black's side") {
    SessionFixture session(plan_of("heatmap", "human", game_of("e4")));
    CHECK_THAT(row_of(session.board_state(), DisplayStyle::letters, 0), has("1   R  N  B  K  Q"));
}

TEST_CASE("A turn fits a screen of 80 by 24") {
    Random random(Seed{4});
    SessionFixture session(plan_of("human", "human", random_game(random, 120)));
    session.settle();
    const std::vector<std::string> lines = split(session.type("board"), '\n');
    CHECK(lines.size() <= 21);
    for (const std::string& line : lines)
        CHECK(display_width(line) < 80);
}

TEST_CASE("Colour is for terminals, unless it is asked for or NO_COLOR forbids it") {
    platform::Environment environment{.variables = {{"TERM", "xterm-256color"}}};
    CHECK(color_depth(environment, ColorPreference::automatic) == ColorDepth::none);
    CHECK(color_depth(environment, ColorPreference::always) == ColorDepth::indexed);
    environment.output_is_terminal = true;
    CHECK(color_depth(environment, ColorPreference::automatic) == ColorDepth::indexed);
    environment.variables["NO_COLOR"] = "1";
    CHECK(color_depth(environment, ColorPreference::automatic) == ColorDepth::none);
}

} // namespace

} // namespace heatmate::views
