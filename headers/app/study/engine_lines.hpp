#pragma once

#include "app/shared/game_view.hpp"
#include "bots/analysis/analysis_engine.hpp"

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace heatmate::app {

/// An engine's best lines for the position on a table. In the full screen they follow the cursor.
/// Anywhere else they are told once, when they are asked for.
class EngineLines {
public:
    static constexpr int most_lines = 5;

    struct Line {
        /// For White.
        Score score;
        MoveList moves;
        /// "12. Nf3", "Nc6".
        std::vector<std::string> words;
    };
    struct Found {
        int depth = 0;
        std::vector<Line> lines{};
    };

    explicit EngineLines(GameView& view);
    EngineLines(const EngineLines&) = delete;
    EngineLines& operator=(const EngineLines&) = delete;
    ~EngineLines() { closing_.request_stop(); }

    bool is_on() const { return is_on_; }
    int count() const { return count_; }
    /// It has no lines while nothing is known of the position on show.
    const Found& found() const { return found_; }
    /// Whether a person waits for them to be told.
    bool is_asked() const { return is_asked_; }

    /// Turns them on, and searches anew for so many times the usual time.
    void ask(int count, int patience = 1);
    void turn_off();
    /// Stops the search, and tells what was asked for. In the full screen the next tick goes on.
    void pause();
    /// Follows the cursor, and takes in what the engine has found.
    void tick();
    /// Adds their panel and their score.
    void retouch(BoardState& board_state) const;

private:
    void start(Milliseconds time);
    void drop();
    void launch();
    void finish(const std::optional<BotFailure>& failure);
    void tell();

    GameView& view_;
    PlayerSpec player_;
    bool is_on_;
    bool is_asked_ = false;
    int count_ = 3;

    Setup position_;
    /// Whether the position has had its search, or has it now.
    bool is_served_ = false;
    Found found_;
    /// It outlives its position by a moment, so that the bar does not flicker.
    std::optional<Score> score_;

    /// Nothing waits for a search to stop: the next request lies here until it has.
    std::optional<AnalysisEngine::Request> request_;
    /// What comes from a search of an earlier round is dropped.
    int round_ = 0;
    std::stop_source closing_;
    AnalysisEngine engine_;
    /// Last, so that it stops before the engine is destroyed.
    Worker worker_;
};

} // namespace heatmate::app
