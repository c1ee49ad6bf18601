// What the keys do while the input line is empty.

#include "views/fullscreen/controls.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/fullscreen/shortcuts.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace heatmate::views {

namespace {

using Code = KeyPress::Code;

std::optional<Offset> direction_of(Code code) {
    switch (code) {
    case Code::up: return Offset{0, 1};
    case Code::down: return Offset{0, -1};
    case Code::left: return Offset{-1, 0};
    case Code::right: return Offset{1, 0};
    default: return std::nullopt;
    }
}

/// Scrolls the last panel that has more to show, and returns whether the key did that.
bool scrolls(Code code, ScreenState& state, const ScreenFrame& frame) {
    const auto area =
        std::find_if(frame.scroll_areas.rbegin(), frame.scroll_areas.rend(), [&](const auto& one) {
            return state.list() != nullptr && !state.page ? one.is_list : one.overflows;
        });
    if (area == frame.scroll_areas.rend())
        return false;
    const int page = std::max(area->box.height - 1, 1);
    const int all = std::numeric_limits<int>::max() / 2;
    const int rows = code == Code::page_up     ? -page
                     : code == Code::page_down ? page
                     : code == Code::home      ? -all
                     : code == Code::end       ? all
                                               : -direction_of(code).value_or(Offset()).ranks;
    if (rows != 0)
        scroll(*area, rows, state);
    return rows != 0;
}

/// Moves the focus to the next or previous row, or sideways to the nearest row of another column.
void move_focus(Offset direction, ScreenState& state, const ScreenFrame& frame) {
    const auto count = static_cast<int>(frame.stops.size());
    state.scrolled_panel.reset();
    if (!frame.focus || direction.ranks != 0) {
        state.focus = frame.focus ? (*frame.focus + count - direction.ranks) % count : 0;
        return;
    }
    const ScreenPoint here = frame.stops[*frame.focus].place;
    int nearest = std::numeric_limits<int>::max();
    for (int index = 0; index < count; ++index) {
        const ScreenPoint there = frame.stops[index].place;
        const int ahead = (there.column - here.column) * direction.files;
        if (const int distance = ahead + std::abs(there.row - here.row);
            ahead > 0 && distance < nearest) {
            nearest = distance;
            state.focus = index;
        }
    }
}

void move_cursor(Offset direction, ScreenState& state) {
    const int sign = state.scene.board_state->bottom == Color::white ? 1 : -1;
    state.cursor = state.cursor->shifted({sign * direction.files, sign * direction.ranks})
                       .value_or(*state.cursor);
}

void focus_board(ScreenState& state) {
    state.cursor = state.selected.value_or("e2"_sq.seen_by(state.scene.board_state->bottom));
}

bool has_board_focus(const ScreenState& state) {
    return state.cursor && state.scene.board_state && state.dialog() == nullptr;
}

/// On a screen with a board, Tab visits the hidden panels and the board before it leaves.
std::optional<Intent> on_tab(ScreenState& state) {
    if (!state.scene.board_state || state.cursor)
        return intent::RunCommand{"tab", "next"};
    state.focus.reset();
    state.has_panel_focus =
        state.front_panel + 1 < std::ssize(state.panels_at(Panel::Place::tabbed));
    state.front_panel = state.has_panel_focus ? state.front_panel + 1 : 0;
    if (!state.has_panel_focus)
        focus_board(state);
    return std::nullopt;
}

std::optional<Intent> on_enter(ScreenState& state, const ScreenFrame& frame) {
    if (has_board_focus(state) &&
        (!state.scene.destinations.empty() || !state.scene.square_command.empty()))
        return touch(*state.cursor, state);
    const std::vector<Button> buttons = footer_buttons(state, frame);
    const auto suggested = std::ranges::find(buttons, Button::State::suggested, &Button::state);
    return suggested != buttons.end() ? suggested->intent : intent::TypedLine{};
}

/// A button of the footer may have Escape as its key, as the one that ends a search has.
Intent way_back(const ScreenState& state, const ScreenFrame& frame) {
    for (const Button& button : footer_buttons(state, frame))
        if (key_for(button, state) == name_of(ShortcutKey::escape))
            return button.intent;
    return intent::DismissQuestion{};
}

/// Escape lets go of one thing at a time, and only then goes back.
std::optional<Intent> on_escape(ScreenState& state, const ScreenFrame& frame) {
    if (!state.editor.is_empty()) {
        state.editor.clear();
        return after_edit(state);
    }
    if (state.page)
        state.page.reset();
    else if (state.selected && state.dialog() == nullptr)
        state.selected.reset();
    else if (has_board_focus(state))
        state.cursor.reset();
    else if (state.has_panel_focus)
        state.has_panel_focus = false;
    else
        return way_back(state, frame);
    return std::nullopt;
}

std::optional<Intent> on_arrow(const KeyPress& key, Offset direction, ScreenState& state,
                               const ScreenFrame& frame) {
    const FocusStop* stop = frame.focused_stop();
    if (stop != nullptr && !stop->field.empty() && direction.files != 0)
        return direction.files < 0 ? stop->left : stop->right;
    const bool steps = state.scene.board_state && state.dialog() == nullptr;
    if (has_board_focus(state))
        move_cursor(direction, state);
    else if (!frame.stops.empty() && !(steps && direction.files != 0))
        move_focus(direction, state, frame);
    else if (const auto command = command_for(key, state.scene);
             steps && (command || direction.files != 0))
        return command;
    else if (steps)
        focus_board(state);
    else
        scrolls(key.code, state, frame);
    return std::nullopt;
}

/// A page closes at any key but those that scroll or search it. A letter is typed as well.
std::optional<Intent> on_key_in_page(const KeyPress& key, ScreenState& state,
                                     const ScreenFrame& frame) {
    if (scrolls(key.code, state, frame) || direction_of(key.code))
        return std::nullopt;
    if (state.page->kind == TextPage::Kind::searchable_list &&
        !(key.code == Code::enter && state.editor.is_empty())) {
        state.scrolled_panel.reset();
        return handle_typing(key, state, frame);
    }
    state.page.reset();
    const bool is_typed =
        key.code == Code::character && key.character != U' ' && key.character != U'?';
    return is_typed ? handle_typing(key, state, frame) : std::nullopt;
}

std::optional<Intent> on_shortcut(const KeyPress& key, ScreenState& state,
                                  const ScreenFrame& frame) {
    const bool takes_text = state.dialog() != nullptr && state.dialog()->takes_any_text;
    std::optional<intent::RunCommand> command = command_for(key, state.scene);
    if (command && !takes_text && (state.dialog() == nullptr || command->command == "help")) {
        // In a list, a key acts on the selected row, as its button does.
        for (const Button& button : footer_buttons(state, frame))
            if (const auto* own = std::get_if<intent::RunCommand>(&button.intent);
                own != nullptr && own->command == command->command && state.list() != nullptr)
                return *own;
        return command;
    }
    return scrolls(key.code, state, frame) ? std::nullopt : handle_typing(key, state, frame);
}

} // namespace

