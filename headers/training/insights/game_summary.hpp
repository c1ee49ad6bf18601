#pragma once

#include "coach/review.hpp"
#include "training/insights/peers.hpp"

#include <bitset>
#include <optional>
#include <vector>

namespace heatmate::training {

/// A move that shows a mistake pattern, and the points of Win% that it cost.
struct MistakeCase {
    std::uint16_t ply = 0;
    float cost = 0;
};

/// What the statistics need to know of one side's play in a reviewed game. Its parts are plain
/// bytes, so that ten thousand summaries are read in a moment.
struct GameSummary {
    /// How the clock bore on a move: `hurried` left under a tenth of the starting time, and
    /// `at_once` took hardly any although there was plenty.
    enum class Pace : std::uint8_t { usual, hurried, at_once };
    /// What training makes of a mistake: nothing, a card, or a card and an ending to play out.
    enum class Lesson : std::uint8_t { none, card, ending };

    struct Mistake {
        PositionKey position{};
        Move move{};
        MistakeCase at{};
        GamePhase phase{};
        coach::MoveClassification judgement{};
        Pace pace{};
        Lesson lesson{};
        std::bitset<coach::theme_count> allowed{};
        std::bitset<coach::theme_count> missed{};

        bool shows(MistakePattern pattern) const;
    };

    /// A move so early that other games may have it too. `id` is a hash of position and move.
    struct EarlyMove {
        std::uint64_t id = 0;
        MistakeCase at{};
    };

    struct PhaseFigures {
        int moves = 0;
        std::optional<double> accuracy{};
        Milliseconds thinking{};
    };

    struct Figures {
        double accuracy = 0;
        EnumArray<GamePhase, PhaseFigures, all_phases.size()> phases{};
        int hurried_moves = 0;
        /// Zero if the game has no clock times.
        Milliseconds starting_time{};
        bool was_winning = false;
        bool is_lost = false;
        ScoreSource scores = ScoreSource::game;
        /// The costliest move from a winning position on, if the game was not won.
        std::optional<MistakeCase> win_let_go{};
        /// The last position with its Win%, if the game was lost on time.
        std::optional<MistakeCase> flag_fall{};
    };

    Figures figures;
    std::vector<Mistake> mistakes{};
    std::vector<EarlyMove> early_moves{};

    int moves() const;
    /// The number of moves that are classed as `least` or worse.
    int count_from(coach::MoveClassification least) const;
    /// The number of moves in which a pattern could show, or one if it is about the whole game.
    int opportunities_for(MistakePattern pattern) const;
    /// The costliest case of a pattern. Mistakes come in clusters, so a game counts only once.
    std::optional<MistakeCase> case_of(MistakePattern pattern) const;
};

/// Sums up one side of a reviewed game, in which that side has made a move.
GameSummary summary_of(const PgnGame& game, const coach::GameReview& review, Color side);

} // namespace heatmate::training
