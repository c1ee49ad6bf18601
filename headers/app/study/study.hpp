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

    const Commands& commands() const override { return study_commands().commands(); }
    void handle(const Intent& intent) override;
    Scene scene() const override;
    void tick() override;
    InputReadiness input_state() const override;
    bool interrupt() override;

private:
    std::vector<KeyBinding> keys() const;

    std::unique_ptr<StudyEditor> editor_;
};

} // namespace heatmate::app
