#include "core/text.hpp"
#include "views/fullscreen/screen_state.hpp"
#include "views/fullscreen/shortcuts.hpp"
#include "views/square_style.hpp"

#include <algorithm>
#include <cstddef>
#include <variant>

namespace heatmate::views {

namespace {

using Code = KeyPress::Code;
using MaybeIntent = std::optional<Intent>;

/// A click or Enter on a square: it picks a piece up, or puts it down.
MaybeIntent touch(Square square, ScreenState& state) {
    if (!state.scene.square_command.empty())
        return intent::RunCommand{state.scene.square_command, name_of(square)};
    const bool picks_up = state.destinations_from(square) != nullptr && !state.is_target(square);
    const auto from = std::exchange(state.selected, std::nullopt);
    if (picks_up && from != square)
        state.selected = square;
    if (picks_up || state.destinations_from(from) == nullptr)
        return std::nullopt;
    return intent::PlayMove{{*from, square}};
}

std::optional<Offset> direction_of(Code code) {
    switch (code) {
    case Code::up: return Offset{0, 1};
    case Code::down: return Offset{0, -1};
    case Code::left: return Offset{-1, 0};
    case Code::right: return Offset{1, 0};
    default: return std::nullopt;
    }
}

bool has_list_to_choose_from(const ScreenState& state) {
    return state.scene.question && !state.scene.question->choices.empty() &&
           (!state.scene.question->title.empty() ||
            state.scene.question->kind == Question::Kind::promotion);
}

void move_pointer(Offset direction, ScreenState& state) {
    if (has_list_to_choose_from(state)) {
        const std::size_t count = state.scene.question->choices.size();
        state.highlighted_choice =
            state.highlighted_choice
                ? (*state.highlighted_choice + count + direction.files - direction.ranks) % count
                : 0;
    } else if (const auto& board_state = state.scene.board_state) {
        const int sign = board_state->bottom == Color::white ? 1 : -1;
        const Square first = "e2"_sq.seen_by(board_state->position.side_to_move);
        state.cursor = state.cursor
                           ? state.cursor->shifted({sign * direction.files, sign * direction.ranks})
                                 .value_or(*state.cursor)
                           : state.selected.value_or(first);
    }
}

MaybeIntent on_enter(ScreenState& state) {
    if (has_list_to_choose_from(state) && state.highlighted_choice)
        return intent::ChooseAnswer{state.scene.question->choices[*state.highlighted_choice].key};
    const bool can_touch = !state.scene.destinations.empty() || !state.scene.square_command.empty();
    return state.cursor && can_touch ? touch(*state.cursor, state) : intent::TypedLine{};
}

MaybeIntent on_escape(ScreenState& state) {
    if (!state.editor.is_empty())
        state.editor.clear();
    else if (state.selected)
        state.selected.reset();
    else if (state.scene.question)
        return intent::DismissQuestion{};
    else
        state.cursor.reset();
    return std::nullopt;
}

bool takes_game_keys(const Scene& scene) {
    return scene.board_state && !scene.question;
}

MaybeIntent on_typing(const KeyPress& key, ScreenState& state) {
    const auto line = state.editor.press(key);
    return line ? MaybeIntent(intent::TypedLine{line->text, line->is_too_long}) : std::nullopt;
}

MaybeIntent on_key(const KeyPress& key, ScreenState& state) {
    if (key.code == Code::escape)
        return on_escape(state);
    if (!state.editor.is_empty())
        return on_typing(key, state);
    if (key == KeyPress{Code::control, U'd'})
        return intent::Quit{};
    if (key.code == Code::enter)
        return on_enter(state);
    if (const KeyBinding* binding = binding_of(key, state.scene))
        return binding->intent;
    if (key == KeyPress{Code::character, U'?'})
        state.page = keys_page(state.scene);
    else if (const auto direction = direction_of(key.code))
        move_pointer(*direction, state);
    else if (MaybeIntent result =
                 takes_game_keys(state.scene) ? shortcut_of(key, state.scene) : std::nullopt)
        return result;
    else
        return on_typing(key, state);
    return std::nullopt;
}

/// Handles input while a page is open, and returns whether it was consumed. A letter closes the
/// page and is typed as well.
bool handle_page_input(const Input& input, ScreenState& state, const ScreenFrame& frame) {
    constexpr int page_step = 10;
    int step = 0;
    const KeyPress* key = std::get_if<KeyPress>(&input);
    if (const auto* mouse = std::get_if<MouseEvent>(&input)) {
        if (mouse->act == MouseEvent::Action::drag || mouse->act == MouseEvent::Action::release)
            return true;
        step = mouse->act == MouseEvent::Action::wheel_up     ? -1
               : mouse->act == MouseEvent::Action::wheel_down ? 1
                                                              : 0;
    } else if (key != nullptr) {
        step = key->code == Code::page_up     ? -page_step
               : key->code == Code::page_down ? page_step
                                              : -direction_of(key->code).value_or(Offset()).ranks;
    }
    state.page_scroll = step == 0 ? 0 : std::clamp(state.page_scroll + step, 0, frame.most_scroll);
    if (step == 0)
        state.page.reset();
    if (key != nullptr && *key == KeyPress{Code::control, U'd'})
        return false;
    return key == nullptr || key->code != Code::character || key->character == U' ' ||
           key->character == U'?';
}

/// A button acts where it was pressed; along a slider or the moves, wherever it is let go.
bool are_of_one_control(const Intent& pressed, const Intent& released) {
    const auto* first = std::get_if<intent::RunCommand>(&pressed);
    const auto* second = std::get_if<intent::RunCommand>(&released);
    return first != nullptr && second != nullptr
               ? first->command == second->command
               : pressed == released || (std::holds_alternative<intent::GoToPly>(pressed) &&
                                         pressed.index() == released.index());
}

bool holds_piece(const ScreenState& state) {
    return state.selected && state.pressed == ClickTarget(*state.selected);
}

MaybeIntent on_release(const std::optional<ClickTarget>& target, ScreenState& state) {
    const Square* square = target ? std::get_if<Square>(&*target) : nullptr;
    const bool was_holding = holds_piece(state);
    const std::optional<ClickTarget> pressed = std::exchange(state.pressed, std::nullopt);
    state.cursor.reset();
    if (was_holding && square != nullptr)
        return target != pressed || state.was_selected ? touch(*square, state) : std::nullopt;
    const bool holds_tool = pressed && std::holds_alternative<DraggableTool>(*pressed);
    if (holds_tool && square != nullptr)
        return touch(*square, state);
    if (!pressed || !target || square != nullptr || holds_tool ||
        pressed->index() != target->index())
        return std::nullopt;
    if (const auto* intent = std::get_if<Intent>(&*target))
        return are_of_one_control(std::get<Intent>(*pressed), *intent) ? MaybeIntent(*intent)
                                                                       : std::nullopt;
    state.page = keys_page(state.scene);
    return std::nullopt;
}

/// The mouse wheel scrolls a long panel, and elsewhere steps through the game.
MaybeIntent on_wheel(const MouseEvent& mouse, ScreenState& state, const ScreenFrame& frame) {
    constexpr int rows_a_notch = 2;
    const bool is_up = mouse.act == MouseEvent::Action::wheel_up;
    if (frame.scrolling_panel.contains(mouse.at)) {
        state.panel_top += is_up ? -rows_a_notch : rows_a_notch;
        state.is_panel_scrolled = true;
        return std::nullopt;
    }
    return takes_game_keys(state.scene) ? MaybeIntent(intent::RunCommand{is_up ? "back" : "next"})
                                        : std::nullopt;
}

MaybeIntent on_mouse(const MouseEvent& mouse, ScreenState& state, const ScreenFrame& frame) {
    const std::optional<ClickTarget> target = frame.target_at(mouse.at);
    const Square* square = target ? std::get_if<Square>(&*target) : nullptr;
    state.drag = mouse.act == MouseEvent::Action::drag && holds_piece(state)
                     ? std::optional(mouse.at)
                     : std::nullopt;
    if (mouse.act == MouseEvent::Action::wheel_up || mouse.act == MouseEvent::Action::wheel_down)
        return on_wheel(mouse, state, frame);
    if (mouse.act == MouseEvent::Action::press) {
        state.pressed = target;
        state.was_selected = square != nullptr && state.selected == *square;
        state.cursor.reset();
        if (const DraggableTool* tool = target ? std::get_if<DraggableTool>(&*target) : nullptr)
            return tool->intent;
        return square != nullptr && !state.was_selected ? touch(*square, state) : std::nullopt;
    }
    if (mouse.act == MouseEvent::Action::release)
        return on_release(target, state);
    state.cursor = holds_piece(state) && square != nullptr && target != state.pressed
                       ? std::optional(*square)
                       : std::nullopt;
    return std::nullopt;
}

} // namespace

std::optional<Intent> handle_input(const Input& input, ScreenState& state,
                                   const ScreenFrame& frame) {
    if (state.page && handle_page_input(input, state, frame))
        return std::nullopt;
    state.panel_top = frame.panel_top;
    MaybeIntent result;
    if (const auto* mouse = std::get_if<MouseEvent>(&input))
        result = on_mouse(*mouse, state, frame);
    else if (const auto* paste = std::get_if<PasteEvent>(&input))
        state.editor.paste(paste->text);
    else
        result = on_key(std::get<KeyPress>(input), state);
    if (result) {
        state.messages.clear();
        state.is_panel_scrolled = false;
    }
    return result;
}

} // namespace heatmate::views
