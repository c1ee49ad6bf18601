#pragma once

#include "app/setup/edited_position.hpp"
#include "app/shared/activity.hpp"
#include "app/shared/command.hpp"

namespace heatmate::app {

const CommandTable<EditedPosition>& position_editor_commands();

/// The screen for setting up a position, by typing or with the mouse, in order to analyse or play
/// it.
class PositionEditor final : public Activity {
public:
    PositionEditor(AppContext& context, const OpenPositionEditor& task);

    Tab tab() const override { return Tab::analyse; }
    bool has_work_in_progress() const override { return true; }
    HelpOverview help() const override;
    const Commands& commands() const override { return position_editor_commands().commands(); }
    void handle(const Intent& intent) override;
    Scene scene() const override;

private:
    void move_piece(Move move);
    void take_text(const std::string& line);

    EditedPosition edited_;
};

} // namespace heatmate::app
