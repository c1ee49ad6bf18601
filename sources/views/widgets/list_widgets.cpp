// The layout of the widgets in which the user picks a row: menus, tables and forms.

#include "core/unicode.hpp"
#include "views/widgets/widget_layout.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace heatmate::views {

namespace {

/// The width of each column of a table. The spare room goes to the columns in turn.
std::vector<int> column_widths(const std::vector<TableColumn>& columns, int width) {
    std::vector<int> widths;
    for (const TableColumn& column : columns)
        widths.push_back(column.least_width);
    int spare = width + 1 - std::accumulate(widths.begin(), widths.end(), 0) -
                static_cast<int>(columns.size());
    for (int before = 0; spare > 0 && std::exchange(before, spare) != spare;)
        for (std::size_t index = 0; index < columns.size() && spare > 0; ++index)
            if (widths[index] < columns[index].most_width) {
                ++widths[index];
                --spare;
            }
    return widths;
}

std::string fitted(const std::string& text, const TableColumn& column, int width) {
    const std::string cut = shortened(printable(text), width);
    return column.alignment == TableColumn::Alignment::right ? right_aligned(cut, width)
                                                             : padded(cut, width);
}

StyledRow title_row(const Table& table, const std::vector<int>& widths) {
    StyledRow row;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const TableColumn& column = table.columns[index];
        const std::string arrow = column.sorted == TableColumn::Sorted::no          ? ""
                                  : column.sorted == TableColumn::Sorted::ascending ? "▲"
                                                                                    : "▼";
        row.add_at(row.end() + (index > 0 ? 1 : 0),
                   fitted(column.title + arrow, column, widths[index]),
                   column.sort ? link_style() : TextStyle{.faint = true}, column.sort);
    }
    return row;
}

StyledRow cell_row(const Table& table, const TableRow& cells, const std::vector<int>& widths) {
    StyledRow row;
    for (std::size_t index = 0; index < std::min(widths.size(), cells.cells.size()); ++index)
        row.add_at(row.end() + (index > 0 ? 1 : 0),
                   fitted(cells.cells[index].text, table.columns[index], widths[index]),
                   text_style_of(cells.cells[index].tone));
    return row;
}

Intent setting(const FormField& field, const std::string& value) {
    return intent::RunCommand{"set", field.key + " " + value};
}

/// The option `step` places after the field's value. From a typed value, the first option.
std::optional<Intent> neighbour_of(const FormField& field, int step) {
    const auto count = std::ssize(field.options);
    if (count == 0)
        return std::nullopt;
    const auto index = std::ranges::find(field.options, field.value, &FormField::Option::value) -
                       field.options.begin();
    return setting(field, field.options[index == count ? 0 : (index + count + step) % count].value);
}

/// Shows all of a field's options if they fit, and else its value between two arrows.
void add_value(StyledRow& row, const FormField& field, int column, const LayoutOptions& options) {
    int needed = 0;
    for (const FormField::Option& option : field.options)
        needed += width_of(option.label) + 4;
    if (field.options.empty()) {
        row.add_at(column, field.value.empty() ? "(type one)" : field.value,
                   {.bold = !field.value.empty(), .faint = field.value.empty()});
    } else if (column + needed - 2 > options.width ||
               std::ranges::count(field.options, field.value, &FormField::Option::value) == 0) {
        row.add_at(column, "‹ ", link_style(), row.stop->left)
            .add(shortened(field.value_label(), options.width - column - 5), {.bold = true})
            .add_at(options.width - 2, " ›", link_style(), row.stop->right);
    } else {
        for (const auto& [value, label] : field.options) {
            const bool is_chosen = value == field.value;
            row.add_at(column, (is_chosen ? "● " : "○ ") + label,
                       {.bold = is_chosen, .faint = !is_chosen}, setting(field, value));
            column = row.end() + 2;
        }
    }
}

} // namespace

void lay_out_rows(const Menu& menu, const LayoutOptions& options, WidgetLayout& layout) {
    constexpr int bar_width = 8;
    int key_width = 0;
    int detail_width = 0;
    for (const MenuEntry& entry : menu.entries) {
        key_width = std::max(key_width, entry.key.empty() ? 0 : width_of(entry.key) + 2);
        detail_width = std::max(detail_width, width_of(entry.detail.written()));
    }
    for (const MenuEntry& entry : menu.entries) {
        const std::string label = printable(entry.label.written());
        const std::string detail = printable(entry.detail.written());
        StyledRow row{.stop = {{{label, entry.intent, entry.state}, entry.key}}};
        std::vector<StyledRow> label_rows = wrapped_rows(label, {}, key_width, options.width);
        row.add(entry.key, link_style());
        // A long label, such as a line of moves, goes on below, and the detail stands at its end.
        if (label_rows.size() > 1) {
            std::ranges::copy(label_rows.front().runs, std::back_inserter(row.runs));
            layout.rows.push_back(std::exchange(row, std::move(label_rows.back())));
            layout.rows.insert(layout.rows.end(), label_rows.begin() + 1, label_rows.end() - 1);
        } else {
            row.add_at(key_width, label);
        }
        const int bar_column = options.width - detail_width - bar_width - 1;
        if (entry.progress && bar_column > row.end())
            add_bar(row, bar_column, bar_width,
                    entry.progress->done / std::max(1.0, 1.0 * entry.progress->total), options);
        if (label_rows.size() > 1 && row.end() + 1 + width_of(detail) > options.width)
            layout.rows.push_back(std::exchange(row, {}));
        const bool fits = row.end() + 1 + width_of(detail) <= options.width;
        if (fits)
            row.add_at(options.width - width_of(detail), detail, {.faint = true});
        layout.rows.push_back(std::move(row));
        if (!fits && !detail.empty())
            for (StyledRow& more :
                 wrapped_rows(detail, {.faint = true}, key_width + 1, options.width))
                layout.rows.push_back(std::move(more));
    }
}

void lay_out_rows(const Table& table, const LayoutOptions& options, WidgetLayout& layout) {
    const std::vector<int> widths = column_widths(table.columns, options.width);
    layout.rows.push_back(title_row(table, widths));
    if (table.preview) {
        layout.is_list = true;
        layout.long_rows = static_cast<int>(table.row_count);
        layout.long_row = [&table, widths](int row) {
            return cell_row(table, table.row(row), widths);
        };
        return;
    }
    for (std::size_t index = 0; index < table.row_count; ++index) {
        const TableRow cells = table.row(index);
        layout.rows.push_back(cell_row(table, cells, widths));
        layout.rows.back().stop = {{{cells.cells.front().text, cells.intent}}};
    }
}

void lay_out_rows(const Form& form, const LayoutOptions& options, WidgetLayout& layout) {
    int label_width = 0;
    for (const FormField& field : form.fields)
        label_width = std::max(label_width, width_of(field.label) + 2);
    const Button submit{form.submit_label, intent::RunCommand{"submit"}, Button::State::suggested};
    for (const FormField& field : form.fields) {
        StyledRow row{.stop = {{.enter = submit,
                                .field = field.key,
                                .left = neighbour_of(field, -1),
                                .right = neighbour_of(field, 1)}}};
        row.add(padded(field.label, label_width - 1));
        add_value(row, field, label_width, options);
        layout.rows.push_back(std::move(row));
    }
}

} // namespace heatmate::views
