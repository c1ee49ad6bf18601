#pragma once

#include "app/shared/game_view.hpp"
#include "library/library.hpp"

#include <memory>

namespace heatmate::app {

/// What the library's games play in the position on a table. Studies are no evidence, and do not
/// count.
class Explorer {
public:
    explicit Explorer(GameView& view) : view_(view) {}

    /// `explore`, with "all", "mine", "white", "black", "off" or nothing.
    void order(std::string_view argument);
    bool is_on() const { return is_on_; }
    /// Adds its panel, while it is on.
    void retouch(BoardState& board_state) const;

private:
    const std::vector<library::ExplorerMove>& continuations() const;
    void tell();

    GameView& view_;
    std::shared_ptr<library::Library> library_;
    std::string scope_ = "all";
    bool is_on_ = false;
    /// A picture is drawn more often than the position changes.
    mutable std::optional<PositionKey> explored_;
    mutable std::vector<library::ExplorerMove> continuations_;
};

} // namespace heatmate::app
