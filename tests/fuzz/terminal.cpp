#include "fuzz/fuzzing.hpp"
#include "rules/legality.hpp"
#include "ui/fullscreen/controls.hpp"
#include "ui/fullscreen/layout.hpp"
#include "ui/fullscreen/screen.hpp"

#include <optional>
#include <string_view>
#include <variant>

namespace heatmate {

/// The input decoder, and the controls that it feeds.
void fuzz(std::string_view bytes) {
    using namespace ui;
    static const ScreenState start{.scene = scene_of(Board(), Color::white),
                                   .moves = legal_moves(Board()),
                                   .buttons = {{"Undo", "undo"}},
                                   .slider = Slider{"level", 12, 3}};
    static const Frame frame = draw_screen(start);
    ScreenState state = start;
    InputDecoder decoder;
    Controls controls;
    for (const char byte : bytes) {
        const std::optional<Input> input = byte == '\xFF' && decoder.is_undecided()
                                               ? decoder.decide_for_escape()
                                               : decoder.feed(byte);
        const auto line = input ? controls.handle(*input, state, frame) : std::nullopt;
        require(!line || !std::holds_alternative<Paste>(*input));
    }
    require(is_safe_for_a_terminal(state.editor.window(40).text));
}

} // namespace heatmate
