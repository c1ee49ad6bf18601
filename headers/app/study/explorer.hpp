#pragma once

#include "app/shared/game_view.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// The opening explorer: the moves that the library's games play in the displayed position, with
/// their results. Studies are not real games, so they are not counted.
class OpeningExplorer {
public:
    explicit OpeningExplorer(GameView& view) : view_(view) {}

    /// Runs the command `explore`, whose argument is "all", "mine", "white", "black", "off" or
    /// empty.
    void run_command(std::string_view argument);
    bool is_on() const { return is_on_; }
    /// Adds the explorer's panel to the board state, if the explorer is on.
    void decorate(BoardState& board_state) const;

private:
    const std::vector<library::ExplorerMove>& continuations() const;
    void tell();

    GameView& view_;
    std::shared_ptr<library::Library> library_;
    std::string scope_ = "all";
    bool is_on_ = false;
    /// The position for which the explorer's moves are cached, since the screen is redrawn more
    /// often than the position changes.
    mutable std::optional<PositionKey> explored_;
    mutable std::vector<library::ExplorerMove> continuations_;
};

} // namespace heatmate::app
