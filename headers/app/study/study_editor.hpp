#pragma once

#include "app/study/edited_game.hpp"
#include "app/study/engine_lines.hpp"
#include "app/study/explorer.hpp"
#include "app/study/human_moves.hpp"
#include "app/study/move_tree_panel.hpp"
#include "app/study/repertoire_panel.hpp"
#include "app/study/tablebase_panel.hpp"
#include "notation/pgn/typed_movetext.hpp"

#include <functional>
#include <map>
#include <optional>

namespace heatmate::app {

/// The state of the analysis board: the displayed game, and the other games opened from its file.
/// Every change to the game goes through `edit`, which autosaves it before anything is shown.
class StudyEditor {
public:
    explicit StudyEditor(AppContext& context);
    StudyEditor(const StudyEditor&) = delete;
    StudyEditor& operator=(const StudyEditor&) = delete;

    GameView& view() { return view_; }
    AppContext& context() const { return view_.context; }
    EngineLines& lines() { return lines_; }
    OpeningExplorer& explorer() { return explorer_; }
    HumanMovesPanel& human_moves() { return human_moves_; }
    TablebasePanel& tablebase() { return tablebase_; }
    RepertoirePanel& repertoire() { return repertoire_; }
    /// Whether the user is waiting for what one of those panels has to tell.
    bool is_asked() const {
        return lines_.is_asked() || tablebase_.is_asked() || explorer_.is_asked() ||
               repertoire_.is_asked();
    }
    /// The move tree as the screen shows it.
    const MoveTreePanel& screen_tree() const { return screen_tree_; }
    EditedGame& edited_game() { return edited_games_.at(number_); }
    const std::optional<GameSource>& source() const { return source_; }
    /// The number of the current game in its PGN file, counted from 1.
    std::int64_t number() const { return number_; }

    /// The games with edits that are not yet saved to their PGN file, keyed by their fingerprints
    /// in that file.
    std::map<GameFingerprint, PgnGame> unsaved_games() const;

    /// Opens a game in the study, replacing all that was open. It does not show the board yet.
    void open(StudyOptions plan);
    /// Switches to another game of the same PGN file. A game that was open before keeps its edits.
    void turn_to(GamePickedFromFile picked);

    /// Applies a change to the game, records it for undo, and autosaves. If the change is refused,
    /// it tells the user why and returns false.
    bool edit(const std::function<void(Cursor&)>& change);
    /// After an undo or a redo, autosaves the game and puts it in the view, with the cursor at
    /// `place`.
    void show_edited_game(const TreePath& place);
    /// Renews all that is derived from the game, after an edit or a review.
    void refresh();
    /// Shows the board, and the annotations of the last move.
    void show();

    /// The index of the variation that Enter and the Right key follow: the one last visited or
    /// chosen, or else 0 for the main line.
    std::size_t chosen_branch() const;
    void choose_branch(std::size_t branch);
    /// Remembers the cursor's path before each step, so that stepping forward again re-enters the
    /// same variation.
    void note_place();

    /// Discards the moves held back for the command `rest`, and tells the user if there were any.
    void drop_rest();

    /// The moves held back for the command `rest`: those typed after an illegal move, or cut off by
    /// `replace`.
    std::optional<TypedMovetext> rest;

private:
    void store();
    void reset_cursor(const TreePath& place);
    void decorate(BoardState& board_state) const;

    GameView view_;
    std::optional<GameSource> source_;
    std::map<std::int64_t, EditedGame> edited_games_;
    std::int64_t number_ = 1;
    TreePath chosen_;
    MoveTreePanel tree_{view_.cursor.game()};
    MoveTreePanel screen_tree_ = tree_;
    EngineLines lines_{view_};
    HumanMovesPanel human_moves_{view_};
    TablebasePanel tablebase_{view_};
    OpeningExplorer explorer_{view_};
    RepertoirePanel repertoire_{view_};
};

} // namespace heatmate::app
