#include "views/fullscreen/panel_drawing.hpp"

#include "core/unicode.hpp"
#include "views/widgets/linked_text_layout.hpp"

#include <algorithm>
#include <numeric>

namespace heatmate::views {

namespace {

constexpr TextStyle border_style{.faint = true};

/// The columns that a border and its padding take on each side. Without a border there is a margin.
int inset_of(const Panel& panel) {
    return panel.title.empty() ? (panel.place == Panel::Place::under_board ? 0 : 1) : 2;
}

StyledRow titles_of(const MeasuredPanel& measured, const ScreenState& state, int width) {
    const std::vector<const Panel*> tabbed = state.panels_at(Panel::Place::tabbed);
    const std::vector<const Panel*> panels =
        measured.siblings.empty() ? std::vector{measured.panel} : measured.siblings;
    int length = 0;
    for (const Panel* panel : panels)
        length += width_of(panel->title) + 2;
    const std::string margin = length > width && panels.size() > 1 ? "" : " ";
    StyledRow row;
    for (const Panel* panel : panels) {
        const auto index = static_cast<int>(std::ranges::find(tabbed, panel) - tabbed.begin());
        const bool has_focus = state.has_panel_focus && index == state.front_panel;
        row.add(" " + panel->title + margin,
                panel != measured.panel ? link_style()
                : has_focus             ? selection_style(state.depth)
                                        : TextStyle{.bold = true, .reverse = panels.size() > 1},
                index < std::ssize(tabbed) ? std::optional<ClickTarget>(click::PanelTitle{index})
                                           : std::nullopt);
    }
    if (const std::string& note = measured.panel->note;
        !note.empty() && row.end() + width_of(note) + 3 <= width)
        row.add_at(width - width_of(note) - 2, " " + note + " ");
    return row;
}

void draw_border(ScreenFrame& frame, const ScreenState& state, const MeasuredPanel& measured,
                 const ScreenRect& box) {
    constexpr std::u32string_view corners = U"╭╮╰╯";
    const auto [left, top] = box.corner;
    frame.canvas.fill(box, {U'─', border_style});
    frame.canvas.fill({{left, top + 1}, box.width, box.height - 2}, {U'│', border_style});
    frame.canvas.fill({{left + 1, top + 1}, box.width - 2, box.height - 2}, {});
    for (int corner = 0; corner < 4; ++corner)
        frame.canvas.put({left + corner % 2 * (box.width - 1), top + corner / 2 * (box.height - 1)},
                         {corners[corner], border_style});
    frame.add_row({{left + 1, top}, box.width - 2, 1}, titles_of(measured, state, box.width - 2));
}

/// Paints a row as the selected one, over whatever colours it had.
void mark_selected(Canvas& canvas, const ScreenRect& row, ColorDepth depth) {
    for (int column = row.corner.column; column < std::min(row.right(), canvas.width()); ++column)
        canvas.restyle({column, row.corner.row}, selection_style(depth));
}

/// Adds the focus stops of a panel's rows to the frame, and returns the row that has the focus.
std::optional<int> add_stops(ScreenFrame& frame, const ScreenState& state,
                             const std::vector<StyledRow>& rows, ScreenPoint corner) {
    std::optional<int> focused;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (!rows[row].stop)
            continue;
        const auto index = static_cast<int>(frame.stops.size());
        frame.stops.push_back({*rows[row].stop, {corner.column, corner.row + row}});
        if (state.focus ? state.focus == index
                        : !frame.focus && rows[row].stop->enter.state == Button::State::suggested) {
            frame.focus = index;
            focused = row;
        }
    }
    return focused;
}

/// Draws the rows of one panel into the box inside its border.
class PanelPainter {
public:
    PanelPainter(ScreenFrame& frame, const ScreenState& state, const MeasuredPanel& measured,
                 const ScreenRect& box)
        : frame_(frame), state_(state), content_(measured.content), title_(measured.panel->title),
          box_(box), first_stop_(static_cast<int>(frame.stops.size())),
          focused_(measured.takes_focus ? add_stops(frame, state, content_.rows, box.corner)
                                        : std::nullopt) {}

    void draw() {
        const auto own_rows = static_cast<int>(content_.rows.size());
        // The rows above a long list stay in place, if that leaves the list some room.
        const int pinned = content_.long_rows > 0 && own_rows + 2 <= box_.height ? own_rows : 0;
        const int count = content_.height() - pinned;
        const ScreenRect area{
            {box_.corner.column, box_.corner.row + pinned}, box_.width, box_.height - pinned};
        const int top = top_row(count, area.height, own_rows - pinned);
        for (int row = 0; row < pinned; ++row)
            draw_row_at(row, box_.corner.row + row);
        for (int row = 0; row < std::min(area.height, count - top); ++row)
            draw_row_at(pinned + top + row, area.corner.row + row);
        frame_.scroll_areas.push_back({title_, area, top, count > area.height, content_.is_list});
        if (count > area.height && area.height > 0) {
            const int length = std::max(area.height * area.height / count, 1);
            const auto first = static_cast<int>(std::int64_t{top} * (area.height - length) /
                                                (count - area.height));
            frame_.canvas.fill(
                {{area.right() + (title_.empty() ? 0 : 1), area.corner.row + first}, 1, length},
                {U'▐', link_style()});
        }
    }

private:
    int top_row(int count, int height, int first_long_row) const {
        const auto known = state_.top_rows.find(title_);
        const int wanted = known != state_.top_rows.end() ? known->second : 0;
        const std::optional<int> current =
            state_.scrolled_panel == title_ ? std::nullopt
            : content_.is_list              ? first_long_row + static_cast<int>(state_.list_row)
            : content_.long_rows > 0        ? first_long_row + content_.current_row
                                            : focused_;
        if (current)
            return top_row_for(count, *current, height, wanted);
        return state_.scrolled_panel == title_ ? std::max(std::min(wanted, count - height), 0) : 0;
    }

