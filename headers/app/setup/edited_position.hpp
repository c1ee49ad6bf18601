#pragma once

#include "app/shared/context.hpp"
#include "rules/board.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace heatmate::app {

/// A position in the making, which may be unsound at any time, and the hand that makes it.
class EditedPosition {
public:
    struct Mover {
        bool operator==(const Mover&) const = default;
    };
    struct Eraser {
        bool operator==(const Eraser&) const = default;
    };
    /// What a touched square gets.
    using Tool = std::variant<Mover, Eraser, ColoredPiece>;

    EditedPosition(Context& shared, ToPositionEditor task);

    /// With those castling rights that its men allow.
    Setup position() const;
    /// With all that were asked for.
    const Setup& wanted() const { return steps_.back().position; }
    /// The sound position, or what is wrong with it.
    Expected<Board> board() const;
    BoardState board_state() const;
    /// "White to move", or what is wrong.
    std::string status() const;

    /// Takes a changed position, shows it, and tells a listener what has changed.
    void change(const Setup& position, const std::string& words);
    /// The same for a whole new one.
    void start_from(const Setup& position, const std::string& words);
    /// The same where the castling rights were named, so that they are not dropped in silence.
    void change_castling(const Setup& position);
    void undo();
    /// Hands a sound position to the activity below, or says what is wrong.
    void finish();

    Context& context;
    Color bottom;
    Tool tool;

private:
    struct Step {
        Setup position;
        bool insists_on_castling = false;
    };

    void show(const std::string& words);

    std::function<void(const Board&)> on_done_;
    std::vector<Step> steps_;
};

/// The palette and the switches, for a view in which one can point.
Panel palette_of(const EditedPosition& diagram);

} // namespace heatmate::app
