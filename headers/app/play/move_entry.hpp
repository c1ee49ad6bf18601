#pragma once

#include "app/play/live_game.hpp"
#include "app/shared/command.hpp"
#include "notation/move_reader.hpp"

#include <optional>

namespace heatmate::app {

/// Handles a move that the user enters during a game: it parses the move, asks for anything
/// missing, and runs the optional blunder check.
class MoveInputHandler {
public:
    explicit MoveInputHandler(LiveGame& game) : game_(game), view_(game.view()) {}

    /// Plays a typed move, asks for a missing destination or promotion piece, or says why the move
    /// is refused.
    void enter(std::string_view text);
    void enter(Move squares) { take(read_pointed_move(view_.board(), squares)); }
    /// The reason why the user cannot enter a move now, such as "the game is over". Empty if they
    /// can.
    std::optional<std::string> reason_to_refuse() const;

    /// The open question about the move being entered, if any: where the selected piece should go,
    /// or whether to play a blunder anyway.
    std::optional<Question> question() const;
    /// Handles input that answers the open question about a move, and returns whether it did. Other
    /// input abandons the move, but a read-only command keeps the blunder question open.
    bool is_answered_by(const Intent& intent, std::optional<CommandEffect> effect);

private:
    void take(const TypedMove& typed);
    void pick_up(const SelectedPiece& piece);
    bool puts_down(const SelectedPiece& piece, std::string_view answer);
    void play(Move move);
    void consult_guard(Move move);

    LiveGame& game_;
    GameView& view_;
    std::optional<SelectedPiece> selected_;
    std::optional<Move> suspected_blunder_;
};

/// The plan for a new game that starts from the displayed position, keeping the moves and
/// annotations up to there.
NewGameOptions plan_from_here(LiveGame& game);

} // namespace heatmate::app
