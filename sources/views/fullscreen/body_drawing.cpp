// How the board and the panels of a scene share the window.

#include "core/unicode.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/fullscreen/panel_drawing.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

namespace {

using Place = Panel::Place;
using Stack = std::vector<MeasuredPanel>;

Stack measure_all(const ScreenState& state, Place place, int width) {
    Stack stack;
    for (const Panel* panel : state.panels_at(place)) {
        stack.push_back(measure(*panel, state, width));
        // Beside a board, the arrow keys step through the moves.
        stack.back().takes_focus = !state.scene.board_state;
    }
    return stack;
}

/// Lays out the one of `group` that is in front, with the others as tabs in its border.
MeasuredPanel front_of(const ScreenState& state, std::vector<const Panel*> group, int width) {
    const std::vector<const Panel*> tabbed = state.panels_at(Place::tabbed);
    const Panel* front = tabbed[state.front_panel % tabbed.size()];
    const bool is_in_group = std::ranges::count(group, front) > 0;
    MeasuredPanel measured = measure(is_in_group ? *front : *group.front(), state, width);
    measured.siblings = std::move(group);
    measured.takes_focus = is_in_group && state.has_panel_focus;
    return measured;
}

/// Draws the panels beside the board. The tabbed ones share one border in a small window, and
/// stand side by side in a wide one.
void draw_side(ScreenFrame& frame, const ScreenState& state, Stack stack, ScreenRect box) {
    constexpr int width_for_two_columns = 84;
    constexpr int height_for_two_groups = 28;
    const std::vector<const Panel*> tabbed = state.panels_at(Place::tabbed);
    if (tabbed.size() > 1 && box.width >= width_for_two_columns) {
        constexpr int least_height_above = 8;
        int above = 0;
        for (const MeasuredPanel& measured : stack)
            above += measured.wanted_height();
        above = std::clamp(above, least_height_above, std::max(box.height / 2, least_height_above));
        for (MeasuredPanel& measured : stack)
            measured.content.rows.resize(std::max<std::size_t>(measured.content.rows.size(),
                                                               above - measured.border_rows()));
        draw_stack(frame, state, stack, {box.corner, box.width, above});
        const ScreenRect left{
            {box.corner.column, box.corner.row + above}, box.width / 2, box.height - above};
        const ScreenRect right{
            {left.right(), left.corner.row}, box.width - left.width, left.height};
        Stack others;
        for (const Panel* panel : std::span(tabbed).subspan(1))
            others.push_back(front_of(state, {panel}, right.width));
        draw_stack(frame, state, {front_of(state, {tabbed.front()}, left.width)}, left);
        return draw_stack(frame, state, others, right);
    }
    const bool has_two_groups = tabbed.size() > 1 && box.height >= height_for_two_groups;
    if (has_two_groups)
        stack.push_back(front_of(state, {tabbed.front()}, box.width));
    if (!tabbed.empty())
        stack.push_back(
            front_of(state, {tabbed.begin() + (has_two_groups ? 1 : 0), tabbed.end()}, box.width));
    draw_stack(frame, state, stack, box);
}

void draw_title(ScreenFrame& frame, const ScreenState& state, const ScreenRect& row) {
    const std::string& note = state.scene.title_note;
    const int room = row.width - 2 - (note.empty() ? 0 : width_of(note) + 2);
    frame.add_row(row,
                  StyledRow()
                      .add_at(1, shortened(state.scene.title, std::max(room, 4)), {.bold = true})
                      .add_at(row.width - 1 - width_of(note), note));
}

/// A graph takes the rows that the other widgets leave. If those are too few, it takes them all.
void draw_under_board(ScreenFrame& frame, const ScreenState& state, Panel panel,
                      const ScreenRect& box) {
    constexpr int least_graph_rows = 3;
    if (std::holds_alternative<Graph>(panel.widgets.front()) &&
        box.height - std::ssize(panel.widgets) + 1 < least_graph_rows)
        panel.widgets.resize(1);
    draw_panel(
        frame, state,
        measure(panel, state, box.width, box.height - static_cast<int>(panel.widgets.size()) + 1),
        box);
}

void draw_board_screen(ScreenFrame& frame, const ScreenState& state, const ScreenRect& body) {
    const BoardLayout board = board_layout_for(state.size, state.picture_cell);
    draw_title(frame, state, {body.corner, body.width, 1});
    draw_board(frame, state, board);

    const int under = board.squares.bottom() + 1;
    const int left = board.score_bar.right() + 1;
    const int rows_under = body.bottom() - under;
    ScreenRect side{{left, body.corner.row + 1}, body.width - left, body.height - 1};
    Stack beside = measure_all(state, Place::right, side.width);
    for (const Panel* panel : state.panels_at(Place::under_board))
        draw_under_board(frame, state, *panel, {{0, under}, left - 1, rows_under});
    for (const Panel* panel : state.panels_at(Place::bottom)) {
        // A panel that is too long for the rows under the board takes rows from those beside it.
        if (const MeasuredPanel wide = measure(*panel, state, body.width);
            wide.wanted_height() <= rows_under) {
            draw_panel(frame, state, wide, {{0, under}, body.width, rows_under});
            side.height = under - side.corner.row;
        } else {
            beside.push_back(measure(*panel, state, side.width));
        }
    }
    draw_side(frame, state, std::move(beside), side);
}

/// Draws the selected game of a list, and returns the first column that is left for the list.
int draw_list_preview(ScreenFrame& frame, const ScreenState& state, const ScreenRect& body) {
    constexpr int narrowest_window = 76;
    const Table& list = *state.list();
    const BoardLayout board = preview_layout_for(state.size, state.picture_cell);
    if (body.width < narrowest_window)
        return 0;
    const int width = board.squares.right() + 1;
    if (state.list_row >= list.row_count)
        return width;
    const GamePreview preview = list.preview(state.list_row);
    draw_preview(frame, state, preview.board, board);
    const Panel details{"", {preview.details.begin(), preview.details.end()}};
    const int top =
        board.squares.bottom() + 1 + (body.bottom() - board.squares.bottom() > 8 ? 1 : 0);
    draw_panel(frame, state, measure(details, state, width),
               {{0, top}, width, body.bottom() - top});
    return width;
}

/// Draws the scene's illustration if the panels keep enough room, and returns its width.
int draw_illustration(ScreenFrame& frame, const ScreenState& state) {
    constexpr int columns_for_panels = 76;
    const BoardLayout board = preview_layout_for(state.size, state.picture_cell);
    const int width = board.squares.right() + 1;
    if (!state.scene.illustration || board.square_height < 2 ||
        width + columns_for_panels > state.size.columns)
        return 0;
    draw_preview(frame, state, *state.scene.illustration, board);
    return width;
}

void draw_plain_screen(ScreenFrame& frame, const ScreenState& state, ScreenRect body) {
    constexpr int most_message_rows = 5;
    const Panel messages{.place = Place::bottom, .messages = Panel::Messages::here};
    const MeasuredPanel strip = measure(messages, state, body.width);
    const int strip_rows = std::min(strip.wanted_height(), most_message_rows);
    body.height -= strip_rows;

    const bool has_left = !state.panels_at(Place::left).empty();
    const int first = draw_illustration(frame, state);
    const int split = state.list() != nullptr ? draw_list_preview(frame, state, body)
                      : has_left              ? (first + body.width) / 2
                                              : first;
    draw_stack(frame, state, measure_all(state, Place::left, split - first),
               {{first, body.corner.row}, split - first, body.height});
    draw_stack(frame, state, measure_all(state, Place::right, body.width - split),
               {{split, body.corner.row}, body.width - split, body.height});
    draw_panel(frame, state, strip, {{0, body.bottom()}, body.width, strip_rows});
}

} // namespace

void draw_body(ScreenFrame& frame, const ScreenState& state) {
    if (state.scene.board_state)
        draw_board_screen(frame, state, body_of(state.size));
    else
        draw_plain_screen(frame, state, body_of(state.size));
}

} // namespace heatmate::views
