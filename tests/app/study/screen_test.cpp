#include "support/catch.hpp"
#include "support/pgn.hpp"
#include "support/screen_fixture.hpp"

#include <algorithm>

namespace heatmate::app {

namespace {

using views::KeyPress;
using views::MouseEvent;

StudyOptions plan_on(const std::string& pgn) {
    return {.picked = {*parse_first_game(pgn)}};
}

std::string shown_move(ScreenFixture& desk) {
    const ScoreSheet& sheet = desk.state().scene.board_state->sheet;
    return sheet.shown == 0 ? "" : sheet.moves[sheet.shown - 1].san;
}

TEST_CASE("The arrow keys step and choose branches, and any move takes a click") {
    ScreenFixture desk(plan_on("1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. f4 *"), {},
                       on_full_screen());
    std::vector<std::string> seen;
    using enum KeyPress::Code;
    for (const KeyPress::Code code : {right, down, right, up, right, up, left, right, right}) {
        desk.give(KeyPress{code});
        seen.push_back(shown_move(desk));
    }
    CHECK(join(seen, " ") == "e4 e4 c5 c5 c3 c5 e4 c5 c3");
    desk.click("e6");
    CHECK(desk.moves() == "e4 e6");
    desk.click("d2"_sq);
    desk.click("d4"_sq);
    desk.click("Promote");
    CHECK_THAT(desk.text(), has("1. e4      e6") && has("- 1... e5 2. f4"));
}

TEST_CASE("The present move stays in sight, until the wheel scrolls it away", "[threads]") {
    std::string pgn;
    for (int round = 0; round < 40; ++round)
        pgn += "Nf3 Nf6 Ng1 Ng8 ";
    ScreenFixture desk(plan_on(pgn + "*"), {}, on_full_screen());
    desk.type("goto 61");
    CHECK_THAT(desk.text(), has("61. Nf3") && !has(" 1. Nf3"));
    for (int notch = 0; notch < 30; ++notch)
        desk.give(MouseEvent{MouseEvent::Action::wheel_up, {60, 15}});
    CHECK_THAT(desk.text(), !has("61. Nf3") && has(" 1. Nf3"));
    desk.give(MouseEvent{MouseEvent::Action::wheel_down, {5, 5}});
    CHECK_THAT(desk.text(), has("61. Nf3"));
    CHECK(shown_move(desk) == "Nf6");
}

TEST_CASE("The lines follow the cursor, and a key plays them", "[threads]") {
    SessionConfig config = on_full_screen();
    config.has_keyboard = true;
    config.settings.engine = "depth:2";
    ScreenFixture desk(plan_on("1. f3 e5 2. g4 *"), {}, config);
    desk.type("end");
    desk.click("Engine");
    desk.await("#-1 2... Qh4#");
    desk.give(KeyPress{KeyPress::Code::character, U' '});
    CHECK(desk.moves() == "f3 e5 g4 Qh4#");
    CHECK_THAT(desk.text(), !has("#-1"));
}

TEST_CASE("A position is set up with the mouse", "[threads]") {
    ScreenFixture desk(StudyOptions{}, {}, on_full_screen());
    desk.click("Set up");
    desk.click("Clear");
    CHECK_THAT(desk.text(), has("White has no king"));
    desk.click("wK");
    desk.click("e1"_sq);
    desk.click("wR");
    for (const Square square : {"a1"_sq, "h1"_sq, "a1"_sq})
        desk.click(square);
    const views::ScreenFrame frame = desk.frame();
    const auto king = std::ranges::find(
        frame.hotspots,
        views::ClickTarget(views::click::DraggableTool{intent::RunCommand{"pick", "black king"}}),
        &views::ScreenFrame::ClickRegion::target);
    desk.give(MouseEvent{MouseEvent::Action::press, king->box.corner});
    desk.point(MouseEvent::Action::release, "e8"_sq);
    desk.click(" Move ");
    desk.point(MouseEvent::Action::press, "e8"_sq);
    desk.point(MouseEvent::Action::release, "c6"_sq);
    desk.type("castling K");
    desk.click("Done");
    CHECK(to_fen(desk.state().scene.board_state->position) == "8/8/2k5/8/8/8/8/4K2R w K - 0 1");
}

} // namespace

} // namespace heatmate::app
