// What the mouse does in the full screen.

#include "views/fullscreen/controls.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

namespace {

using Action = MouseEvent::Action;

const Square* square_in(const std::optional<ClickTarget>& target) {
    return target ? std::get_if<Square>(&*target) : nullptr;
}

/// What a finished click on each kind of target does.
struct ClickHandler {
    ScreenState& state;

    std::optional<Intent> operator()(const Intent& intent) const { return intent; }
    std::optional<Intent> operator()(Square /*square*/) const { return std::nullopt; }
    std::optional<Intent> operator()(const click::DraggableTool& /*tool*/) const {
        return std::nullopt;
    }
    std::optional<Intent> operator()(click::Completion row) const {
        return take_completion(row.index, state);
    }

    std::optional<Intent> operator()(click::Focus row) const {
        state.focus = row.stop;
        return std::nullopt;
    }

    std::optional<Intent> operator()(click::ListRow row) const {
        if (std::exchange(state.list_row, row.index) != row.index)
            return std::nullopt;
        return state.list()->row(row.index).intent;
    }

    std::optional<Intent> operator()(click::PanelTitle title) const {
        state.front_panel = title.index;
        state.has_panel_focus = false;
        return std::nullopt;
    }

    std::optional<Intent> operator()(click::Mention mention) const {
        state.pointed_out = mention.squares;
        return std::nullopt;
    }

    std::optional<Intent> operator()(click::ClosePage /*close*/) const {
        state.page.reset();
        return std::nullopt;
    }
};

bool goes_to_a_ply(const std::optional<ClickTarget>& target) {
    const Intent* intent = target ? std::get_if<Intent>(&*target) : nullptr;
    return intent != nullptr && std::holds_alternative<intent::GoToPly>(*intent);
}

bool holds_piece(const ScreenState& state) {
    return state.selected && state.pressed == ClickTarget(*state.selected);
}

std::optional<Intent> on_press(const std::optional<ClickTarget>& target, ScreenState& state) {
    const Square* square = square_in(target);
    // A click keeps the search that is being typed, as Enter does.
    if (state.list() != nullptr && state.dialog() == nullptr && state.completions.empty() &&
        target && std::holds_alternative<click::ListRow>(*target))
        state.editor.clear();
    state.pressed = target;
    state.was_selected = square != nullptr && state.selected == *square;
    state.cursor.reset();
    state.pointed_out.reset();
    if (const auto* tool = target ? std::get_if<click::DraggableTool>(&*target) : nullptr)
        return tool->intent;
    return square != nullptr && !state.was_selected ? touch(*square, state) : std::nullopt;
}

/// A button acts only if it is let go where it was pressed. Along the moves or the graph, the
/// place where it is let go counts.
std::optional<Intent> on_release(const std::optional<ClickTarget>& target, ScreenState& state) {
    const Square* square = square_in(target);
    const bool was_holding = holds_piece(state);
    const std::optional<ClickTarget> pressed = std::exchange(state.pressed, std::nullopt);
    if (was_holding && square != nullptr)
        return target != pressed || state.was_selected ? touch(*square, state) : std::nullopt;
    if (pressed && std::holds_alternative<click::DraggableTool>(*pressed) && square != nullptr)
        return touch(*square, state);
    if (target && (target == pressed || (goes_to_a_ply(target) && goes_to_a_ply(pressed))))
        return std::visit(ClickHandler{state}, *target);
    return std::nullopt;
}

/// The wheel scrolls the panel under it if that has more to show, and else steps through the game.
std::optional<Intent> on_wheel(const MouseEvent& mouse, ScreenState& state,
                               const ScreenFrame& frame) {
    constexpr int rows_a_notch = 2;
    const bool is_up = mouse.act == Action::wheel_up;
    for (const ScreenFrame::ScrollArea& area : frame.scroll_areas) {
        if (area.is_list || (area.overflows && (state.page || area.box.contains(mouse.at)))) {
            scroll(area, is_up ? -rows_a_notch : rows_a_notch, state);
            return std::nullopt;
        }
    }
    const std::string command = is_up ? "back" : "next";
    if (state.page || state.scene.question || state.scene.command_named("next") == nullptr)
        return std::nullopt;
    return intent::RunCommand{command};
}

/// The right button draws: an arrow if it is dragged, and a circle if it is not.
std::optional<Intent> on_right_button(Action act, const Square* square, ScreenState& state) {
    if (square == nullptr || (act != Action::press && !state.pointed_out)) {
        if (act == Action::release)
            state.pointed_out.reset();
        return std::nullopt;
    }
    state.selected.reset();
    state.pointed_out = Move{act == Action::press ? *square : state.pointed_out->from, *square};
    if (act == Action::press && state.scene.premove)
        return intent::DismissQuestion{};
    if (act != Action::release || state.scene.command_named("arrow") == nullptr)
        return std::nullopt;
    const Square from = std::exchange(state.pointed_out, std::nullopt)->from;
    return from == *square ? intent::RunCommand{"circle", name_of(from)}
                           : intent::RunCommand{"arrow", name_of(from) + " " + name_of(*square)};
}

} // namespace

std::optional<Intent> handle_mouse(const MouseEvent& mouse, ScreenState& state,
                                   const ScreenFrame& frame) {
    if (mouse.act == Action::wheel_up || mouse.act == Action::wheel_down)
        return on_wheel(mouse, state, frame);
    const std::optional<ClickTarget> target = frame.target_at(mouse.at);
    const Square* square = square_in(target);
    if (mouse.button == MouseEvent::Button::right)
        return on_right_button(mouse.act, square, state);
    const bool drags = mouse.act == Action::drag && holds_piece(state);
    state.drag = drags ? std::optional(mouse.at) : std::nullopt;
    state.hovered = drags && square != nullptr && target != state.pressed ? std::optional(*square)
                                                                          : std::nullopt;
    if (mouse.act == Action::drag)
        return std::nullopt;
    return mouse.act == Action::press ? on_press(target, state) : on_release(target, state);
}

} // namespace heatmate::views
