#pragma once

#include "core/appearance.hpp"
#include "core/time.hpp"
#include "scene/board_state.hpp"
#include "scene/command_spec.hpp"
#include "scene/intent.hpp"
#include "scene/panel.hpp"
#include "scene/question.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace heatmate {

/// The five parts of the application. Every screen belongs to one of them.
enum class Tab : std::uint8_t { play, learn, games, analyse, progress };

inline constexpr std::array all_tabs{Tab::play, Tab::learn, Tab::games, Tab::analyse,
                                     Tab::progress};

/// A tab's name as it is typed, such as "games".
std::string name_of(Tab tab);

/// A piece that the user may pick up, and the squares that it may move to.
struct LegalDestinations {
    Square from;
    std::vector<Square> targets;
};

/// Everything that is on the current screen, as plain data. The current activity supplies it, and
/// each view shows the parts that suit it.
struct Scene {
    Tab tab = Tab::play;
    /// The user's name and rating.
    std::string user{};
    /// The headline of a screen with a board, and a few words at its right end.
    std::string title{};
    std::string title_note{};
    std::optional<BoardState> board_state{};
    /// A board that is only looked at, for a window that has room to spare.
    std::optional<BoardState> illustration{};
    std::vector<LegalDestinations> destinations{};
    /// The move that the user has made in advance, while the opponent thinks.
    std::optional<Move> premove{};
    std::vector<Panel> panels{};
    /// The few actions that matter on this screen, the likeliest first.
    std::vector<Button> buttons{};

    /// The depth, score and principal variation of the bot that is thinking, if they are to be
    /// shown.
    std::string thoughts{};
    std::optional<Question> question{};
    std::string prompt{};
    /// What an empty input line says instead of the prompt, where the buttons say the rest.
    std::optional<std::string> placeholder{};
    /// The lines that were typed ahead, and wait for the opponent or a job.
    std::vector<std::string> typed_ahead{};
    /// The time left for the side to move, while a timed game is in progress.
    std::optional<Milliseconds> clock{};
    bool is_clock_running = false;

    /// All commands that can be used now. They belong to tables that last as long as the program.
    AvailableCommands commands{};
    /// If set, a click on a square runs this command with the square as its argument, as in the
    /// position editor.
    std::string square_command{};
    /// If set, this command gets the input line after every key, so that a list is filtered as the
    /// user types.
    std::string filter_command{};
    Appearance appearance{};

    enum class BusyState : std::uint8_t { awaits_person, is_busy, has_ended };
    BusyState state = BusyState::awaits_person;

    /// The command with this name or synonym, or null if it cannot be used now.
    const CommandSpec* command_named(std::string_view word) const;
};

} // namespace heatmate
