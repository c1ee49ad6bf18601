#include "views/fullscreen/controls.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

std::optional<Intent> touch(Square square, ScreenState& state) {
    if (!state.scene.square_command.empty())
        return intent::RunCommand{state.scene.square_command, name_of(square)};
    const bool picks_up = state.destinations_from(square) != nullptr && !state.is_target(square);
    const auto from = std::exchange(state.selected, std::nullopt);
    if (picks_up && from != square)
        state.selected = square;
    if (!from && state.scene.premove)
        return intent::DismissQuestion{};
    if (picks_up || state.destinations_from(from) == nullptr)
        return std::nullopt;
    return intent::PlayMove{{*from, square}};
}

void scroll(const ScreenFrame::ScrollArea& area, int rows, ScreenState& state) {
    if (!area.is_list) {
        state.top_rows[area.panel] = area.top + rows;
        state.scrolled_panel = area.panel;
    } else if (const auto count = static_cast<std::int64_t>(state.list()->row_count); count > 0) {
        state.list_row = std::clamp<std::int64_t>(static_cast<std::int64_t>(state.list_row) + rows,
                                                  0, count - 1);
    }
}

std::optional<Intent> handle_input(const Input& input, ScreenState& state,
                                   const ScreenFrame& frame) {
    for (const ScreenFrame::ScrollArea& area : frame.scroll_areas)
        state.top_rows[area.panel] = area.top;
    std::optional<Intent> result;
    if (const auto* mouse = std::get_if<MouseEvent>(&input)) {
        result = handle_mouse(*mouse, state, frame);
    } else if (const auto* paste = std::get_if<PasteEvent>(&input)) {
        state.page.reset();
        state.editor.paste(paste->text);
        result = after_edit(state);
    } else if (const auto* key = std::get_if<KeyPress>(&input)) {
        result = handle_key(*key, state, frame);
    }
    if (result) {
        state.page.reset();
        state.messages.clear();
        state.scrolled_panel.reset();
    }
    return result;
}

} // namespace heatmate::views
