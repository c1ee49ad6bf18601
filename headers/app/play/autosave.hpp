#pragma once

#include "app/play/seats.hpp"
#include "app/shared/game_view.hpp"

#include <memory>
#include <string>

namespace heatmate::app {

/// Writes the game on a table down: for `save`, and after every change in its own file in the
/// store.
class Autosave {
public:
    Autosave(const GameView& view, const Seats& seats, const GamePlan& plan);

    /// Notes that the game has changed, and stores it if a person plays in it. A failure is one
    /// warning, and the next change tries again.
    void keep();
    /// Stores the clocks as they stand, if the game has a file.
    void keep_clocks();

    /// Whether its file has the game as it stands.
    bool is_stored() const { return is_stored_; }
    /// The game's own file if the path names it, or else null.
    GameFile* file_at(const std::filesystem::path& path) const;
    /// From here on other players have the game.
    void note_new_players() { given_plies_ = game().turns().size(); }

    /// A game that was loaded and left alone comes back just as it was.
    PgnGame record() const;
    /// Whether these players have had the game from its very start.
    bool has_whole_game() const { return is_whole_game(game(), given_plies_); }
    /// Whether the result is still to count for the person's rating.
    bool is_rated() const;
    /// From here on it does not: the person was helped, or it has counted.
    void end_rating();

private:
    const Game& game() const { return view_.referee->game(); }

    const GameView& view_;
    const Seats& seats_;
    std::shared_ptr<GameFile> file_;
    bool is_stored_ = file_ != nullptr;
    std::size_t given_plies_;
    bool is_unaided_;
    bool is_unchanged_copy_;
    /// Whether it began as a copy of a game in a file.
    bool is_copy_ = is_unchanged_copy_;
};

/// The document that a game begins with.
PgnGame document_for(const GamePlan& plan, const Context& context);

} // namespace heatmate::app
