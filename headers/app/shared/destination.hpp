#pragma once

#include "bots/player.hpp"
#include "coach/review.hpp"
#include "notation/pgn/cursor.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "online/lichess.hpp"
#include "scene/scene.hpp"
#include "storage/game_source.hpp"
#include "storage/game_store.hpp"
#include "training/exercise_filter.hpp"
#include "training/insights/insights.hpp"
#include "training/workshop/workshop.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace heatmate::app {

/// The options for watching two bots play each other.
struct SpectatorOptions {
    /// The minimum time between two moves.
    Milliseconds pace{1000};
    bool starts_paused = false;
    int games = 1;
};

/// Whether a game against a bot counts for the user's rating.
enum class RatingRule : std::uint8_t {
    /// The game is rated unless the user takes help, which is given without a question.
    unless_helped,
    /// The game is rated. It shows no score, and help is given only after a warning.
    rated,
    practice
};

/// Everything needed to start a new game or resume one.
struct NewGameOptions {
    /// Where a game comes from. A loaded game keeps its own tags and result, and one loaded for
    /// review starts with the review.
    enum class StartedFrom : std::uint8_t { new_game, loaded, loaded_for_review };

    ByColor<PlayerSpec> players{};
    Game game{};
    /// The game as PGN, with its tags and annotations, if it has any.
    std::optional<PgnGame> document{};
    StartedFrom source = StartedFrom::new_game;
    SpectatorOptions show{};
    /// The move to play first, when the user started this game by branching off from another.
    std::optional<Move> first_move{};
    /// The autosave file of a resumed game. Without one, the game gets a new file at its first
    /// move.
    std::shared_ptr<AutosaveFile> file{};
    /// For a saved game: how many of its first plies the current players did not play themselves.
    /// If empty, that is all of them.
    std::optional<std::size_t> given_plies{};
    /// For a saved game: whether the user has had no help so far, so that it can still be rated.
    bool is_unaided = false;
    /// For a game that is opened only to be looked at: the colour that the user played.
    std::optional<Color> learner{};
    /// The message that the user sees before the first board.
    std::string greeting{};
    /// The names that two human players have entered.
    ByColor<std::string> names{};
    RatingRule rating_rule = RatingRule::unless_helped;
    /// Whether the game leads back to the screen that started it, such as the analysis board.
    bool returns_to_caller = false;
};

/// Everything needed to open a game on the analysis board (the study). The current screen waits
/// under it until `GoBack`.
struct StudyOptions {
    GamePickedFromFile picked{};
    /// The PGN file or text that the game came from, if it may hold other games.
    std::optional<GameSource> source{};
    /// The autosave file of a saved study, to which further edits are written.
    std::shared_ptr<AutosaveFile> file{};
    TreePath place{};
    std::optional<Color> bottom{};
    /// The colour that the user played, if the game's tags do not say.
    std::optional<Color> learner{};
    /// The coach's review of the game, if there is one already.
    std::optional<coach::GameReview> review{};
    /// Whether to review the game and go to the user's first mistake.
    bool goes_to_first_mistake = false;
    /// If set, the game is a chapter of this repertoire, and its edits are written to its file.
    std::optional<training::WorkshopSubject> repertoire{};
    /// Moves to show after `place`. They become part of the game only with the first edit.
    MoveList trial_moves{};
    /// The player whose games the explorer opens with, and their colour in them.
    std::optional<std::pair<std::string, Color>> explored_player{};
};

/// The options that open a place in a repertoire on the analysis board.
inline StudyOptions study_of(training::ChapterToEdit chapter,
                             const training::WorkshopSubject& subject) {
    return {.picked = std::move(chapter.picked),
            .source = std::move(chapter.source),
            .place = std::move(chapter.place),
            .bottom = subject.side,
            .learner = subject.side,
            .repertoire = subject,
            .trial_moves = std::move(chapter.new_moves)};
}

/// A request to open the overview of the user's repertoire, or the preparation for an opponent.
struct OpenRepertoire {
    std::optional<Color> side{};
    std::string opponent{};
};

/// A request to open the position editor. The current screen waits under it, and gets the result
/// through `on_done`.
struct OpenPositionEditor {
    PositionSetup position;
    Color bottom;
    std::function<void(const Board&)> on_done;
};

/// Whether a game is opened to be played or browsed, or for the coach's review.
enum class OpenGameFor : std::uint8_t { play, review };

/// A request to search the game library.
struct OpenLibrary {
    std::string words{};
    /// What to do with the game that is chosen: review it, or else open it on the analysis board.
    OpenGameFor purpose = OpenGameFor::play;
    /// A file to import first. If its name is empty, the user picks one.
    std::optional<std::string> file_to_import{};
};

/// A request to open the insights screen, which reviews the user's latest games.
struct OpenInsights {
    training::GameFilter filter{};
    /// Whether the insights screen asks the user to choose an example. If not, it lists the
    /// examples and closes.
    bool asks = true;
    /// The name of a player who is taken for the user. No cards are made for a guest.
    std::optional<std::string> guest{};
};

/// A request to open the training screen, with the exercises that match a filter.
struct OpenPractice {
    training::ExerciseFilter filter{};
    /// Whether the program was started just for this training, and so exits with a failure if it
    /// cannot begin.
    bool is_whole_program = false;
    /// The index of the lesson or ending to begin with. By default, training chooses.
    std::optional<std::size_t> first_chapter{};
};

/// A request to fetch games from a site.
struct OpenSync {
    enum class Purpose : std::uint8_t { fetch, prepare };

    /// A source or a bare name, as it was typed. If it is empty, all known sources are synced.
    std::string source{};
    Purpose purpose = Purpose::fetch;
};

/// A request to play on Lichess.
struct OpenOnline {
    /// The command line asks for a game at once, and fails if there is none.
    enum class Start : std::uint8_t { lobby, new_game, running_game };

    Start start = Start::lobby;
    online::GameTerms terms{};
};

/// A request to bring a tab's screens to the top, or to open its first screen.
struct OpenTab {
    Tab tab;
};

/// A request to close the open activities, except those that wait in another tab.
struct GoToMenu {};
struct ToLastUnfinishedGame {};
/// A request to go to the main menu, or to quit if the program was started for a single game.
struct GoToMenuOrQuit {};
enum class SessionEnd : std::uint8_t { quit, uci, failure };

// These destinations open as overlays on an activity's game view, and `GoBack` closes them.
struct GameView;
struct OpenReview {
    GameView* view;
};
struct OpenMistakeRetry {
    GameView* view;
    /// The one move to retry. By default, all the user's mistakes are retried.
    std::optional<std::size_t> ply{};
};
struct OpenVariationViewer {
    GameView* view;
};
struct GoBack {};
/// A request to close the overlays and dialogs that lie on a game view.
struct CloseOverlays {
    const GameView* view;
};

/// A screen that the session can go to next. It is plain data, so that no activity needs to know
/// another.
using Destination =
    std::variant<GoToMenu, NewGameOptions, ToLastUnfinishedGame, GoToMenuOrQuit, SessionEnd,
                 OpenReview, OpenMistakeRetry, OpenVariationViewer, GoBack, CloseOverlays,
                 StudyOptions, OpenPositionEditor, OpenLibrary, OpenInsights, OpenPractice,
                 OpenRepertoire, OpenSync, OpenOnline, OpenTab>;

} // namespace heatmate::app
