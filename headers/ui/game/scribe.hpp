#pragma once

#include "notation/pgn/record.hpp"
#include "ui/game/game_plan.hpp"
#include "ui/game/seats.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace heatmate::ui {

/// Writes a game down: for `save`, and after every change in its own file in the store.
class Scribe {
public:
    Scribe(Context& context, const GamePlan& plan);

    /// Notes that the game has changed, and stores it if a person plays in it. A failure is one
    /// warning, and the next change tries again.
    void keep(const Game& game, const Seats& seats);
    /// Stores the clocks as they stand, if the game has a file.
    void keep_clocks(const Game& game, const Seats& seats);
    /// A game that was loaded and left alone comes back just as it was.
    PgnGame record(const Game& game, const Seats& seats) const;

    /// The result of such a game, if it has one.
    std::optional<GameResult> recorded_result() const;
    std::size_t given_plies() const { return given_plies_; }

private:
    Context& context_;
    std::optional<PgnGame> origin_;
    std::shared_ptr<GameFile> file_;
    std::size_t given_plies_;
    bool is_unchanged_copy_;
    std::string date_ = pgn_date(std::chrono::system_clock::now());
};

} // namespace heatmate::ui
