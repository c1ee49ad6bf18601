#pragma once

#include "app/shared/game_view.hpp"
#include "notation/move_reader.hpp"
#include "training/exercises/judge.hpp"
#include "training/training_session.hpp"

#include <string>

namespace heatmate::app {

/// Whether the lines that are for scripts would only be in the way, or frighten a beginner.
bool spares_fixed_lines(const Context& context, std::optional<training::CardKind> kind);

/// One exercise, at a table that gets only the moves that were played, so that no command shows
/// what is to come.
class ExerciseRound {
public:
    /// It sets the table, and tells the task.
    ExerciseRound(GameView& view, training::TrainingSession& session, training::Exercise exercise);
    ExerciseRound(const ExerciseRound&) = delete;
    ExerciseRound& operator=(const ExerciseRound&) = delete;

    const training::Exercise& exercise() const { return exercise_; }
    /// The present place in the exercise's tree.
    const Cursor& guide() const { return guide_; }
    bool is_over() const { return guide_.branches().empty(); }
    bool has_shown_solution() const { return has_shown_solution_; }

    void take(const TypedMove& typed);
    void tell_task();
    void give_hint();
    void show_solution();
    /// Fails it, unless it is decided.
    void give_up();

    void retouch(BoardState& board_state) const;

private:
    Context& context() const { return view_.context; }

    void introduce();
    void submit(Move move);
    void accept(const training::AnswerVerdict& ruling);
    void refuse(const training::AnswerVerdict& ruling);
    void announce_last_move();
    void tell_remark(std::string remark, bool has_reply);
    void tell_note(const PgnMove& move);
    void lower_grade(training::Grade grade);
    void decide();
    training::Card card_for(Move move) const;

    GameView& view_;
    training::TrainingSession& session_;
    training::Exercise exercise_;
    Cursor guide_ = exercise_.start();
    Text task_;
    /// Of the whole, and of the present move.
    training::Grade grade_ = training::Grade::good;
    training::Grade grade_of_move_ = training::Grade::good;
    bool has_shown_solution_ = false;
};

} // namespace heatmate::app
