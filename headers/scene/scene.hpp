#pragma once

#include "core/appearance.hpp"
#include "scene/board_state.hpp"
#include "scene/intent.hpp"
#include "scene/question.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// A clickable button: its label, and the action that it triggers.
struct Button {
    std::string label;
    Intent intent;
};

/// A clickable slider with values from 1 up, used for the bot's level or depth.
struct SliderControl {
    Button title;
    std::vector<Intent> steps;
    /// The slider's current value, or zero if no step is selected.
    int value = 0;
};

/// A piece that the user may pick up, and the squares that it may move to.
struct LegalDestinations {
    Square from;
    std::vector<Square> targets;
};

/// A key's meaning on the current screen, which overrides its usual one.
struct KeyBinding {
    enum class Key : std::uint8_t { left, right, up, down, space, greater_than };

    Key key;
    std::string_view meaning;
    /// The action that the key triggers. Empty while there is nothing for it to do.
    std::optional<Intent> intent;
};

/// Everything that a view draws, as plain data: the board, the prompt, the buttons. The current
/// activity supplies it.
struct Scene {
    std::optional<BoardState> board_state{};
    std::vector<LegalDestinations> destinations{};
    /// The evaluation graph of a reviewed game: White's winning chances in each position, from 0 to
    /// 1.
    std::vector<double> graph{};
    /// The depth, score and principal variation of the bot that is thinking, if they are to be
    /// shown.
    std::string thoughts{};

    std::optional<Question> question{};
    std::string prompt{};
    /// The time left for the side to move, while a timed game is in progress.
    std::optional<Milliseconds> clock{};
    bool is_clock_running = false;
    std::vector<Button> buttons{};
    std::optional<SliderControl> slider{};

    std::vector<KeyBinding> keys{};
    /// If set, a click on a square runs this command with the square as its argument, as in the
    /// position editor.
    std::string square_command{};
    /// The names of all commands that can be used now.
    std::vector<std::string> commands{};
    Appearance appearance{};
    enum class BusyState : std::uint8_t { awaits_person, is_busy, has_ended };
    BusyState state = BusyState::awaits_person;
};

} // namespace heatmate
