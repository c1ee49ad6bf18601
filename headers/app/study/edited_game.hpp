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

/// One game under study: what it is after the last edit, the ways back and forth, and its file in
/// the store.
class EditedGame {
public:
    /// It gets a file with its first edit, unless it has one.
    EditedGame(PickedGame picked, std::shared_ptr<GameFile> file);

    const PgnGame& game() const { return picked_.game; }
    /// What it is known by in the file that it came from.
    const std::optional<GameFingerprint>& origin() const { return picked_.fingerprint; }
    bool is_last_of_file() const { return picked_.is_last; }
    bool is_stored_at(const std::filesystem::path& path) const {
        return file_ && file_->is_at(path);
    }

    /// Empty until it has a file.
    std::filesystem::path stored_path() const { return file_ ? file_->path() : ""; }

    /// Takes over the game of a cursor that began an edit at `before`.
    void record(const Cursor& cursor, TreePath before);
    /// Each returns the place to show, if there was something to do.
    std::optional<TreePath> undo() { return shift(done_, undone_); }
    std::optional<TreePath> redo() { return shift(undone_, done_); }

    /// A failure is one warning, and the next edit tries again.
    void store(Context& context);
    /// Writes it into a file, in the place of a game there, or with none at the file's end. From
    /// then on that is the game that it came from.
    std::optional<Error> save_into(Context& context, const UserFile& file,
                                   std::optional<GameInFile> place);
    /// Where it stood in the file that it came from.
    std::optional<GameInFile> place_in_file() const {
        return origin() ? std::optional(GameInFile{*origin(), picked_.number}) : std::nullopt;
    }
    /// Whether it has edits that the file which it came from lacks.
    bool has_unsaved_edits() const { return has_unsaved_edits_; }

private:
    struct Step {
        Revision revision;
        /// Where the cursor goes with it, and with the way back.
        TreePath place;
        TreePath other_place;
    };

    std::optional<TreePath> shift(std::vector<Step>& from, std::vector<Step>& to);

    PickedGame picked_;
    std::shared_ptr<GameFile> file_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    bool has_unsaved_edits_ = false;
};

} // namespace heatmate::app
