#include "core/unicode.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/screen_fixture.hpp"
#include "views/fullscreen/layout.hpp"
#include "views/line/line_printer.hpp"
#include "views/palette.hpp"

#include <set>

namespace heatmate::views {

namespace {

BoardState picture_after(std::string_view moves) {
    return SessionFixture(plan_of("human", "human", game_of(moves))).board_state();
}

TEST_CASE("With colour a terminal gets a solid board, and a pipe keeps its grid and brackets") {
    const BoardState board_state = picture_after("e4");
    const Canvas solid = draw_diagram(board_state, {DisplayStyle::ascii, ColorDepth::indexed, 79});
    for (int row = 0; row < 16; ++row)
        for (int column = 3; column < 35; ++column)
            CHECK(solid.at({column, row}).text_style.background);
    CHECK(solid.text_of_row(9).starts_with(" 4" + std::string(18, ' ') + "wP"));
    CHECK_THAT(draw_diagram(board_state, {DisplayStyle::ascii, ColorDepth::indexed}).text_of_row(9),
               has("|[wP]|"));
}

TEST_CASE("In a narrow window nothing is wider than it, and the menu fits 24 rows") {
    const std::size_t width = GENERATE(45, 59, 69, 79);
    const PlainOutputOptions format{GENERATE(DisplayStyle::ascii, DisplayStyle::letters),
                                    ColorDepth::none, width};
    SessionFixture session;
    session.settle();
    const Event menu = session.session().scene().question.value();
    for (const Event& event : {Event(picture_after("e4 d5 exd5")), menu}) {
        const std::vector<std::string> lines = split(printed(event, format), '\n');
        CHECK(lines.size() <= 25);
        for (const std::string& line : lines)
            CHECK(display_width(line) <= width);
    }
    CHECK(printed(menu, format).starts_with("Heatmate. With a screen reader"));
}

TEST_CASE("A terminal is asked for the pawn as text, and not as an emoji") {
    CHECK_THAT(printed(picture_after(""),
                       {DisplayStyle::unicode, GENERATE(ColorDepth::none, ColorDepth::full), 79}),
               has("\u265F\uFE0E") && !has("\u265F "));
}

/// The characters of a box, with `#` where it is painted as a white piece.
std::u32string shape_in(const Canvas& canvas, const ScreenRect& box) {
    std::u32string shape;
    for (int index = 0; index < box.width * box.height; ++index) {
        const TerminalCell& cell =
            canvas.at({box.corner.column + index % box.width, box.corner.row + index / box.width});
        shape += cell.text_style.background == palette::white_piece ? U'#' : cell.character;
    }
    return shape;
}

TEST_CASE("In colour each size has six different pieces, no brackets, and a dragged piece follows "
          "the pointer") {
    const auto size = GENERATE(
        values<platform::WindowSize>({{80, 24}, {100, 35}, {110, 41}, {160, 50}, {250, 90}}));
    ScreenFixture desk(plan_of("human", "human", game_of("e4 d5")), size, on_full_screen());
    desk.state().depth = ColorDepth::indexed;
    desk.state().has_unicode = true;
    const BoardLayout layout = board_layout_for(size);
    std::set<std::u32string> shapes{shape_in(desk.frame().canvas, layout.square_box(0, 6))};
    for (int file = 0; file < board_size; ++file)
        shapes.insert(shape_in(desk.frame().canvas, layout.square_box(file, 7)));
    CHECK(shapes.size() == 6);

    const std::u32string knight = shape_in(desk.frame().canvas, layout.square_box(6, 7));
    desk.point(MouseEvent::Action::press, "g1"_sq);
    CHECK(desk.text().find_first_of("[]{}*") == std::string::npos);
    const ScreenRect target = layout.square_box(6, 3);
    desk.give(MouseEvent{
        MouseEvent::Action::drag,
        {target.corner.column + (target.width - 1) / 2, target.corner.row + target.height / 2}});
    CHECK(shape_in(desk.frame().canvas, target) == knight);
    CHECK(shape_in(desk.frame().canvas, layout.square_box(6, 7)).find_first_not_of(U' ') ==
          std::u32string::npos);
}

} // namespace

} // namespace heatmate::views
