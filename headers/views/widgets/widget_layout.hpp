#pragma once

#include "scene/widget.hpp"
#include "views/terminal/canvas.hpp"
#include "views/widgets/click_target.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::views {

/// A stretch of text in one style, which may be clickable.
struct StyledRun {
    int column = 0;
    std::string text;
    TextStyle style{};
    std::optional<ClickTarget> target{};
};

/// What the keys do while a row has the focus.
struct FocusStop {
    /// What Enter does, and the words for it in the footer.
    Button enter;
    /// What the user may type instead of pressing Enter on the row.
    std::string key{};
    /// In a form: the key of the row's field, and the values that Left and Right give it.
    std::string field{};
    std::optional<Intent> left{};
    std::optional<Intent> right{};
};

/// One row of a widget as it is shown.
struct StyledRow {
    std::vector<StyledRun> runs{};
    std::optional<FocusStop> stop{};

    /// The column after the row's last character.
    int end() const;
    /// Adds text at the end of the row, or at `column`.
    StyledRow& add(std::string text, const TextStyle& style = {},
                   std::optional<ClickTarget> target = {});
    StyledRow& add_at(int column, std::string text, const TextStyle& style = {},
                      std::optional<ClickTarget> target = {});
};

/// The room and the abilities that a widget is laid out for.
struct LayoutOptions {
    int width = 79;
    int graph_height = 5;
    ColorDepth depth = ColorDepth::none;
    bool has_unicode = false;
    /// Whether the window is high enough for large clocks.
    bool is_roomy = false;

    bool has_block_graphics() const { return has_unicode && depth != ColorDepth::none; }
};

/// Widgets laid out in rows. A long list or move tree comes last, and its rows are made only when
/// they are shown; the rows before it then stay in place while it scrolls.
struct WidgetLayout {
    std::vector<StyledRow> rows{};
    int long_rows = 0;
    std::function<StyledRow(int)> long_row{};
    /// The row of the long part that is to be kept in view.
    int current_row = 0;
    /// Whether the long part is the main list of the screen, in which the user selects a row.
    bool is_list = false;

    int height() const { return static_cast<int>(rows.size()) + long_rows; }
};

/// Adds the rows of a widget to a layout. The widget must outlive the layout.
void lay_out(const Widget& widget, const LayoutOptions& options, WidgetLayout& layout);

/// Writes a row into a box that is one row high, and cuts what does not fit.
void draw_row(Canvas& canvas, const ScreenRect& box, const StyledRow& row);

TextStyle text_style_of(Tone tone);
/// The style of what can be clicked, and of the row or option that is selected.
TextStyle link_style();
TextStyle selection_style(ColorDepth depth);

// The layout of each kind of widget.
void lay_out_rows(const Prose& prose, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const TextPage& page, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const ButtonRow& buttons, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const LinkedText& text, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const Menu& menu, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const Table& table, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const Form& form, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const BarChart& chart, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const Graph& graph, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const ProgressBar& bar, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const PlayerCard& card, const LayoutOptions& options, WidgetLayout& layout);
void lay_out_rows(const ScoreSheet& sheet, const LayoutOptions& options, WidgetLayout& layout);

/// A sentence wrapped between the columns `indent` and `width`. Its moves and squares are
/// clickable.
std::vector<StyledRow> wrapped_rows(const Text& text, const TextStyle& style, int indent,
                                    int width);

/// Adds a bar of `width` cells to a row, filled to `share`.
void add_bar(StyledRow& row, int column, int width, double share, const LayoutOptions& options);

/// The number of columns that a text takes.
int width_of(std::string_view text);

} // namespace heatmate::views
