#pragma once

#include "app/practice/exercise_attempt.hpp"
#include "app/shared/activity.hpp"
#include "app/shared/command.hpp"

#include <memory>
#include <optional>

namespace heatmate::app {

/// The training screen. It poses one exercise after another: those of a training session, or the
/// mistakes of one game.
class PracticeActivity final : public Activity {
public:
    PracticeActivity(AppContext& context, const OpenPractice& to);
    /// Opens over a reviewed game, and lets the user retry each of their mistakes from the position
    /// before it, or only the one at `ply`.
    PracticeActivity(GameView& host, std::optional<std::size_t> ply);

    Tab tab() const override { return Tab::learn; }
    const GameView* game_view() const override { return &view_; }
    HelpOverview help() const override;

    const Commands& commands() const override;
    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override;
    void on_front() override;
    InputReadiness input_state() const override { return view_.coach_state.input_state(); }
    bool interrupt() override { return view_.coach_state.interrupt(); }
    void restore_view() override;
    void on_close() override;

    GameView& view() { return view_; }
    /// Whether the exercise is over, so that the user may look into it. If not, it says so.
    bool allows_looking_back() const;
    /// Lists the lessons or the endings, and lets the user choose one.
    void list_chapters();
    /// Starts a game against a bot from before the mistake that the exercise is about.
    void play_on();

private:
    AppContext& context() const { return view_.context; }
    /// The exercise that is being asked, or the one that is being shown before it is asked.
    const training::Exercise& current_exercise() const {
        return attempt_ ? attempt_->exercise() : *shown_;
    }

    void begin(training::TrainingSession session, std::optional<std::size_t> first_chapter);
    void follow_chapters(training::CardKind kind, std::size_t first);
    void speak_in_words();
    void choose(const std::string& key);
    void pose_next();
    void demonstrate(training::Exercise exercise);
    void finish();
    void leave();

    GameView* host_ = nullptr;
    /// The ply at which the host's board is left when the retry ends.
    std::size_t host_ply_ = longest_game;
    std::optional<training::TrainingSession> session_;
    std::optional<ExerciseAttempt> attempt_;
    /// The exercise that is being shown, and is asked next.
    std::optional<training::Exercise> shown_;
    bool has_summed_up_ = false;
    /// The game view is declared last, so that its background job stops before the members that it
    /// uses are destroyed.
    GameView view_;
};

const CommandTable<PracticeActivity>& practice_commands();

/// An exercise's line from `shown_from` on, with its notes. A move of the user's that has none gets
/// the coach's reason.
CoachVariation demonstration_of(const training::Exercise& exercise,
                                coach::CoachEngine& coach_engine);

/// The summary page of a training session: the exercises solved, and those due tomorrow.
TextPage summary_of(const training::TrainingSession& session,
                    const training::TrainingConfig& config);
/// The message for a user whose filter matches no exercise, with advice on how to get some.
std::string advice_for(const training::ExerciseFilter& filter);

/// Opens an exercise on the analysis board. One of the user's mistakes opens in the game where it
/// was made: `source` if given, or else the game found in the library.
void study_exercise(GameView& view, const ExerciseAttempt& attempt, const PgnGame* source);

} // namespace heatmate::app
