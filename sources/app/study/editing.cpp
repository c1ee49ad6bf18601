#include "notation/pgn/editing.hpp"

#include "app/commands/table_commands.hpp"
#include "app/dialogs/promotion.hpp"
#include "app/shared/wording.hpp"
#include "app/study/commands.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "storage/backups.hpp"

namespace heatmate::app {

namespace {

void promote(Notebook& notebook, std::string_view /*unused*/) {
    const Cursor& cursor = notebook.table().cursor;
    if (!last_fork(cursor))
        return notebook.context().say("This is the main line already.");
    if (!notebook.edit(promote_line))
        return;
    notebook.table().show();
    notebook.context().say(cursor.is_on_main_line()
                               ? "This is now the main line."
                               : "This line now comes first where it branches.");
}

void delete_line(Notebook& notebook, std::string_view /*unused*/) {
    if (!is_on_a_move(notebook))
        return;
    const Cursor& cursor = notebook.table().cursor;
    const std::string what =
        last_move_of(cursor) + (cursor.branches().empty() ? "" : " and all after it");
    if (!notebook.edit(delete_move))
        return;
    notebook.show();
    notebook.context().say(with_moves("Deleted " + what + "; undo brings it back."));
}

/// Lets the end of a line that `replace` has cut off wait for `rest`. `length` is what is left.
void hold_cut_moves(Notebook& notebook, const PgnLine& cut, std::size_t length) {
    Cursor end = notebook.table().cursor;
    end.go_to(length);
    notebook.context().say(with_moves(move_label(end.board()) + " " + cut.moves.front().san +
                                      " is no longer legal, so the line ends before it, " +
                                      counted(std::ssize(cut.moves), "half-move") +
                                      " short. Type undo; or end, the right move, and rest."));
    Dictation rest(cut, length);
    if (notebook.rest)
        rest.append(*notebook.rest);
    notebook.rest = std::move(rest);
}

void replace_by(Notebook& notebook, Move move) {
    Context& context = notebook.context();
    const Cursor& cursor = notebook.table().cursor;
    const std::string old = last_move_of(cursor);
    const std::size_t old_length = cursor.line().size();
    const PgnGame before = cursor.game();
    CutMoves cut;
    bool had_review = false;
    if (!notebook.edit([&](Cursor& edited) {
            if (edited.last_move()->move != move)
                change_moves_from_here(
                    edited, [&](PgnMove& later) { had_review |= coach::remove_review(later); });
            cut = replace_move(edited, move);
        }))
        return;
    notebook.table().show();
    const std::size_t length = old_length - cut.rest.moves.size();
    const auto kept = static_cast<std::int64_t>(length - cursor.ply());
    context.say(
        with_moves("Replaced " + old + " by " + cursor.last_move()->san +
                   (kept == 0 ? "." : ", and kept " + counted(kept, "later half-move") + ".")));
    if (had_review)
        context.say("The scores, verdicts and marks of the review from here on were about other "
                    "positions, and are removed; review makes new ones.");
    if (cut.variations > 0)
        context.say(with_moves(counted(static_cast<std::int64_t>(cut.variations), "variation") +
                               " would no longer be legal, and " +
                               (cut.variations == 1 ? "is" : "are") + " kept under " + old + "."));
    if (!cut.rest.moves.empty())
        hold_cut_moves(notebook, cut.rest, length);
    else if (!had_review)
        return;
    // Undo and the waiting moves end with the study, and the game is saved already.
    if (const Folders& folders = context.surroundings().folders; !folders.backups().empty())
        if (const auto backup =
                keep_backup(folders, "study.pgn", platform::filler_of(to_pgn(before)));
            !backup)
            context.warn_once(backup.error().message);
}

void replace(Notebook& notebook, std::string_view text) {
    if (!is_on_a_move(notebook))
        return;
    Context& context = notebook.context();
    Board before = notebook.table().board();
    before.undo();
    const TypedMove typed = read_typed_move(before, text, context.settings().letters);
    if (const auto* move = std::get_if<Move>(&typed))
        replace_by(notebook, *move);
    else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed))
        ask_promotion(context, promotion->move,
                      [&notebook](Move whole) { replace_by(notebook, whole); });
    else if (const auto* piece = std::get_if<ChosenPiece>(&typed))
        context.say(line_for(before, *piece));
    else
        context.say(line_for(std::get<Refusal>(typed)));
}

template <std::optional<TreePath> (Draft::*Shift)()>
void undo_or_redo(Notebook& notebook, std::string_view /*unused*/) {
    const bool is_undo = Shift == &Draft::undo;
    const auto place = (notebook.draft().*Shift)();
    if (!place)
        return notebook.context().say(is_undo ? "There is no edit to undo."
                                              : "There is no edit to redo.");
    notebook.take_draft(*place);
    notebook.context().say(is_undo ? "The last edit is undone." : "The edit is made again.");
    step_to(notebook.table(), place->size());
}

} // namespace

bool is_on_a_move(Notebook& notebook) {
    const bool has_move = notebook.table().cursor.last_move() != nullptr;
    if (!has_move)
        notebook.context().say("This is the start. Step to a move first.");
    return has_move;
}

CommandRows<Notebook> editing_commands() {
    using enum Effect;
    return {
        {"promote", "", "put this line first where it branches", adjusts, promote},
        {"delete", "", "remove this move and all after it", adjusts, delete_line},
        {"replace", "MOVE", "change this move, and keep the later ones", adjusts, replace},
        {"rest", "", "go on with the moves behind a bad one", adjusts, enter_rest},
        {"undo", "", "take back the last edit", adjusts, undo_or_redo<&Draft::undo>},
        {"redo", "", "make it again", adjusts, undo_or_redo<&Draft::redo>},
    };
}

} // namespace heatmate::app