    void draw_row_at(int index, int screen_row) {
        const ScreenRect line{{box_.corner.column, screen_row}, box_.width, 1};
        const int long_index = index - static_cast<int>(content_.rows.size());
        if (long_index >= 0) {
            const auto list_row = static_cast<std::size_t>(long_index);
            if (content_.is_list)
                frame_.hotspots.push_back({line, click::ListRow{list_row}});
            frame_.add_row(line, content_.long_row(long_index));
            if (content_.is_list && list_row == state_.list_row)
                mark_selected(frame_.canvas, line, state_.depth);
            return;
        }
        const StyledRow& row = content_.rows[index];
        const bool is_field = row.stop && !row.stop->field.empty();
        if (row.stop)
            frame_.hotspots.push_back({line, is_field ? ClickTarget(click::Focus{stop_of(index)})
                                                      : row.stop->enter.intent});
        frame_.add_row(line, row);
        if (focused_ == index)
            mark_selected(frame_.canvas,
                          {line.corner, is_field ? width_of(row.runs.front().text) : line.width, 1},
                          state_.depth);
    }

    int stop_of(int row) const {
        return first_stop_ +
               static_cast<int>(std::count_if(
                   content_.rows.begin(), content_.rows.begin() + row,
                   [](const StyledRow& earlier) { return earlier.stop.has_value(); }));
    }

    ScreenFrame& frame_;
    const ScreenState& state_;
    const WidgetLayout& content_;
    const std::string& title_;
    ScreenRect box_;
    int first_stop_;
    std::optional<int> focused_;
};

/// The height of each panel of a stack. If they want too much, the highest give way first.
std::vector<int> heights_of(const std::vector<MeasuredPanel>& panels, int room) {
    constexpr int least_rows_of_filling_panel = 5;
    std::vector<int> heights;
    std::vector<std::size_t> filling;
    for (const MeasuredPanel& measured : panels) {
        const bool fills =
            measured.panel->height == Panel::Height::fills || measured.siblings.size() > 1;
        if (fills)
            filling.push_back(heights.size());
        heights.push_back(fills ? std::min(measured.wanted_height(),
                                           least_rows_of_filling_panel + measured.border_rows())
                                : measured.wanted_height());
    }
    int spare = room - std::accumulate(heights.begin(), heights.end(), 0);
    for (; spare < 0; ++spare)
        --*std::ranges::max_element(heights);
    for (std::size_t turn = 0; spare > 0 && !filling.empty(); --spare)
        ++heights[filling[turn++ % filling.size()]];
    return heights;
}

} // namespace

MeasuredPanel measure(const Panel& panel, const ScreenState& state, int width,
                      std::optional<int> graph_height) {
    LayoutOptions options = state.layout_options(width - 2 * inset_of(panel));
    options.graph_height = graph_height.value_or(options.graph_height);
    MeasuredPanel measured{&panel, {}};
    const bool is_covered = state.dialog() != nullptr && panel.place != Panel::Place::left;
    if (panel.messages == Panel::Messages::here && !is_covered) {
        for (const Notice& message : state.messages)
            lay_out_rows(Prose{message.text, message.kind == Notice::Kind::warning ? Tone::mistake

                                                                                   : Tone::plain},
                         options, measured.content);
        if (!state.messages.empty() && !panel.widgets.empty())
            measured.content.rows.emplace_back();
    }
    for (const Widget& widget : panel.widgets)
        lay_out(widget, options, measured.content);
    return measured;
}

void draw_panel(ScreenFrame& frame, const ScreenState& state, const MeasuredPanel& measured,
                const ScreenRect& box) {
    const int border = measured.border_rows();
    if (box.height <= border)
        return;
    if (border > 0)
        draw_border(frame, state, measured, box);
    else
        frame.canvas.fill(box, {});
    const int inset = inset_of(*measured.panel);
    PanelPainter(frame, state, measured,
                 {{box.corner.column + inset, box.corner.row + border / 2},
                  box.width - 2 * inset,
                  box.height - border})
        .draw();
    frame.visible_panels.push_back(measured.panel->id);
}

void draw_stack(ScreenFrame& frame, const ScreenState& state,
                const std::vector<MeasuredPanel>& panels, ScreenRect box) {
    if (panels.empty())
        return;
    const std::vector<int> heights = heights_of(panels, box.height);
    for (std::size_t index = 0; index < panels.size(); ++index) {
        box.height = heights[index];
        draw_panel(frame, state, panels[index], box);
        box.corner.row += box.height;
    }
}

} // namespace heatmate::views
