#include "app/session.hpp"
#include "fuzz/fuzzing.hpp"
#include "rules/legality.hpp"
#include "views/fullscreen/controls.hpp"
#include "views/fullscreen/drawing.hpp"
#include "views/fullscreen/layout.hpp"
#include "views/fullscreen/screen_state.hpp"

#include <optional>
#include <string_view>
#include <variant>

namespace heatmate {

/// The input decoder, and the controls that it feeds.
void fuzz(std::string_view bytes) {
    using namespace views;
    static const ScreenState start{
        .scene = app::Session(
                     {}, app::NewGameOptions{.players = {PlayerSpec{}, *parse_player("level:3")}})
                     .scene()};
    static const ScreenFrame frame = draw_screen(start);
    ScreenState state = start;
    InputDecoder decoder;
    for (const char byte : bytes) {
        const std::optional<Input> input = byte == '\xFF' && decoder.is_undecided()
                                               ? decoder.decide_for_escape()
                                               : decoder.feed(byte);
        const auto intent = input ? handle_input(*input, state, frame) : std::nullopt;
        require(!intent || !std::holds_alternative<PasteEvent>(*input));
    }
    require(is_safe_for_a_terminal(state.editor.window(40).text));
}

} // namespace heatmate
