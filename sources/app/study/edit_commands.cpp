#include "app/commands/shared_commands.hpp"
#include "app/dialogs/move_input.hpp"
#include "app/shared/wording.hpp"
#include "app/study/commands.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "storage/backups.hpp"

namespace heatmate::app {

namespace {

void promote(StudyEditor& editor, std::string_view /*unused*/) {
    const Cursor& cursor = editor.view().cursor;
    if (!last_branch_point(cursor))
        return editor.context().say("This is the main line already.");
    if (!editor.edit(promote_line))
        return;
    editor.view().show();
    editor.context().say(cursor.is_on_main_line() ? "This is now the main line."
                                                  : "This line now comes first where it branches.");
}

void delete_line(StudyEditor& editor, std::string_view /*unused*/) {
    if (!is_on_a_move(editor))
        return;
    const Cursor& cursor = editor.view().cursor;
    const Text what = last_move_of(cursor) + (cursor.branches().empty() ? "" : " and all after it");
    if (!editor.edit(delete_move))
        return;
    editor.show();
    editor.context().say("Deleted " + what + "; undo brings it back.");
}

/// Holds the moves that `replace` has cut off for the command `rest`. `length` is the plies that
/// remain.
void hold_cut_moves(StudyEditor& editor, const PgnLine& cut, std::size_t length) {
    Cursor end = editor.view().cursor;
    end.go_to(length);
    editor.context().say(numbered_move_text(end.board().move_number(), end.board().side_to_move(),
                                            move_text(cut.moves.front().san)) +
                         " is no longer legal, so the line ends before it, " +
                         counted(std::ssize(cut.moves), "half-move") +
                         " short. Type undo; or end, the right move, and rest.");
    TypedMovetext rest(cut, length);
    if (editor.rest)
        rest.append(*editor.rest);
    editor.rest = std::move(rest);
}

void replace_by(StudyEditor& editor, Move move) {
    AppContext& context = editor.context();
    const Cursor& cursor = editor.view().cursor;
    const Text old = last_move_of(cursor);
    const std::size_t old_length = cursor.line().size();
    const PgnGame before = cursor.game();
    DroppedMoves cut;
    bool had_review = false;
    if (!editor.edit([&](Cursor& edited) {
            if (edited.last_move()->move != move)
                change_moves_from_here(
                    edited, [&](PgnMove& later) { had_review |= coach::remove_review(later); });
            cut = replace_move(edited, move);
        }))
        return;
    editor.view().show();
    const std::size_t length = old_length - cut.rest.moves.size();
    const auto kept = static_cast<std::int64_t>(length - cursor.ply());
    context.say("Replaced " + old + " by " + move_text(cursor.last_move()->san, move) +
                (kept == 0 ? "." : ", and kept " + counted(kept, "later half-move") + "."));
    if (had_review)
        context.say("The scores, verdicts and marks of the review from here on were about other "
                    "positions, and are removed; review makes new ones.");
    if (cut.variations > 0)
        context.say(counted(static_cast<std::int64_t>(cut.variations), "variation") +
                    " would no longer be legal, and " + (cut.variations == 1 ? "is" : "are") +
                    " kept under " + old + ".");
    if (!cut.rest.moves.empty())
        hold_cut_moves(editor, cut.rest, length);
    else if (!had_review)
        return;
    // Undo and the waiting moves end with the study, and the game is saved already.
    if (const DataPaths& folders = context.config().folders; !folders.backups().empty())
        if (const auto backup =
                keep_backup(folders, "study.pgn", platform::writer_of(to_pgn(before)));
            !backup)
            context.warn_once(backup.error().message);
}

void replace(StudyEditor& editor, std::string_view text) {
    if (!is_on_a_move(editor))
        return;
    AppContext& context = editor.context();
    Board before = editor.view().board();
    before.undo();
    take_move(context, read_typed_move(before, text, context.settings().letters),
              {[&editor](Move move) { replace_by(editor, move); },
               [&](const SelectedPiece& piece) { context.say(fixed_line_for(before, piece)); }});
}

template <std::optional<TreePath> (EditedGame::*Shift)()>
void undo_or_redo(StudyEditor& editor, std::string_view /*unused*/) {
    const bool is_undo = Shift == &EditedGame::undo;
    const auto place = (editor.edited_game().*Shift)();
    if (!place)
        return editor.context().say(is_undo ? "There is no edit to undo."
                                            : "There is no edit to redo.");
    editor.show_edited_game(*place);
    editor.context().say(is_undo ? "The last edit is undone." : "The edit is made again.");
    step_to(editor.view(), place->size());
}

} // namespace

bool is_on_a_move(StudyEditor& editor) {
    const bool has_move = editor.view().cursor.last_move() != nullptr;
    if (!has_move)
        editor.context().say("This is the start. Step to a move first.");
    return has_move;
}

CommandRows<StudyEditor> edit_commands() {
    using enum CommandEffect;
    return {
        {"promote", "", "put this line first where it branches", adjusts, promote},
        {"delete",
         "",
         "remove this move and all after it",
         adjusts,
         delete_line,
         {},
         {{ShortcutKey::erase}}},
        {"replace", "MOVE", "change this move, and keep the later ones", adjusts, replace},
        {"rest", "", "go on with the moves behind a bad one", adjusts, enter_rest},
        {"undo",
         "",
         "take back the last edit",
         adjusts,
         undo_or_redo<&EditedGame::undo>,
         {},
         {{ShortcutKey::ctrl_u}}},
        {"redo",
         "",
         "make it again",
         adjusts,
         undo_or_redo<&EditedGame::redo>,
         {},
         {{ShortcutKey::ctrl_r}}},
    };
}

} // namespace heatmate::app
