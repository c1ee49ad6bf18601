#pragma once

#include "app/setup/edited_position.hpp"
#include "app/shared/activity.hpp"
#include "app/shared/command.hpp"

namespace heatmate::app {

const CommandTable<EditedPosition>& set_up_commands();

/// Putting men on a board by typing or pointing, until it is a position to study or to play.
class PositionEditor final : public Activity {
public:
    PositionEditor(Context& context, const ToPositionEditor& task);

    const Commands& commands() const override { return set_up_commands().commands(); }
    void handle(const Intent& intent) override;
    Scene scene() const override;

private:
    void move_man(Move move);
    void take_text(const std::string& line);

    EditedPosition diagram_;
};

} // namespace heatmate::app
