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

/// One way of going wrong.
struct MistakePattern {
    enum class Kind : std::uint8_t {
        /// A mistake or a blunder with a theme, of all moves.
        allows,
        misses,
        /// Any mistake or blunder, of the moves of a phase.
        errs,
        /// A game that was not won, of those that were winning.
        lets_win_go,
        /// A blunder, of the moves with less than a tenth of the time left, and of the others.
        blunders_in_haste,
        blunders_at_leisure
    };

    Kind kind{};
    coach::Theme theme{};
    GamePhase phase{};

    bool has_theme() const { return kind == Kind::allows || kind == Kind::misses; }
    auto operator<=>(const MistakePattern&) const = default;
};

/// "allows fork", "errs endgame".
std::string code_of(MistakePattern habit);

/// The mates with a name are too rare to count apart, that on the back rank excepted.
coach::Theme counted_as(coach::Theme theme);

/// One case of a habit.
struct MistakeExample {
    /// In the order in which the games were added.
    std::size_t game = 0;
    std::size_t ply = 0;
    /// In points of winning chances.
    double cost = 0;
};

class Mean {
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

/// What one side of many reviewed games adds up to.
class MistakeStats {
public:
    /// The game has the coach's notes, and a move by that side. `first_score` is White's in the
    /// first position, for which the notes have no place.
    void add(const PgnGame& game, Color side, Score first_score);

    const std::vector<double>& accuracies() const { return accuracies_; }
    const Mean& accuracy_in(GamePhase phase) const { return phase_accuracies_[phase]; }
    /// Those of which there is a case.
    const std::map<MistakePattern, std::vector<MistakeExample>>& slips() const { return slips_; }
    int cases_of(MistakePattern habit) const;
    int occasions_for(MistakePattern habit) const;

private:
    struct Timeline;

    void add_move(const Timeline& course, std::size_t ply);
    void add_outcome(const Timeline& course);
    void note(MistakePattern habit, const std::optional<MistakeExample>& slip);

    std::vector<double> accuracies_;
    EnumArray<GamePhase, Mean, all_phases.size()> phase_accuracies_{};
    int moves_ = 0;
    std::map<MistakePattern, int> occasions_;
    std::map<MistakePattern, std::vector<MistakeExample>> slips_;
};

} // namespace heatmate::training
