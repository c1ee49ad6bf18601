#pragma once

#include "app/commands/shared_commands.hpp"
#include "app/shared/game_view.hpp"
#include "notation/move_reader.hpp"
#include "training/exercises/judge.hpp"
#include "training/training_session.hpp"

#include <string>

namespace heatmate::app {

/// Whether to leave out training's machine-readable lines, such as "Exercise: FEN". They would put
/// off a beginner in a lesson.
bool hides_script_lines(const AppContext& context, std::optional<training::CardKind> kind);

/// Runs one training exercise. Its game view gets only the moves played so far, so that no command
/// can reveal the solution.
class ExerciseAttempt {
public:
    /// Starts the exercise: shows its position and prints the task.
    ExerciseAttempt(GameView& view, training::TrainingSession& session,
                    training::Exercise exercise);
    ExerciseAttempt(const ExerciseAttempt&) = delete;
    ExerciseAttempt& operator=(const ExerciseAttempt&) = delete;

    const training::Exercise& exercise() const { return exercise_; }
    /// The current position in the exercise's solution tree.
    const Cursor& guide() const { return guide_; }
    bool is_over() const { return guide_.branches().empty(); }
    bool has_shown_solution() const { return has_shown_solution_; }

    void take(const TypedMove& typed);
    void tell_task();
    void give_hint();
    void show_solution();
    /// Grades the exercise as failed, unless it is already solved or failed. A lesson whose answer
    /// has been read is not graded.
    void give_up();

    /// Adds the exercise's title and teaching to the captions beside a printed board.
    void decorate(BoardState& board_state) const;
    /// What the exercise teaches and asks, or once it is over, how it went.
    std::vector<Widget> widgets() const;

private:
    AppContext& context() const { return view_.context; }

    void introduce();
    void submit(Move move);
    void accept(const training::AnswerVerdict& ruling);
    void refuse(const training::AnswerVerdict& ruling);
    void announce_last_move();
    /// Says one stage of the coach's hint for the answer.
    void advise(const engine::Variation& answer, const char* opening, Text coach::Hint::*stage);
    void tell_remark(Text remark);
    Highlight target() const;
    bool is_lesson() const { return exercise_.kind() == training::CardKind::lesson; }
    void tell_note(const PgnMove& move);
    void lower_grade(training::AnswerGrade grade);
    void decide();
    training::Card card_for(Move move) const;

    GameView& view_;
    training::TrainingSession& session_;
    training::Exercise exercise_;
    Cursor guide_ = exercise_.start();
    Text task_;
    /// The spaced repetition grades so far: of the whole exercise, and of the move now being asked.
    training::AnswerGrade grade_ = training::AnswerGrade::good;
    training::AnswerGrade grade_of_move_ = training::AnswerGrade::good;
    bool has_shown_solution_ = false;
    bool has_hinted_ = false;
    bool is_decided_ = false;
};

} // namespace heatmate::app