std::optional<Intent> handle_key(const KeyPress& key, ScreenState& state,
                                 const ScreenFrame& frame) {
    if (key == KeyPress{Code::control, U'q'} ||
        (key == KeyPress{Code::control, U'd'} && state.editor.is_empty()))
        return intent::Quit{};
    if (key.code == Code::escape)
        return on_escape(state, frame);
    if (state.page)
        return on_key_in_page(key, state, frame);
    const bool moves_in_list = state.list() != nullptr && state.completions.empty() &&
                               (key.code == Code::up || key.code == Code::down);
    // Going to the list keeps the search, and frees the keys for the list.
    if (moves_in_list && state.dialog() == nullptr)
        state.editor.clear();
    if (!state.editor.is_empty())
        return handle_typing(key, state, frame);
    if (key.code == Code::enter)
        return on_enter(state, frame);
    if (const auto direction = direction_of(key.code))
        return on_arrow(key, *direction, state, frame);
    if (key.code != Code::tab && key.code != Code::back_tab)
        return on_shortcut(key, state, frame);
    if (state.dialog() != nullptr)
        return on_arrow(key, {0, key.code == Code::tab ? -1 : 1}, state, frame);
    return key.code == Code::tab ? on_tab(state) : intent::RunCommand{"tab", "previous"};
}

} // namespace heatmate::views
