
#include "core/unicode.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/menu_layout.hpp"
#include "views/page_layout.hpp"

#include <algorithm>
#include <limits>

namespace heatmate::views {

namespace {

constexpr int widest_dialog = 84;

int widest_of(const std::vector<std::string>& lines) {
    std::size_t width = 0;
    for (const std::string& line : lines)
        width = std::max(width, display_width(line));
    return static_cast<int>(width);
}

/// Draws an empty frame with room for so many cells in the middle of `area`, and returns that room.
ScreenRect draw_window(ScreenFrame& frame, const ScreenState& state, const ScreenRect& area,
                       int width, int height, const std::string& title) {
    const std::u32string_view parts = state.has_unicode ? U"─│┌┐└┘" : U"-|++++";
    const int left = std::max(area.corner.column + (area.width - width - 2) / 2, 0);
    const int top = std::max(area.corner.row + (area.height - height - 2) / 2, 0);
    frame.canvas.fill({{left, top}, width + 2, height + 2}, {parts[0]});
    frame.canvas.fill({{left, top + 1}, width + 2, height}, {parts[1]});
    for (int corner = 0; corner < 4; ++corner)
        frame.canvas.put({left + corner % 2 * (width + 1), top + corner / 2 * (height + 1)},
                         {parts[2 + corner]});
    frame.canvas.write({left + 2, top}, " " + shortened(title, width - 4) + " ", {.bold = true});
    const ScreenRect inside{{left + 1, top + 1}, width, height};
    frame.canvas.fill(inside, {});
    return inside;
}

int text_width_in(const ScreenState& state) {
    return std::min(state.size.columns, widest_dialog) - 3;
}

} // namespace

void draw_menu(ScreenFrame& frame, const ScreenState& state) {
    const Question& question = *state.scene.question;
    const std::vector<MenuItem> items = menu_layout(question, text_width_in(state));
    const ScreenPoint extent = extent_of(items);
    // It keeps clear of the messages, if it can.
    const ScreenRect area{{},
                          state.size.columns,
                          state.size.rows - 2 -
                              std::clamp(state.size.rows - 4 - extent.row, 0, menu_message_rows)};
    const int rows = std::min(extent.row, area.height - 2);
    const int margin = rows + 6 <= area.height && question.banner.empty() ? 1 : 0;
    const int width =
        std::min(std::max(extent.column + 1, static_cast<int>(display_width(question.title)) + 4),
                 text_width_in(state));
    const ScreenRect inside =
        draw_window(frame, state, area, width, rows + 2 * margin, question.title);
    const bool is_single = std::ranges::all_of(
        items, [](const MenuItem& item) { return item.box.corner.column == 0; });
    int first = 0;
    for (const MenuItem& item : items)
        if (item.choice && item.choice == state.highlighted_choice)
            first = std::max(item.box.corner.row - rows + 1, 0);
    for (const auto& [box, text, choice] : items) {
        const ScreenPoint point{inside.corner.column + box.corner.column,
                                inside.corner.row + margin + box.corner.row - first};
        const int room = is_single ? width : box.width;
        if (box.corner.row < first || box.corner.row >= first + rows)
            continue;
        if (choice)
            frame.write_link(point, padded(shortened(text, room), room),
                             intent::ChooseAnswer{question.choices[*choice].key},
                             {.reverse = state.highlighted_choice == choice});
        else
            frame.canvas.write(point, shortened(text, room),
                               {.text = palette::remark, .bold = true});
    }
}

void draw_promotion(ScreenFrame& frame, const ScreenState& state, const ScreenLayout& layout) {
    constexpr int narrowest_choice = 8;
    const int pitch = std::max(layout.square_width + 2, narrowest_choice);
    const ScreenRect inside =
        draw_window(frame, state, layout.board, static_cast<int>(promotion_kinds.size()) * pitch,
                    layout.square_height + 1, "Promote to");
    for (std::size_t index = 0; index < promotion_kinds.size(); ++index) {
        const AnswerChoice& choice = state.scene.question->choices[index];
        const int left = inside.corner.column + static_cast<int>(index) * pitch;
        const ScreenRect square{{left + (pitch - layout.square_width) / 2, inside.corner.row},
                                layout.square_width,
                                layout.square_height};
        draw_square(
            frame.canvas, state, square, {palette::light_square},
            ColoredPiece{state.scene.board_state->position.side_to_move, promotion_kinds[index]});
        frame.canvas.write({left + (pitch - static_cast<int>(choice.label.size())) / 2,
                            inside.corner.row + square.height},
                           choice.label, {.reverse = state.highlighted_choice == index});
        frame.hotspots.push_back(
            {{{left, inside.corner.row}, pitch, inside.height}, intent::ChooseAnswer{choice.key}});
    }
}

void draw_page(ScreenFrame& frame, const ScreenState& state) {
    const std::vector<std::string> lines = laid_out(state.page->entries, text_width_in(state));
    const ScreenRect area{{}, state.size.columns, state.size.rows - 1};
    const int rows = std::min(static_cast<int>(lines.size()), area.height - 2);
    const int width =
        std::min(std::max({widest_of(lines) + 2,
                           static_cast<int>(display_width(state.page->title)) + 4, 44}),
                 text_width_in(state) + 1);
    const ScreenRect inside = draw_window(frame, state, area, width, rows, state.page->title);
    frame.most_scroll = static_cast<int>(lines.size()) - rows;
    for (int row = 0; row < rows; ++row)
        frame.canvas.write({inside.corner.column, inside.corner.row + row},
                           lines[row + std::min(state.page_scroll, frame.most_scroll)]);
    frame.canvas.write({inside.corner.column + 1, inside.corner.row + rows},
                       frame.most_scroll > 0 ? " Arrows scroll; any other key closes "
                                             : " A key or a click closes ");
}

} // namespace heatmate::views
