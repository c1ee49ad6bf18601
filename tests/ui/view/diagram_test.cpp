#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"
#include "ui/game/game_scene.hpp"
#include "ui/view/diagram.hpp"

#include <string>
#include <vector>

namespace heatmate::ui {

namespace {

std::string row_of(const ui::Scene& scene, Style style, int row) {
    return ui::draw_diagram(scene, style, ui::ColorDepth::none).text_of_row(row);
}

TEST_CASE("Each style draws the men in its own way") {
    const ui::Scene scene = ui::scene_of(Board(), Color::white);
    CHECK_THAT(row_of(scene, Style::ascii, 1), has("8 | bR | bN | bB | bQ | bK | bB | bN | bR |"));
    CHECK_THAT(row_of(scene, Style::letters, 7), has("1   R  N  B  Q  K  B  N  R"));
    CHECK_THAT(row_of(scene, Style::unicode, 0), has("♜  ♞  ♝  ♛  ♚"));
}

TEST_CASE("A person who plays Black sees the board from Black's side") {
    Sitting sitting(plan_of("heatmap", "human", game_of("e4")));
    CHECK_THAT(row_of(ui::scene_of(*sitting.session().game()), Style::letters, 0),
               has("1   R  N  B  K  Q"));
}

TEST_CASE("A turn fits a screen of 80 by 24") {
    Random random(Seed{4});
    Sitting sitting(plan_of("human", "human", random_game(random, 120)));
    sitting.settle();
    const std::vector<std::string> lines = split(sitting.type("board"), '\n');
    CHECK(lines.size() <= 21);
    for (const std::string& line : lines)
        CHECK(display_width(line) < 80);
}

TEST_CASE("Colour is for terminals, unless it is asked for or NO_COLOR forbids it") {
    platform::Environment environment{.variables = {{"TERM", "xterm-256color"}}};
    CHECK(ui::color_depth(environment, ColorUse::automatic) == ui::ColorDepth::none);
    CHECK(ui::color_depth(environment, ColorUse::always) == ui::ColorDepth::indexed);
    environment.output_is_terminal = true;
    CHECK(ui::color_depth(environment, ColorUse::automatic) == ui::ColorDepth::indexed);
    environment.variables["NO_COLOR"] = "1";
    CHECK(ui::color_depth(environment, ColorUse::automatic) == ui::ColorDepth::none);
}

} // namespace

} // namespace heatmate::ui
