#include "training/insights/game_summary.hpp"

#include "coach/annotation.hpp"
#include "coach/story.hpp"
#include "core/hash.hpp"
#include "notation/pgn/clock_times.hpp"
#include "notation/pgn/game_record.hpp"
#include "rules/position_key.hpp"
#include "training/exercises/mistakes.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

class Summarizer {
public:
    Summarizer(const PgnGame& game, const coach::GameReview& review, Color side)
        : game_(game), review_(review), side_(side), phases_(phases_of(review.game)),
          control_(parse_time_control_tag(tag_value(game.tags, "TimeControl"))),
          starting_time_(starting_time_of(game, side)), clock_(starting_time_) {
        phases_.pop_back();
    }

    GameSummary sum_up() && {
        Board board = *Board::from_setup(game_.start);
        for (std::size_t ply = 0; ply < phases_.size(); board.play(review_.game.moves[ply++]))
            if (review_.mover_of(ply) == side_)
                add_move(board, ply);
        add_accuracies();
        add_outcome();
        return std::move(summary_);
    }

private:
    double chances_at(std::size_t ply) const {
        return coach::win_percent(review_.scores[ply].seen_by(side_));
    }

    MistakeCase case_at(std::size_t ply) const {
        return {static_cast<std::uint16_t>(ply),
                static_cast<float>(std::max(chances_at(ply) - chances_at(ply + 1), 0.0))};
    }

    GameSummary::Pace read_clock(std::size_t ply) {
        constexpr Milliseconds hardly_any{3000};
        const auto left = clock_after(game_.main_line.moves[ply]);
        const auto before = std::exchange(clock_, left);
        if (!starting_time_ || !left)
            return GameSummary::Pace::usual;
        GameSummary::Figures& figures = summary_.figures;
        figures.starting_time = *starting_time_;
        const Milliseconds spent =
            std::max(before.value_or(*left) - *left +
                         (control_ && ply > 1 ? control_->increment : Milliseconds{}),
                     Milliseconds{});
        figures.phases[phases_[ply]].thinking += spent;
        if (10 * *left < *starting_time_) {
            ++figures.hurried_moves;
            return GameSummary::Pace::hurried;
        }
        return before && spent <= std::min(hardly_any, *starting_time_ / 200)
                   ? GameSummary::Pace::at_once
                   : GameSummary::Pace::usual;
    }

    void add_move(const Board& board, std::size_t ply) {
        constexpr std::size_t early_plies = 30;
        const coach::MoveVerdict& verdict = review_.verdicts[ply];
        const GameSummary::Pace pace = read_clock(ply);
        ++summary_.figures.phases[phases_[ply]].moves;
        if (ply < early_plies) {
            const std::uint64_t id =
                hash_of(to_uci(verdict.move), static_cast<std::uint64_t>(key_of(board)));
            if (std::ranges::count(summary_.early_moves, id, &GameSummary::EarlyMove::id) == 0)
                summary_.early_moves.push_back({id, case_at(ply)});
        }
        if (verdict.judgement == coach::MoveClassification::sound)
            return;
        GameSummary::Mistake& mistake = summary_.mistakes.emplace_back(GameSummary::Mistake{
            key_of(board), verdict.move, case_at(ply), phases_[ply], verdict.judgement, pace});
        if (is_worth_learning(review_, ply))
            mistake.lesson = spoiled_goal_at(review_, ply) ? GameSummary::Lesson::ending
                                                           : GameSummary::Lesson::card;
        for (const coach::Theme theme : verdict.reason->allowed)
            mistake.allowed.set(index_of(counted_as(theme)));
        for (const coach::Theme theme : verdict.reason->missed)
            mistake.missed.set(index_of(counted_as(theme)));
    }

