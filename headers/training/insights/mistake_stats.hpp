#pragma once

#include "coach/themes/theme.hpp"
#include "core/enum_array.hpp"
#include "core/score.hpp"
#include "notation/pgn/pgn_game.hpp"
#include "training/cards/game_phase.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace heatmate::training {

/// A category of mistake that is counted over many games, such as allowing forks or blundering in
/// time trouble.
struct MistakePattern {
    enum class Kind : std::uint8_t {
        /// A mistake or blunder that allows, or misses, a theme. The rate is per move played.
        allows,
        misses,
        /// Any mistake or blunder in one game phase. The rate is per move in that phase.
        errs,
        /// A winning position that was not converted. The rate is per game that was winning.
        fails_to_convert,
        /// A blunder with less than a tenth of the starting time left, or with more. The rate is
        /// per move made with such a clock.
        blunders_in_time_trouble,
        blunders_with_time
    };

    Kind kind{};
    coach::Theme theme{};
    GamePhase phase{};

    bool has_theme() const { return kind == Kind::allows || kind == Kind::misses; }
    auto operator<=>(const MistakePattern&) const = default;
};

/// A mistake pattern's key in the table of peer figures: "allows fork", "errs endgame".
std::string code_of(MistakePattern pattern);

/// The theme under which a theme is counted in statistics. Named mating patterns are rare, so all
/// but the back-rank mate count as plain mate.
coach::Theme counted_as(coach::Theme theme);

/// One occurrence of a mistake pattern: its game, its ply and its cost.
struct MistakeExample {
    /// The index of the game, in the order in which games were added to the statistics.
    std::size_t game = 0;
    std::size_t ply = 0;
    /// The points of Win% that the mistake lost.
    double cost = 0;
};

/// The arithmetic mean of values that are added one at a time.
class RunningMean {
public:
    void add(double value) {
        sum_ += value;
        ++count_;
    }
    int count() const { return count_; }
    double value() const { return count_ == 0 ? 0 : sum_ / count_; }

private:
    double sum_ = 0;
    int count_ = 0;
};

/// One player's accuracy and mistake counts, summed over many reviewed games.
class MistakeStats {
public:
    /// Adds one side of a game to the statistics. The game must have the coach's annotations, and a
    /// move by that side. `first_score` is White's score in the start position, which PGN
    /// annotations cannot hold.
    void add(const PgnGame& game, Color side, Score first_score);

    const std::vector<double>& accuracies() const { return accuracies_; }
    const RunningMean& accuracy_in(GamePhase phase) const { return phase_accuracies_[phase]; }
    /// The occurrences of each mistake pattern that occurred at least once.
    const std::map<MistakePattern, std::vector<MistakeExample>>& occurrences() const {
        return occurrences_;
    }
    int cases_of(MistakePattern pattern) const;
    /// The number of moves or games in which a mistake pattern could have occurred.
    int opportunities_for(MistakePattern pattern) const;

private:
    struct GameTimeline;

    void add_move(const GameTimeline& timeline, std::size_t ply);
    void add_outcome(const GameTimeline& timeline);
    void note(MistakePattern pattern, const std::optional<MistakeExample>& example);

    std::vector<double> accuracies_;
    EnumArray<GamePhase, RunningMean, all_phases.size()> phase_accuracies_{};
    int moves_ = 0;
    std::map<MistakePattern, int> opportunities_;
    std::map<MistakePattern, std::vector<MistakeExample>> occurrences_;
};

} // namespace heatmate::training
