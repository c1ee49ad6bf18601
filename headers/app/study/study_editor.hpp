#pragma once

#include "app/study/edited_game.hpp"
#include "app/study/engine_lines.hpp"
#include "app/study/explorer.hpp"
#include "app/study/tree_text.hpp"
#include "notation/pgn/movetext_input.hpp"

#include <functional>
#include <map>
#include <optional>

namespace heatmate::app {

/// What is open in the study: a game on a table, and the others of its file. Every change of the
/// game goes through `edit`, which stores it before anything is told.
class StudyEditor {
public:
    explicit StudyEditor(Context& context);
    StudyEditor(const StudyEditor&) = delete;
    StudyEditor& operator=(const StudyEditor&) = delete;

    GameView& view() { return view_; }
    Context& context() const { return view_.context; }
    EngineLines& lines() { return lines_; }
    Explorer& explorer() { return explorer_; }
    EditedGame& edited_game() { return edited_games_.at(number_); }
    const std::optional<GameSource>& source() const { return source_; }
    /// That of the game in its source.
    std::int64_t number() const { return number_; }

    /// The games with edits that their file lacks, by what they are known by there.
    std::map<GameFingerprint, PgnGame> unsaved_games() const;

    /// Takes the place of all that was open. It shows nothing yet.
    void open(StudyPlan plan);
    /// Another game of the same source. One that was open before is as it was left.
    void turn_to(PickedGame picked);

    /// Says whether the change could be made; if not, it has said why.
    bool edit(const std::function<void(Cursor&)>& change);
    /// Puts the draft's game on the table after an undo or a redo, and stores it.
    void take_draft(const TreePath& place);
    /// The board, and what is written about its move.
    void show();

    /// The branch that Enter and the arrow key follow: the one last walked or chosen, or else 0.
    std::size_t chosen_branch() const;
    void choose_branch(std::size_t branch);
    /// Before each step, so that the way back into a variation is known.
    void note_place();

    /// Gives up the moves that wait, and says so if there are any.
    void drop_rest();

    /// What was typed behind a bad move, or was cut off by `replace`.
    std::optional<MovetextInput> rest;

private:
    void set_table(const TreePath& place);
    void refresh();
    void retouch(BoardState& board_state) const;

    GameView view_;
    std::optional<GameSource> source_;
    std::map<std::int64_t, EditedGame> edited_games_;
    std::int64_t number_ = 1;
    TreePath chosen_;
    TreeText tree_{view_.cursor.game()};
    EngineLines lines_{view_};
    Explorer explorer_{view_};
};

} // namespace heatmate::app
