#include "coach/annotation.hpp"
#include "notation/pgn/clock_times.hpp"
#include "training/insights/mistake_stats.hpp"

#include <algorithm>
#include <set>

namespace heatmate::training {

/// A game, position by position.
struct MistakeStats::Timeline {
    Timeline(const PgnGame& record, Color my_side, Score first_score, std::size_t game_number)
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
    MistakeExample slip_at(std::size_t ply) const {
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
    /// Those in which the moves were made.
    std::vector<GamePhase> phases;
};

std::string code_of(MistakePattern habit) {
    constexpr EnumArray<MistakePattern::Kind, const char*, 6> kinds{
        "allows ", "misses ", "errs ", "lets a win go", "blunders in haste", "blunders at leisure"};
    return kinds[habit.kind] + (habit.has_theme()                          ? code_of(habit.theme)
                                : habit.kind == MistakePattern::Kind::errs ? name_of(habit.phase)
                                                                           : "");
}

coach::Theme counted_as(coach::Theme theme) {
    return is_mate(theme) && theme != coach::Theme::back_rank_mate ? coach::Theme::mate : theme;
}

void MistakeStats::add(const PgnGame& game, Color side, Score first_score) {
    const Timeline course(game, side, first_score, accuracies_.size());
    const std::vector<GamePhase>& phases = course.phases;
    accuracies_.push_back(course.accuracy(0, phases.size()).value());
    for (const GamePhase phase : all_phases) {
        const auto [first, end] = std::equal_range(phases.begin(), phases.end(), phase);
        if (const auto accuracy =
                first == end ? std::nullopt
                             : course.accuracy(first - phases.begin(), end - phases.begin()))
            phase_accuracies_[phase].add(*accuracy);
    }
    for (std::size_t ply = 0; ply < phases.size(); ++ply)
        if (course.mover_of(ply) == side)
            add_move(course, ply);
    add_outcome(course);
}

void MistakeStats::add_move(const Timeline& course, std::size_t ply) {
    using enum MistakePattern::Kind;
    const coach::Annotation notes = coach::annotation_of(course.game.main_line.moves[ply]);
    const auto slip_if = [&](coach::Judgement least) {
        return notes.judgement >= least ? std::optional(course.slip_at(ply)) : std::nullopt;
    };
    ++moves_;
    note({.kind = errs, .phase = course.phases[ply]}, slip_if(coach::Judgement::mistake));
    note({course.is_short_of_time(ply) ? blunders_in_haste : blunders_at_leisure},
         slip_if(coach::Judgement::blunder));
    std::set<MistakePattern> shown;
    for (const coach::Theme theme : notes.allowed)
        shown.insert({allows, counted_as(theme)});
    for (const coach::Theme theme : notes.missed)
        shown.insert({misses, counted_as(theme)});
    for (const MistakePattern habit : shown)
        note(habit, slip_if(coach::Judgement::mistake));
}

/// A game is winning once I stood about a piece ahead after a move of my own. What let it go is
/// the costliest move from then on.
void MistakeStats::add_outcome(const Timeline& course) {
    constexpr double winning = 80;
    std::optional<MistakeExample> worst;
    for (std::size_t ply = 0; ply < course.phases.size(); ++ply) {
        if (course.mover_of(ply) != course.side)
            continue;
        if (const MistakeExample slip = course.slip_at(ply);
            worst ? slip.cost > worst->cost : course.chances(ply + 1) >= winning)
            worst = slip;
    }
    if (worst && course.game.result != GameResult::unfinished)
        note({MistakePattern::Kind::lets_win_go},
             winner_of(course.game.result) == course.side ? std::nullopt : worst);
}

void MistakeStats::note(MistakePattern habit, const std::optional<MistakeExample>& slip) {
    ++occasions_[habit];
    if (slip)
        slips_[habit].push_back(*slip);
}

int MistakeStats::cases_of(MistakePattern habit) const {
    return slips_.contains(habit) ? static_cast<int>(slips_.at(habit).size()) : 0;
}

int MistakeStats::occasions_for(MistakePattern habit) const {
    return habit.has_theme() ? moves_ : occasions_.contains(habit) ? occasions_.at(habit) : 0;
}

} // namespace heatmate::training
