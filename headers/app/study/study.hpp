#pragma once

#include "app/shared/activity.hpp"
#include "app/study/commands.hpp"

#include <memory>

namespace heatmate::app {

/// The analysis board (the study): a game's move tree to navigate and edit, with an engine beside
/// it.
class StudyActivity final : public Activity {
public:
    StudyActivity(AppContext& context, const StudyOptions& plan);

    Tab tab() const override { return Tab::analyse; }
    bool is_home_of_tab() const override { return true; }
    const GameView* game_view() const override { return &editor_->view(); }
    HelpOverview help() const override;
    const Commands& commands() const override { return study_commands().commands(); }
    void handle(const Intent& intent) override;
    Scene scene() const override { return scene_of(*editor_); }
    void tick() override;
    InputReadiness input_state() const override;
    bool interrupt() override;
    void on_cover() override { editor_->lines().pause(); }

private:
    std::unique_ptr<StudyEditor> editor_;
};

} // namespace heatmate::app
