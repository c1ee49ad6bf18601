#pragma once

#include "core/time.hpp"
#include "notation/pgn/scanner.hpp"
#include "views/terminal/canvas.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace heatmate::views {

/// A key press.
struct KeyPress {
    enum class Code : std::uint8_t {
        character,
        control,
        enter,
        backspace,
        erase,
        tab,
        back_tab,
        escape,
        up,
        down,
        left,
        right,
        home,
        end,
        page_up,
        page_down
    };
    Code code = Code::character;
    /// The character typed. For a control key it is the lower-case letter: 'd' for Ctrl-D.
    char32_t character = 0;

    bool operator==(const KeyPress&) const = default;
};

/// A mouse event of the left or right button, or of the wheel.
struct MouseEvent {
    enum class Action : std::uint8_t { press, drag, release, wheel_up, wheel_down };
    enum class Button : std::uint8_t { left, right };

    Action act = Action::press;
    ScreenPoint at;
    Button button = Button::left;

    bool operator==(const MouseEvent&) const = default;
};

struct PasteEvent {
    std::string text;

    bool operator==(const PasteEvent&) const = default;
};

/// The terminal's answer to a question about its abilities, or its word that it has got the focus.
struct TerminalReply {
    enum class Kind : std::uint8_t {
        device_attributes,
        window,
        sixel_limits,
        kitty_graphics,
        focus
    };

    Kind kind{};
    /// The reply's parameters. The first three kinds have at least one.
    std::vector<int> numbers{};

    bool operator==(const TerminalReply&) const = default;
};

using Input = std::variant<KeyPress, MouseEvent, PasteEvent, TerminalReply>;

/// Turns a terminal's input bytes into keys, mouse events, pastes and replies, as xterm's "Control
/// Sequences" describes them. A sequence may arrive split over several reads. Unknown sequences are
/// dropped whole.
class InputDecoder {
public:
    /// The most bytes of a paste that are kept. A longer paste is past the size limit of a PGN game
    /// anyway.
    static constexpr std::size_t longest_paste = longest_game_text + 1;
    /// A lone Escape byte counts as the Escape key if no other byte follows within this time.
    static constexpr Milliseconds wait_after_escape{50};

    std::optional<Input> feed(char byte);

    /// Whether the last byte was an Escape, which may be the Escape key or the start of a sequence.
    bool is_undecided() const { return state_ == DecoderState::escape; }
    /// Treats a pending Escape byte as the Escape key, after nothing followed in time. If the rest
    /// of a sequence arrives late, it is still recognised.
    KeyPress decide_for_escape();

private:
    enum class DecoderState : std::uint8_t {
        ground,
        utf8,
        escape,
        late_escape,
        sequence,
        single_shift,
        old_mouse,
        string,
        paste
    };

    std::optional<Input> in_ground(char byte);
    std::optional<Input> in_utf8(char byte);
    std::optional<Input> after_escape(char byte);
    std::optional<Input> in_sequence(char byte);
    std::optional<Input> in_old_mouse(char byte);
    std::optional<Input> in_string(char byte);
    std::optional<Input> in_paste(char byte);
    std::optional<Input> enter(DecoderState state);

    DecoderState state_ = DecoderState::ground;
    std::string pending_;
};

} // namespace heatmate::views
