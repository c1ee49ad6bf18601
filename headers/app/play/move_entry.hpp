#pragma once

#include "app/play/live_game.hpp"
#include "app/shared/command.hpp"
#include "notation/move_reader.hpp"

#include <optional>

namespace heatmate::app {

/// A person's move on its way to the board: it is read, completed, and checked by the guard.
class MoveEntry {
public:
    explicit MoveEntry(LiveGame& game) : game_(game), view_(game.view()) {}

    /// Plays the move, asks for what it leaves open, or says why it is refused.
    void enter(std::string_view text);
    void enter(Move squares) { take(read_pointed_move(view_.board(), squares)); }
    /// Why no move can be entered now, if none can.
    std::optional<std::string> obstacle() const;

    /// Where a piece is to go, or whether a blunder is to be played.
    std::optional<Question> question() const;
    /// Says whether the intent answers that. Any other drops the move, unless it only looks.
    bool is_answered_by(const Intent& intent, std::optional<CommandEffect> effect);

private:
    void take(const TypedMove& typed);
    void pick_up(const SelectedPiece& piece);
    bool puts_down(const SelectedPiece& piece, std::string_view answer);
    void play(Move move);
    void consult_guard(Move move);

    LiveGame& game_;
    GameView& view_;
    std::optional<SelectedPiece> in_hand_;
    std::optional<Move> doubted_;
};

/// A new game from the position on show, with the notes up to there.
GamePlan plan_from_here(LiveGame& game);

} // namespace heatmate::app
