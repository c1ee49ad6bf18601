#pragma once

#include "app/shared/context.hpp"
#include "rules/board.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace heatmate::app {

/// The state of the position editor: the position being set up, which may be illegal at any time,
/// its undo history, and the selected tool.
class EditedPosition {
public:
    struct MovePieceTool {
        bool operator==(const MovePieceTool&) const = default;
    };
    struct RemovePieceTool {
        bool operator==(const RemovePieceTool&) const = default;
    };
    /// What a click on a square does in the position editor: move a piece, erase it, or place a
    /// given piece.
    using Tool = std::variant<MovePieceTool, RemovePieceTool, ColoredPiece>;

    EditedPosition(AppContext& shared, OpenPositionEditor task);

    /// The position being edited, with only those castling rights that the kings' and rooks'
    /// squares allow.
    PositionSetup position() const;
    /// The position being edited, with all the castling rights that the user asked for, possible or
    /// not.
    const PositionSetup& wanted() const { return steps_.back().position; }
    /// The edited position as a `Board` if it is legal, or else the reason why it is not.
    Expected<Board> board() const;
    BoardState board_state() const;
    /// The position editor's status line: "White to move", or why the position is illegal.
    std::string status() const;

    /// Records an edit of the position and shows the board. `words` describe the edit in the speech
    /// style.
    void change(const PositionSetup& position, const std::string& words);
    /// Replaces the edited position with a wholly new one and shows it. `words` describe it in the
    /// speech style.
    void start_from(const PositionSetup& position, const std::string& words);
    /// Records castling rights that the user set explicitly. An impossible right is then reported
    /// as an error instead of being dropped silently.
    void change_castling(const PositionSetup& position);
    void undo();
    /// Closes the position editor and passes the position to the screen that opened it. If the
    /// position is illegal, it says why and stays open.
    void finish();

    AppContext& context;
    Color bottom;
    Tool tool;

private:
    /// One entry of the undo history.
    struct UndoStep {
        PositionSetup position;
        bool insists_on_castling = false;
    };

    void show(const std::string& words);

    std::function<void(const Board&)> on_done_;
    std::vector<UndoStep> steps_;
};

/// The position editor's clickable panel: the piece palette, and the switches for the side to move
/// and castling.
LinkedText palette_of(const EditedPosition& edited);

} // namespace heatmate::app
