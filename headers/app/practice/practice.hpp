#pragma once

#include "app/practice/round.hpp"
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
    explicit Practice(Table& host);

    const Commands& commands() const override;
    std::optional<Question> question() const override;
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override;
    Attention attention() const override {
        return table_.coaching.is_busy() ? Attention::works : Attention::awaits_person;
    }
    bool interrupt() override { return round_ && table_.coaching.interrupt(); }
    void tidy_up() override;
    void take_leave() override;

    Table& table() { return table_; }
    void tell_task() { round_->tell_task(); }
    /// Offers the lessons or the endings to choose from.
    void list_chapters();

private:
    Context& context() const { return table_.context; }

    void begin(training::Course course);
    void choose(const std::string& key);
    void pose_next();
    void finish();
    void leave();

    Table* host_ = nullptr;
    std::optional<training::Course> course_;
    std::optional<Round> round_;
    bool has_summed_up_ = false;
    /// Last, since its job holds on to the rest.
    Table table_;
};

const CommandTable<Practice>& practice_commands();

/// What was done, and what comes tomorrow.
Page summary_of(const training::Course& course, const training::Premises& premises);
/// What to tell someone for whose wish there is no exercise.
std::string advice_for(const training::Wish& wish);

/// Opens an exercise in the study, and a mistake in its own game: the one given, or the library's.
void study_exercise(Table& table, const Round& round, const PgnGame* source);

} // namespace heatmate::app
