// The rows that every screen has: the tabs, the footer and the input line.

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/fullscreen/shortcuts.hpp"
#include "views/palette.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

/// How fully the footer names the keys. It takes the first form that fits.
enum class KeyNames : std::uint8_t { full, brief, none };

std::vector<Button> answer_buttons(const Question& question) {
    const AnswerChoice* usual = question.choice_named(question.default_answer);
    std::vector<Button> buttons;
    for (const AnswerChoice& choice : question.choices)
        buttons.push_back({choice.label, intent::ChooseAnswer{choice.key},
                           &choice == usual ? Button::State::suggested : Button::State::usual});
    buttons.push_back({"Back", intent::DismissQuestion{}});
    return buttons;
}

std::vector<Button> list_buttons(const Table& list, std::size_t row) {
    if (row >= list.row_count)
        return {};
    std::vector<Button> buttons{{"Open", list.row(row).intent, Button::State::suggested}};
    for (Button button : list.row_buttons) {
        std::get<intent::RunCommand>(button.intent).argument = std::to_string(row + 1);
        buttons.push_back(std::move(button));
    }
    return buttons;
}

StyledRow footer_row(const std::vector<Button>& buttons, const ScreenState& state, KeyNames names) {
    StyledRow row;
    for (const Button& button : buttons) {
        std::string key = key_for(button, state);
        if (names != KeyNames::full && key.starts_with("Ctrl-"))
            key = names == KeyNames::brief ? "^" + key.substr(key.size() - 1) : "";
        const ClickTarget target = state.page ? ClickTarget(click::ClosePage{}) : button.intent;
        row.add_at(row.end() + (row.runs.empty()          ? 1
                                : names == KeyNames::full ? 3
                                                          : 2),
                   key.empty() ? "" : key + " ", {.faint = true}, target)
            .add(shortened(button.label, 24), link_style(), target);
    }
    return row;
}

void draw_completions(ScreenFrame& frame, const ScreenState& state, int bottom_row) {
    int label_width = 0;
    int width = 0;
    for (const Completion& completion : state.completions)
        label_width = std::max(label_width, width_of(completion.label) + 2);
    for (const Completion& completion : state.completions)
        width = std::max(width, label_width + width_of(completion.help) + 3);
    width = std::min(width, state.size.columns - 2);
    int screen_row = bottom_row - static_cast<int>(state.completions.size());
    for (std::size_t index = 0; index < state.completions.size(); ++index) {
        const Completion& completion = state.completions[index];
        const std::string text = " " + padded(completion.label, label_width) + completion.help;
        frame.add_row({{2, ++screen_row}, width, 1},
                      StyledRow().add(padded(shortened(printable(text), width), width),
                                      state.chosen_completion == index
                                          ? selection_style(state.depth)
                                          : TextStyle{palette::white_share, palette::rim},
                                      click::Completion{index}));
    }
}

/// What stands in the input line while it is empty.
std::string placeholder_of(const ScreenState& state) {
    const Scene& scene = state.scene;
    if (!scene.typed_ahead.empty())
        return "Waiting to be done: " + join(scene.typed_ahead, ", ") + ". Esc takes it back.";
    if (state.page)
        return "";
    if (const Question* dialog = state.dialog())
        return dialog->form || dialog->title.empty() ? "" : dialog->prompt;
    if (state.cursor)
        return "Arrows choose a square, Enter picks up and puts down, Esc leaves the board";
    return scene.question && !scene.question->restates_panels
               ? scene.question->prompt
               : scene.placeholder.value_or(scene.prompt);
}

} // namespace

void draw_tab_bar(ScreenFrame& frame, const ScreenState& state) {
    StyledRow row;
    row.add(" Heatmate  ", {.bold = true}, intent::RunCommand{"menu"});
    for (const Tab tab : all_tabs) {
        const bool is_open = tab == state.scene.tab;
        const std::string name = capitalized(name_of(tab));
        row.add(is_open && state.depth == ColorDepth::none ? "[" + name + "]" : " " + name + " ",
                is_open ? selection_style(state.depth) : link_style(),
                intent::RunCommand{"tab", name_of(tab)});
    }
    const std::string user =
        shortened(printable(state.scene.user), state.size.columns - row.end() - 3);
    row.add_at(state.size.columns - width_of(user) - 1, user, {}, intent::RunCommand{"settings"});
    frame.add_row({{}, state.size.columns, 1}, row);
}

std::vector<Button> footer_buttons(const ScreenState& state, const ScreenFrame& frame) {
    if (state.page)
        return {{"Close", intent::DismissQuestion{}}};
    std::vector<Button> buttons;
    if (const FocusStop* stop = frame.focused_stop())
        buttons.push_back({stop->enter.label, stop->enter.intent, Button::State::suggested});
    if (const Question* dialog = state.dialog()) {
        if (buttons.empty() && dialog->default_answer != "back")
            buttons.push_back({"OK", intent::TypedLine{}, Button::State::suggested});
        buttons.push_back({"Back", intent::DismissQuestion{}});
        return buttons;
    }
    if (const Table* list = state.list())
        buttons = list_buttons(*list, state.list_row);
    // While words are typed, Enter and Delete belong to the input line.
    if (state.list() != nullptr && !state.editor.is_empty())
        return {{"Keep this search",
                 intent::RunCommand{state.scene.filter_command, state.editor.short_text()},
                 Button::State::suggested},
                {"Help", intent::RunCommand{"help"}}};
    const std::optional<Question>& question = state.scene.question;
    for (Button button :
         question && !question->restates_panels ? answer_buttons(*question) : state.scene.buttons) {
        if (!buttons.empty() && buttons.front().state == Button::State::suggested)
            button.state = Button::State::usual;
        buttons.push_back(std::move(button));
    }
    buttons.push_back({"Help", intent::RunCommand{"help"}});
    return buttons;
}

void draw_footer(ScreenFrame& frame, const ScreenState& state) {
    std::vector<Button> buttons = footer_buttons(state, frame);
    StyledRow row;
    for (const KeyNames names : {KeyNames::full, KeyNames::brief, KeyNames::none})
        if ((row = footer_row(buttons, state, names)).end() < state.size.columns)
            break;
    // The least likely actions give way, but Help stays.
    while (row.end() > state.size.columns && buttons.size() > 2) {
        buttons.erase(buttons.end() - 2);
        row = footer_row(buttons, state, KeyNames::none);
    }
    frame.add_row({{0, state.size.rows - 2}, state.size.columns, 1}, row);
}

void draw_input_line(ScreenFrame& frame, const ScreenState& state) {
    const int row = state.size.rows - 1;
    const ScreenPoint start = frame.canvas.write({0, row}, " > ", {.bold = true});
    const int room = state.size.columns - start.column - 1;
    const LineEditor::VisibleInput window = state.editor.window(room);
    if (state.editor.is_empty())
        frame.canvas.write(start, shortened(printable(placeholder_of(state)), room),
                           {.faint = true});
    frame.canvas.write(start, window.text);
    frame.caret = {start.column + window.cursor_column, row};
    draw_completions(frame, state, row - 2);
}

} // namespace heatmate::views