    void add_accuracies() {
        std::vector<double> white_chances(review_.scores.size());
        std::ranges::transform(review_.scores, white_chances.begin(), coach::win_percent);
        summary_.figures.scores =
            coach::evaluations_in(game_).empty() ? ScoreSource::review : ScoreSource::game;
        summary_.figures.accuracy = review_.accuracy[side_].value();
        for (const GamePhase phase : all_phases)
            if (const auto [first, end] = std::equal_range(phases_.begin(), phases_.end(), phase);
                first != end) {
                const auto ply = static_cast<std::size_t>(first - phases_.begin());
                summary_.figures.phases[phase].accuracy =
                    coach::game_accuracy(std::span(white_chances).subspan(ply, end - first + 1),
                                         review_.mover_of(ply))[side_];
            }
    }

    /// A game counts as winning once the player is about a piece ahead after a move of their own.
    void add_outcome() {
        constexpr double winning = 80;
        std::optional<MistakeCase> worst;
        for (std::size_t ply = 0; ply < phases_.size(); ++ply)
            if (review_.mover_of(ply) == side_ &&
                (worst ? case_at(ply).cost > worst->cost : chances_at(ply + 1) >= winning))
                worst = case_at(ply);
        GameSummary::Figures& figures = summary_.figures;
        figures.was_winning = worst && game_.result != GameResult::unfinished;
        figures.is_lost = winner_of(game_.result) == opposite(side_);
        if (figures.was_winning && winner_of(game_.result) != side_)
            figures.win_let_go = worst;
        if (figures.is_lost && termination_in(game_.tags) == Termination::time_forfeit)
            figures.flag_fall = {static_cast<std::uint16_t>(phases_.size()),
                                 static_cast<float>(chances_at(phases_.size()))};
    }

    const PgnGame& game_;
    const coach::GameReview& review_;
    Color side_;
    /// The game phase in which each move was made.
    std::vector<GamePhase> phases_;
    std::optional<TimeControl> control_;
    std::optional<Milliseconds> starting_time_;
    /// The side's time after its latest move.
    std::optional<Milliseconds> clock_;
    GameSummary summary_{};
};

} // namespace

bool GameSummary::Mistake::shows(MistakePattern pattern) const {
    if (pattern.has_theme())
        return judgement >= coach::MoveClassification::mistake &&
               (pattern.kind == MistakePattern::Kind::allows ? allowed
                                                             : missed)[index_of(pattern.theme)];
    return pattern.kind == MistakePattern::Kind::errs && phase == pattern.phase &&
           judgement == coach::MoveClassification::blunder;
}

int GameSummary::moves() const {
    int count = 0;
    for (const PhaseFigures& phase : figures.phases)
        count += phase.moves;
    return count;
}

int GameSummary::count_from(coach::MoveClassification least) const {
    return static_cast<int>(std::ranges::count_if(
        mistakes, [least](const Mistake& mistake) { return mistake.judgement >= least; }));
}

int GameSummary::opportunities_for(MistakePattern pattern) const {
    switch (pattern.kind) {
    case MistakePattern::Kind::errs: return figures.phases[pattern.phase].moves;
    case MistakePattern::Kind::fails_to_convert: return figures.was_winning ? 1 : 0;
    case MistakePattern::Kind::loses_on_time: return figures.is_lost ? 1 : 0;
    default: return moves();
    }
}

std::optional<MistakeCase> GameSummary::case_of(MistakePattern pattern) const {
    if (!pattern.is_of_moves())
        return pattern.kind == MistakePattern::Kind::loses_on_time ? figures.flag_fall
                                                                   : figures.win_let_go;
    std::optional<MistakeCase> worst;
    for (const Mistake& mistake : mistakes)
        if (mistake.shows(pattern) && (!worst || mistake.at.cost > worst->cost))
            worst = mistake.at;
    return worst;
}

GameSummary summary_of(const PgnGame& game, const coach::GameReview& review, Color side) {
    return Summarizer(game, review, side).sum_up();
}

} // namespace heatmate::training
