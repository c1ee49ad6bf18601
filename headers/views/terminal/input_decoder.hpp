#pragma once

#include "core/time.hpp"
#include "notation/pgn/scanner.hpp"
#include "views/terminal/canvas.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace heatmate::views {

struct Key {
    enum class Code : std::uint8_t {
        character,
        control,
        enter,
        backspace,
        erase,
        tab,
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
    /// For a control key, its small letter.
    char32_t character = 0;

    bool operator==(const Key&) const = default;
};

/// A report of the left button or the wheel.
struct Mouse {
    enum class Act : std::uint8_t { press, drag, release, wheel_up, wheel_down };
    Act act = Act::press;
    Point at;

    bool operator==(const Mouse&) const = default;
};

struct Paste {
    std::string text;

    bool operator==(const Paste&) const = default;
};

using Input = std::variant<Key, Mouse, Paste>;

/// Turns the bytes of a terminal into keys, mouse reports and pastes, as xterm's "Control
/// Sequences" describes them. Bytes may arrive in any pieces; unknown sequences are dropped whole.
class InputDecoder {
public:
    /// More of a paste than this is dropped. It is past the limit of a game anyway.
    static constexpr std::size_t longest_paste = longest_game_text + 1;
    /// A lone Escape is taken for the key when nothing follows so soon.
    static constexpr Milliseconds wait_after_escape{50};

    std::optional<Input> feed(char byte);

    /// Whether the last byte was an Escape that may be the key or the start of a sequence.
    bool is_undecided() const { return state_ == State::escape; }
    /// Takes it for the key, after a wait in vain. The rest of a sequence is still recognised.
    Key decide_for_escape();

private:
    enum class State : std::uint8_t {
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
    std::optional<Input> in_paste(char byte);
    std::optional<Input> enter(State state);

    State state_ = State::ground;
    std::string pending_;
};

} // namespace heatmate::views
