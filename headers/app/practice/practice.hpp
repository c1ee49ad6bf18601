#pragma once

#include "app/practice/exercise_round.hpp"
#include "app/shared/activity.hpp"
#include "app/shared/command.hpp"

#include <memory>
#include <optional>

namespace heatmate::app {

/// Asks one exercise after another: those of a course, or the mistakes of one game.
class Practice final : public Activity {
public:
    Practice(Context& context, const ToPractice& to);
    /// As the guest of a reviewed game, it puts the person back before each of their mistakes.
    explicit Practice(GameView& host);

    const Commands& commands() const override;
    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override;
    InputState attention() const override {
        return view_.coach_state.is_busy() ? InputState::works : InputState::awaits_person;
    }
    bool interrupt() override { return round_ && view_.coach_state.interrupt(); }
    void tidy_up() override;
    void take_leave() override;

    GameView& view() { return view_; }
    void tell_task() { round_->tell_task(); }
    /// Offers the lessons or the endings to choose from.
    void list_chapters();

private:
    Context& context() const { return view_.context; }

    void begin(training::TrainingSession session);
    void choose(const std::string& key);
    void pose_next();
    void finish();
    void leave();

    GameView* host_ = nullptr;
    std::optional<training::TrainingSession> session_;
    std::optional<ExerciseRound> round_;
    bool has_summed_up_ = false;
    /// Last, since its job holds on to the rest.
    GameView view_;
};

const CommandTable<Practice>& practice_commands();

/// What was done, and what comes tomorrow.
Page summary_of(const training::TrainingSession& session, const training::TrainingConfig& config);
/// What to tell someone for whose wish there is no exercise.
std::string advice_for(const training::ExerciseFilter& filter);

/// Opens an exercise in the study, and a mistake in its own game: the one given, or the library's.
void study_exercise(GameView& view, const ExerciseRound& round, const PgnGame* source);

} // namespace heatmate::app
