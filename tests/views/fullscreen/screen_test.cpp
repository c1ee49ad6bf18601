#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/screen_fixture.hpp"
#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace heatmate::views {

namespace {

TEST_CASE("Moves are made by click and click, by a drag, and by the arrow keys") {
    ScreenFixture desk(plan_of("human", "human"));
    desk.click("e2"_sq);
    CHECK_THAT(desk.text(), has("{ wP}") && has("*"));
    desk.click("e4"_sq);
    desk.point(MouseEvent::Action::press, "g8"_sq);
    desk.point(MouseEvent::Action::drag, "f6"_sq);
    desk.point(MouseEvent::Action::release, "f6"_sq);
    using enum KeyPress::Code;
    for (const KeyPress::Code code : {tab, left, enter, up, enter})
        desk.give(KeyPress{code});
    CHECK(desk.moves() == "e4 Nf6 d3");
    CHECK_THAT(desk.text(), has("Alekhine Defence") && has("2.  d3"));
}

TEST_CASE("In Chess960 the king is put on its rook to castle; else that picks the rook up") {
    const Variant variant = GENERATE(Variant::standard, Variant::chess960);
    ScreenFixture desk(
        plan_of("human", "human", Game(*Board::from_fen("k7/8/8/8/8/8/8/4K2R w K", variant))));
    desk.click("e1"_sq);
    desk.click("h1"_sq);
    CHECK(desk.moves() == (variant == Variant::chess960 ? "O-O" : ""));
    CHECK((desk.state().selected == "h1"_sq) == (variant == Variant::standard));
}

TEST_CASE("An illegal click says why, and a paste plays nothing") {
    ScreenFixture desk(plan_of("human", "human"));
    desk.click("e2"_sq);
    desk.click("e5"_sq);
    CHECK_THAT(desk.text(), has("Illegal move: "));
    desk.give(PasteEvent{"e4\re5\r"});
    CHECK(desk.moves().empty());
}

TEST_CASE("A promotion takes nothing but one of its four pieces, or Escape") {
    ScreenFixture desk(plan_of("human", "human", Game(board_from("8/P6k/8/8/8/8/7P/K7 w"))));
    desk.click("a7"_sq);
    desk.click("a8"_sq);
    CHECK(std::ranges::count(desk.frame().hotspots, ClickTarget("h2"_sq),
                             &ScreenFrame::ClickRegion::target) == 0);
    desk.give(KeyPress{KeyPress::Code::escape});
    CHECK(desk.moves().empty());
    desk.click("a7"_sq);
    desk.click("a8"_sq);
    desk.click("Rook");
    CHECK(desk.moves() == "a8=R");
}

TEST_CASE("The move list and the buttons take clicks, and a key changes the level") {
    ScreenFixture desk(plan_of("human", "level:2", game_of("e4 e5 Nf3 Nc6")));
    desk.write("-");
    CHECK_THAT(desk.text(), has("(level 1)"));
    desk.click("Undo");
    CHECK(desk.moves() == "e4 e5");
    desk.click(" e4 ");
    CHECK_THAT(desk.text(), has("Looking back: Black to move"));
}

TEST_CASE("At any size the whole board is there, or the window is said to be too small") {
    Random random(Seed{6});
    ScreenFixture desk(plan_of("human", "level:2", random_game(random, 80)));
    for (int round = 0; round < 150; ++round) {
        const auto [columns, rows, pixel_width, pixel_height] = desk.state().size = {
            static_cast<int>(20 + random.below(200)), static_cast<int>(2 + random.below(80))};
        desk.state().has_unicode = round % 2 == 0;
        desk.state().depth = static_cast<ColorDepth>(round % 3);
        const ScreenFrame frame = desk.frame();
        const auto is_visible_square = [&](const ScreenFrame::ClickRegion& hotspot) {
            const ScreenPoint end{hotspot.box.corner.column + hotspot.box.width - 1,
                                  hotspot.box.corner.row + hotspot.box.height - 1};
            return std::holds_alternative<Square>(hotspot.target) &&
                   frame.target_at(end) == hotspot.target &&
                   ScreenRect{{}, frame.canvas.width(), frame.canvas.height()}.contains(end);
        };
        if (columns >= 64 && rows >= 18)
            CHECK(std::ranges::count_if(frame.hotspots, is_visible_square) == square_count);
        else
            CHECK_THAT(frame.canvas.text_of_row(0), has("too small"));
    }
}

TEST_CASE(
    "A large window draws the pieces from blocks, but only ASCII where that is all there is") {
    ScreenFixture desk(plan_of("human", "human"), {160, 50});
    desk.state().depth = ColorDepth::indexed;
    desk.state().messages = {{"é"}};
    CHECK(std::ranges::all_of(desk.text(),
                              [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }));
    desk.state().has_unicode = true;
    CHECK_THAT(desk.text(), has("▄"));
}

TEST_CASE("Only what changed is drawn again") {
    ScreenFixture desk(plan_of("human", "human"));
    desk.write("x");
    const Canvas before = desk.frame().canvas;
    CHECK(changes_between(before, before, ColorDepth::none).empty());
    desk.give(KeyPress{KeyPress::Code::character, U'e'});
    CHECK(changes_between(before, desk.frame().canvas, ColorDepth::none) ==
          move_caret_to({desk.frame().caret.column - 1, 23}) + "e");
}

} // namespace

} // namespace heatmate::views
