#include "training/insights/mistake_stats.hpp"

#include "coach/annotation.hpp"
#include "notation/pgn/clock_times.hpp"

#include <algorithm>
#include <set>

namespace heatmate::training {

/// A game, position by position.
struct MistakeStats::GameTimeline {
    GameTimeline(const PgnGame& record, Color my_side, Score first_score, std::size_t game_number)
        : game(record), side(my_side), number(game_number),
          starting_time(starting_time_of(record, my_side)), white_chances{coach::win_percent(
                                                                first_score)},
          phases(phases_of({record.start, record.moves()})) {
        for (const Score score : coach::evaluations_in(record))
            white_chances.push_back(coach::win_percent(score));
        phases.pop_back();
    }

    Color mover_of(std::size_t ply) const { return mover_after(ply, game.start.side_to_move); }
    double chances(std::size_t ply) const {
        return side == Color::white ? white_chances[ply] : 100 - white_chances[ply];
    }
    MistakeExample example_at(std::size_t ply) const {
        return {number, ply, std::max(chances(ply) - chances(ply + 1), 0.0)};
    }
    std::optional<double> accuracy(std::size_t first, std::size_t end) const {
        return coach::game_accuracy(std::span(white_chances).subspan(first, end - first + 1),
                                    mover_of(first))[side];
    }
    bool is_short_of_time(std::size_t ply) const {
        const auto left = clock_after(game.main_line.moves[ply]);
        return starting_time && left && 10 * *left < *starting_time;
    }

    const PgnGame& game;
    Color side;
    std::size_t number;
    std::optional<Milliseconds> starting_time;
    std::vector<double> white_chances;
    /// The game phase in which each move was made.
    std::vector<GamePhase> phases;
};

std::string code_of(MistakePattern pattern) {
    constexpr EnumArray<MistakePattern::Kind, const char*, 6> kinds{
        "allows ", "misses ", "errs ", "lets a win go", "blunders in haste", "blunders at leisure"};
    return kinds[pattern.kind] + (pattern.has_theme() ? code_of(pattern.theme)
                                  : pattern.kind == MistakePattern::Kind::errs
                                      ? name_of(pattern.phase)
                                      : "");
}

coach::Theme counted_as(coach::Theme theme) {
    return is_mate(theme) && theme != coach::Theme::back_rank_mate ? coach::Theme::mate : theme;
}

void MistakeStats::add(const PgnGame& game, Color side, Score first_score) {
    const GameTimeline timeline(game, side, first_score, accuracies_.size());
    const std::vector<GamePhase>& phases = timeline.phases;
    accuracies_.push_back(timeline.accuracy(0, phases.size()).value());
    for (const GamePhase phase : all_phases) {
        const auto [first, end] = std::equal_range(phases.begin(), phases.end(), phase);
        if (const auto accuracy =
                first == end ? std::nullopt
                             : timeline.accuracy(first - phases.begin(), end - phases.begin()))
            phase_accuracies_[phase].add(*accuracy);
    }
    for (std::size_t ply = 0; ply < phases.size(); ++ply)
        if (timeline.mover_of(ply) == side)
            add_move(timeline, ply);
    add_outcome(timeline);
}

void MistakeStats::add_move(const GameTimeline& timeline, std::size_t ply) {
    using enum MistakePattern::Kind;
    const coach::ReviewAnnotation notes = coach::annotation_of(timeline.game.main_line.moves[ply]);
    const auto example_if = [&](coach::MoveClassification least) {
        return notes.judgement >= least ? std::optional(timeline.example_at(ply)) : std::nullopt;
    };
    ++moves_;
    note({.kind = errs, .phase = timeline.phases[ply]},
         example_if(coach::MoveClassification::mistake));
    note({timeline.is_short_of_time(ply) ? blunders_in_time_trouble : blunders_with_time},
         example_if(coach::MoveClassification::blunder));
    std::set<MistakePattern> shown;
    for (const coach::Theme theme : notes.allowed)
        shown.insert({allows, counted_as(theme)});
    for (const coach::Theme theme : notes.missed)
        shown.insert({misses, counted_as(theme)});
    for (const MistakePattern pattern : shown)
        note(pattern, example_if(coach::MoveClassification::mistake));
}

/// A game counts as winning once the player is about a piece ahead after a move of their own. The
/// costliest move from then on is blamed for not winning it.
void MistakeStats::add_outcome(const GameTimeline& timeline) {
    constexpr double winning = 80;
    std::optional<MistakeExample> worst;
    for (std::size_t ply = 0; ply < timeline.phases.size(); ++ply) {
        if (timeline.mover_of(ply) != timeline.side)
            continue;
        if (const MistakeExample example = timeline.example_at(ply);
            worst ? example.cost > worst->cost : timeline.chances(ply + 1) >= winning)
            worst = example;
    }
    if (worst && timeline.game.result != GameResult::unfinished)
        note({MistakePattern::Kind::fails_to_convert},
             winner_of(timeline.game.result) == timeline.side ? std::nullopt : worst);
}

void MistakeStats::note(MistakePattern pattern, const std::optional<MistakeExample>& example) {
    ++opportunities_[pattern];
    if (example)
        occurrences_[pattern].push_back(*example);
}

int MistakeStats::cases_of(MistakePattern pattern) const {
    return occurrences_.contains(pattern) ? static_cast<int>(occurrences_.at(pattern).size()) : 0;
}

int MistakeStats::opportunities_for(MistakePattern pattern) const {
    return pattern.has_theme()                ? moves_
           : opportunities_.contains(pattern) ? opportunities_.at(pattern)
                                              : 0;
}

} // namespace heatmate::training
