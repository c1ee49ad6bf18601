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

/// Something to click on.
struct Button {
    std::string label;
    Intent intent;
};

/// A row of values from 1 up, to click on.
struct Slider {
    Button title;
    std::vector<Intent> steps;
    /// Zero while it is at none of them.
    int value = 0;
};

/// A piece that may be picked up, and where it may be put down.
struct Destinations {
    Square from;
    std::vector<Square> targets;
};

/// What a key means here, in place of what it usually does.
struct KeyBinding {
    enum class Key : std::uint8_t { left, right, up, down, space, greater_than };

    Key key;
    std::string_view meaning;
    /// None while there is nothing for it to do.
    std::optional<Intent> intent;
};

/// All that a view draws, as plain data. An activity gives the whole of it.
struct Scene {
    std::optional<BoardState> board_state{};
    std::vector<Destinations> reaches{};
    /// White's chances in each position of a reviewed game, from 0 to 1.
    std::vector<double> graph{};
    /// What the bot that is thinking expects, if that is to be shown.
    std::string thoughts{};

    std::optional<Question> question{};
    std::string prompt{};
    /// The time of the side to move, while there is a game on a clock.
    std::optional<Milliseconds> clock{};
    bool is_clock_running = false;
    std::vector<Button> buttons{};
    std::optional<Slider> slider{};

    std::vector<KeyBinding> keys{};
    /// If there is one, a touched square is its argument.
    std::string square_command{};
    /// The names of all that can be used now.
    std::vector<std::string> commands{};
    Appearance appearance{};
    enum class State : std::uint8_t { awaits_person, is_busy, has_ended };
    State state = State::awaits_person;
};

} // namespace heatmate
