#pragma once

#include "app/play/game_players.hpp"
#include "app/shared/game_view.hpp"

#include <memory>
#include <string>

namespace heatmate::app {

/// Turns the game being played into PGN: for the command `save`, and after every change for the
/// game's autosave file.
class Autosave {
public:
    Autosave(const GameView& view, const GamePlayers& seats, const NewGameOptions& plan);

    /// Records that the game has changed, and autosaves it if a human plays in it. A failed write
    /// gives one warning, and the next change tries again.
    void keep();
    /// Autosaves the current clock times, if the game already has an autosave file.
    void keep_clocks();

    /// Whether the autosave file holds the current state of the game.
    bool is_stored() const { return is_stored_; }
    /// The game's autosave file if `path` refers to it, or else null.
    AutosaveFile* file_at(const std::filesystem::path& path) const;
    /// Records that a player was replaced, so that the moves so far do not count as the current
    /// players' own.
    void note_new_players() { given_plies_ = game().turns().size(); }

    /// The game as PGN. A game that was loaded and not changed is returned exactly as it was
    /// loaded.
    PgnGame record() const;
    /// Whether the current players have played the game from its first move.
    bool has_whole_game() const { return is_whole_game(game(), given_plies_); }
    /// Whether the game's result is still to count towards the user's rating.
    bool is_rated() const;
    /// Makes the game unrated from now on, because the user got help or because its result has
    /// already been counted.
    void end_rating();

private:
    const Game& game() const { return view_.referee->game(); }

    const GameView& view_;
    const GamePlayers& seats_;
    std::shared_ptr<AutosaveFile> file_;
    bool is_stored_ = file_ != nullptr;
    std::size_t given_plies_;
    bool is_unaided_;
    bool is_unchanged_copy_;
    /// Whether the game began as a copy of a game in a PGN file.
    bool is_copy_ = is_unchanged_copy_;
};

/// The initial PGN of a game: the loaded PGN, or for a new game default tags and the moves so far.
PgnGame document_for(const NewGameOptions& plan, const AppContext& context);

} // namespace heatmate::app
