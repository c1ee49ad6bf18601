#pragma once

#include "core/span_text.hpp"
#include "scene/board_state.hpp"
#include "scene/intent.hpp"
#include "scene/linked_text.hpp"
#include "scene/tone.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A widget is a part of a screen as plain data. The full screen lays it out, the line view prints
// it, and the speech style reads it. Scrolling and focus belong to the view.

namespace heatmate {

/// A widget with one paragraph of text. With an empty text it is a blank row.
struct Prose {
    Text text{};
    Tone tone = Tone::plain;
};

/// One line of a page of text. With a `term`, it is a row of a two-column table.
struct TextPageEntry {
    std::string term;
    Text text;
    /// The keys that do the same as typing the term. Only a view that has keys shows them.
    std::string keys{};
};

/// A titled page of text, such as the help. As an event, the full screen shows it until the user
/// closes it.
struct TextPage {
    /// A help page also teaches the view's own keys, and a list is filtered by what the user types.
    enum class Kind : std::uint8_t { plain, help, searchable_list };

    std::string title;
    std::vector<TextPageEntry> entries;
    Kind kind = Kind::plain;
};

/// A clickable button: its label, and the action that it triggers.
struct Button {
    enum class State : std::uint8_t {
        usual,
        /// The button is the selected one of several options.
        selected,
        /// The button is the likeliest thing to do, and Enter presses it.
        suggested
    };

    std::string label;
    Intent intent;
    State state = State::usual;
};

/// A widget with a row of buttons, after an optional label.
struct ButtonRow {
    std::string label{};
    std::vector<Button> buttons;
};

/// How many of some things are done, such as 7 of 23 lessons.
struct Fraction {
    int done = 0;
    int total = 1;
};

/// One entry of a `Menu`.
struct MenuEntry {
    /// What the user may type to choose the entry, if it has a key.
    std::string key;
    Text label;
    Intent intent;
    Text detail{};
    std::optional<Fraction> progress{};
    Button::State state = Button::State::usual;
};

/// A widget with a short list of things to do, one on each row.
struct Menu {
    std::vector<MenuEntry> entries;
};

struct TableColumn {
    enum class Alignment : std::uint8_t { left, right };
    enum class Sorted : std::uint8_t { no, ascending, descending };

    std::string title;
    /// The width of the column in a narrow window, and the most that it can use in a wide one.
    int least_width = 0;
    int most_width = least_width;
    Alignment alignment = Alignment::left;
    /// The action that a click on the column's title triggers.
    std::optional<Intent> sort{};
    Sorted sorted = Sorted::no;
};

struct TableCell {
    std::string text;
    Tone tone = Tone::plain;
};

struct TableRow {
    std::vector<TableCell> cells;
    /// The row as one sentence, for a screen reader.
    std::string spoken;
    /// The action that Enter or a click on the selected row triggers.
    Intent intent;
};

/// A game as it is shown beside a list of games: its last position, and a few lines about it.
struct GamePreview {
    BoardState board;
    std::vector<Prose> details;
};

/// A widget with rows and columns. A view asks only for the rows that it shows, so a million games
/// cost nothing.
struct Table {
    std::vector<TableColumn> columns;
    std::size_t row_count = 0;
    std::function<TableRow(std::size_t)> row;
    /// A table with previews is the main list of its screen. It fills the window and scrolls.
    std::function<GamePreview(std::size_t)> preview{};
    /// Commands that act on the selected row. The view adds the row's number, counted from 1, as
    /// their argument.
    std::vector<Button> row_buttons{};
    /// Changes whenever the rows are the result of a new search, so that the view selects the
    /// first.
    int search_number = 0;
};

/// How many rows of a table are printed or spoken by a view that cannot scroll.
inline constexpr std::size_t most_rows_told = 12;

/// A widget that compares a few figures by the lengths of bars.
struct BarChart {
    struct Bar {
        std::string label;
        std::string figure;
        /// The bar's length, from 0 to 1.
        double share = 0;
        std::string remark{};
    };

    std::string title;
    std::vector<Bar> bars;
};

/// A widget that plots a series of values, such as the evaluation through a game.
struct Graph {
    enum class Kind : std::uint8_t {
        /// White's winning chances after each ply. A click goes to that ply.
        evaluation,
        /// Any other series, drawn as columns.
        columns
    };

    Kind kind = Kind::columns;
    /// The values, from 0 to 1.
    std::vector<double> values;
    /// What the graph shows, in a sentence for a screen reader.
    std::string summary;
    /// The labels of the highest and the lowest value.
    std::string top_label{};
    std::string bottom_label{};
    /// For each value, the annotation symbol of the move that led to it.
    std::vector<std::string> marks{};
    std::optional<std::size_t> current{};
};

/// A widget that stands where the result of a background job will be.
struct ProgressBar {
    std::string label;
    std::optional<int> percent{};
};

/// One value of a `Form`. The user changes it with the command `set KEY VALUE`.
struct FormField {
    struct Option {
        std::string value;
        std::string label;
    };

    std::string key;
    std::string label;
    std::string value;
    std::vector<Option> options{};
    /// A sentence on what the field means, or on what else can be typed into it.
    std::string hint{};

    /// The field's value as its options label it.
    std::string value_label() const;
};

/// A widget with values to fill in. The command `submit` accepts them.
struct Form {
    std::string title;
    std::vector<FormField> fields;
    std::string submit_label;
    /// What is shown above the fields, so that the user sees their effect.
    enum class Sample : std::uint8_t { none, pieces };
    Sample sample = Sample::none;
};

/// A widget with one player's name, rating, captures and clock.
struct PlayerCard {
    PlayerInfo player;
    Color color = Color::white;
    bool is_to_move = false;
};

using Widget = std::variant<Prose, TextPage, ButtonRow, Menu, Table, BarChart, Graph, ProgressBar,
                            Form, PlayerCard, ScoreSheet, LinkedText>;

} // namespace heatmate
