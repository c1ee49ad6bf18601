#pragma once

#include "app/shared/context.hpp"
#include "notation/pgn/cursor.hpp"
#include "notation/pgn/revision.hpp"
#include "storage/game_source.hpp"
#include "storage/user_file.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace heatmate::app {

/// One game being edited in the study: its current PGN, its undo and redo history, and its autosave
/// file.
class EditedGame {
public:
    /// If `file` is null, the game gets a new autosave file at its first edit.
    EditedGame(GamePickedFromFile picked, std::shared_ptr<AutosaveFile> file);

    const PgnGame& game() const { return picked_.game; }
    /// The fingerprint that identifies the game in the PGN file that it came from.
    const std::optional<GameFingerprint>& origin() const { return picked_.fingerprint; }
    bool is_last_of_file() const { return picked_.is_last; }
    bool is_stored_at(const std::filesystem::path& path) const {
        return file_ && file_->is_at(path);
    }

    /// The path of the study's autosave file, or empty if it has none yet.
    std::filesystem::path stored_path() const { return file_ ? file_->path() : ""; }

    /// Records an edit for undo: the cursor's game becomes the current one. `before` is where the
    /// cursor stood before the edit.
    void record(const Cursor& cursor, TreePath before);
    /// Undo and redo return the place in the move tree to show, or nothing if there was no edit to
    /// undo or redo.
    std::optional<TreePath> undo() { return shift(done_, undone_); }
    std::optional<TreePath> redo() { return shift(undone_, done_); }

    /// Autosaves the study. A failed write gives one warning, and the next edit tries again.
    void store(AppContext& context);
    /// Writes the game into a PGN file: over the game at `place`, or without one at the file's end.
    /// The written game becomes this game's origin.
    std::optional<Error> save_into(AppContext& context, const SafeFileWriter& file,
                                   std::optional<GameIdInFile> place);
    /// The game's fingerprint and number in the PGN file that it came from, if any.
    std::optional<GameIdInFile> place_in_file() const {
        return origin() ? std::optional(GameIdInFile{*origin(), picked_.number}) : std::nullopt;
    }
    /// Whether the game has edits that are not yet saved to the PGN file that it came from.
    bool has_unsaved_edits() const { return has_unsaved_edits_; }

private:
    /// One entry of the undo or redo history.
    struct UndoStep {
        Revision revision;
        /// Where the cursor goes when this revision is applied, and where it goes when it is
        /// reversed.
        TreePath place;
        TreePath other_place;
    };

    std::optional<TreePath> shift(std::vector<UndoStep>& from, std::vector<UndoStep>& to);

    GamePickedFromFile picked_;
    std::shared_ptr<AutosaveFile> file_;
    std::vector<UndoStep> done_;
    std::vector<UndoStep> undone_;
    bool has_unsaved_edits_ = false;
};

} // namespace heatmate::app
