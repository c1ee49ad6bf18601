#pragma once

#include "app/shared/game_view.hpp"
#include "bots/analysis/analysis_engine.hpp"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::app {

/// The engine's best lines (MultiPV) for the study's current position. While their panel is
/// shown, they follow the user through the game. Otherwise they are told once, on request.
class EngineLines {
public:
    static constexpr int most_lines = 5;

    /// One principal variation with its score.
    struct ScoredLine {
        /// The line's score, from White's point of view.
        Score score;
        MoveList moves;
        /// The line's moves as they are displayed, such as "12. Nf3" and "Nc6".
        std::vector<std::string> words;
    };
    /// The engine's result so far: the search depth and the best lines.
    struct AnalysisSoFar {
        int depth = 0;
        std::vector<ScoredLine> lines{};
    };

    explicit EngineLines(GameView& view);
    EngineLines(const EngineLines&) = delete;
    EngineLines& operator=(const EngineLines&) = delete;
    ~EngineLines() { closing_.request_stop(); }

    bool is_on() const { return is_on_; }
    int count() const { return count_; }
    /// The engine's result for the displayed position. It has no lines until the search reports
    /// some.
    const AnalysisSoFar& found() const { return found_; }
    /// Whether the user is waiting for the engine's lines to be printed.
    bool is_asked() const { return is_asked_; }

    /// Turns the engine on and starts a new search for `count` lines, for `time_factor` times the
    /// usual time.
    void ask(int count, int time_factor = 1);
    void turn_off();
    /// Stops the search, and prints its lines if the user was waiting for them. While the panel
    /// is shown, the next tick restarts it.
    void pause();
    /// Restarts the search if the displayed position has changed.
    void tick();
    /// Adds the panel of engine lines to a scene, and the engine's score to its board.
    void add_to(Scene& scene) const;

private:
    void start(Milliseconds time);
    void drop();
    bool is_on_screen() const { return view_.context.is_shown(PanelId::engine); }
    void finish(const std::optional<BotFailure>& failure);
    void tell();

    GameView& view_;
    PlayerSpec player_;
    bool is_on_;
    bool is_asked_ = false;
    int count_ = 3;

    PositionSetup position_;
    /// Whether a search of the current position has been started, finished or not.
    bool has_searched_ = false;
    AnalysisSoFar found_;
    /// The engine's last score. It is kept for a moment after the position changes, so that the
    /// evaluation bar does not flicker.
    std::optional<Score> score_;

    std::stop_source closing_;
    AnalysisEngine engine_;
    /// The job is declared last, so that its thread ends before the engine is destroyed.
    Job job_;
};

} // namespace heatmate::app
