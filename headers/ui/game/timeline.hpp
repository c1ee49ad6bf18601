#pragma once

#include "notation/san.hpp"
#include "ui/scene.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace heatmate::ui {

/// A game with its moves in SAN, and a cursor that can look back without changing it.
class Timeline {
public:
    explicit Timeline(Game game);

    const Game& game() const { return game_; }
    /// For clocks and declared ends. Moves go through the timeline.
    Game& game() { return game_; }
    const ScoreSheet& sheet() const { return sheet_; }

    /// Plays a legal move at the end of the game and returns its SAN.
    std::string play(Move move);
    /// Takes plies back as one step, which `redo` repeats. Both return the moves, numbered.
    std::string undo(int plies);
    bool can_redo() const { return !undone_steps_.empty(); }
    std::string redo();

    /// Shows the position after so many plies.
    void view(std::size_t plies);
    bool is_looking_back() const { return earlier_.has_value(); }
    /// The game as far as the cursor.
    const Game& viewed() const { return earlier_ ? *earlier_ : game_; }

private:
    void append_san(Move move) { sheet_.sans.push_back(to_san(game_.board(), move)); }
    std::string last_moves(int plies) const;

    Game game_;
    ScoreSheet sheet_;
    std::vector<int> undone_steps_;
    std::optional<Game> earlier_;
};

} // namespace heatmate::ui
