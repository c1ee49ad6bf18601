#pragma once

#include "bots/player.hpp"
#include "notation/pgn/cursor.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "storage/game_source.hpp"
#include "storage/game_store.hpp"
#include "training/exercise_filter.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace heatmate::app {

/// How two bots play for a spectator.
struct SpectatorOptions {
    /// The least time between moves.
    Milliseconds pace{1000};
    bool starts_paused = false;
    int games = 1;
};

/// All that is needed to begin a game, or to go on with one.
struct GamePlan {
    /// A loaded game keeps its own tags and result. One that is reviewed begins with that.
    enum class Source : std::uint8_t { new_game, loaded, loaded_for_review };

    ByColor<PlayerSpec> players{};
    Game game{};
    /// The game's moves with their notes, if it has any.
    std::optional<PgnGame> document{};
    Source source = Source::new_game;
    SpectatorOptions show{};
    /// The move with which a person branched off from another game.
    std::optional<Move> first_move{};
    /// The file in which it goes on. Without one it gets a new file with its first move.
    std::shared_ptr<GameFile> file{};
    /// In a stored game: the plies that these players did not play. In any other that is all.
    std::optional<std::size_t> given_plies{};
    /// In a stored game: whether the person has had no help so far.
    bool is_unaided = false;
    /// In a game that is only opened to be studied: the side that the person had.
    std::optional<Color> pupil{};
    /// What the person is told before the first board.
    std::string greeting{};
    /// Those that two people have given.
    ByColor<std::string> names{};
};

/// All that is needed to open a game in the study, which covers what is there until `Back`.
struct StudyPlan {
    PickedGame picked{};
    /// Where it is from, if there may be other games.
    std::optional<GameSource> source{};
    /// The file of a stored study, in which it goes on.
    std::shared_ptr<GameFile> file{};
    TreePath place{};
    std::optional<Color> bottom{};
};

/// A position to change. This too covers what is there, which is handed the result.
struct ToPositionEditor {
    Setup position;
    Color bottom;
    std::function<void(const Board&)> on_done;
};

/// What a game is opened for.
enum class OpenPurpose : std::uint8_t { open, review };

/// A search of the library. It covers what is there, as insights do.
struct ToLibrary {
    std::string words{};
    /// A game that is not opened for a review opens in the study.
    OpenPurpose purpose = OpenPurpose::open;
};

struct ToInsights {
    int games = 30;
    /// Whether somebody is there to choose an example.
    bool asks = true;
};

struct ToPractice {
    training::ExerciseFilter filter{};
    /// Whether the program was started for it, and so fails if it cannot begin.
    bool is_whole_program = false;
};

// These take the place of all activities.
struct ToMenu {};
struct ToLastUnfinishedGame {};
/// The menu; or out of the program, if that was started for one game.
struct ToHome {};
enum class Exit : std::uint8_t { quit, uci, failure };

// These open as guests at the table of an activity, and `Back` closes them.
struct GameView;
struct ToReview {
    GameView* view;
};
struct ToRetry {
    GameView* view;
};
struct ToLineViewer {
    GameView* view;
};
struct Back {};
struct BackToHost {};

/// Where a session can go next. It is data, so that no activity need know another.
using Destination = std::variant<ToMenu, GamePlan, ToLastUnfinishedGame, ToHome, Exit, ToReview,
                                 ToRetry, ToLineViewer, Back, BackToHost, StudyPlan,
                                 ToPositionEditor, ToLibrary, ToInsights, ToPractice>;

} // namespace heatmate::app
