#include "app/commands/shared_commands.hpp"
#include "app/dialogs/loading.hpp"
#include "app/dialogs/move_input.hpp"
#include "app/shared/wording.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/pgn/tokens.hpp"
#include "online/source.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace heatmate::app {

namespace {

using InputMethod = TypedMovetext::EnteredMoves (TypedMovetext::*)(Cursor&);

void tell_refusal(StudyEditor& editor, TypedMovetext input, const MoveError& refusal,
                  std::string_view text, bool was_waiting) {
    const std::size_t left = input.moves_left();
    editor.context().say(fixed_line_for(
        left > 1 ? refusal : with_nearest_command(refusal, text, study_commands().commands())));
    // A single move that was typed is simply typed again. One that was waiting has its notes.
    if (left <= 1 && !was_waiting)
        return;
    editor.drop_rest();
    editor.rest = std::move(input);
    editor.context().say(
        counted(static_cast<std::int64_t>(left), "half-move") + (left == 1 ? " waits" : " wait") +
        ". Type the right move, or mend an earlier one with replace; then type rest.");
}

/// Enters movetext into the move tree. Returns whether the edit was accepted.
bool take_input(StudyEditor& editor, TypedMovetext input, InputMethod take, std::string_view text) {
    const TreePath before = editor.view().cursor.path();
    TypedMovetext::EnteredMoves progress;
    const bool is_taken = editor.edit([&](Cursor& cursor) {
        progress = (input.*take)(cursor);
        if (progress.result)
            set_result(cursor, *progress.result);
    });
    if (!is_taken)
        return false;
    for (const auto& [mover, san, words] : progress.moves)
        editor.context().say({name_of(mover) + " plays " + san, name_of(mover) + " " + words + "."},
                             Notice::Kind::move);
    if (!progress.refusal || !progress.moves.empty() || editor.view().cursor.path() != before)
        editor.show();
    // A move that is tried in a reviewed game asks "why not this?".
    GameView& view = editor.view();
    if (progress.moves.size() == 1 && view.context.config().is_watched &&
        !view.cursor.is_on_main_line() && view.coach_state.review_of(view.cursor.game()) != nullptr)
        explain_last_moves(view);
    if (progress.refusal)
        tell_refusal(editor, std::move(input), *progress.refusal, text,
                     take == &TypedMovetext::resume);
    return true;
}

void take_movetext(StudyEditor& editor, TypedMovetext input, std::string_view text) {
    // The lines of a paste come one by one, and do not stop for a bad move.
    if (editor.rest && input.is_ahead_of(editor.view().cursor)) {
        editor.rest->append(input);
        return editor.context().say("That line waits too, behind the bad move " +
                                    in_quotes(editor.rest->next_word()) +
                                    ". Mend it, and type rest.");
    }
    take_input(editor, std::move(input), &TypedMovetext::play, text);
}

/// What is typed inside an open comment is no command, whatever its first word.
void gather_movetext(StudyEditor& editor, const std::shared_ptr<std::string>& text) {
    const Action take = [&editor, text] {
        take_movetext(editor, {*text, editor.context().settings().letters}, *text);
    };
    editor.context().dialog().ask(
        {.prompt = "The rest of the bracket, or Enter", .takes_any_text = true},
        [&editor, text, take](const std::string& line) {
            *text += "\n" + line;
            const bool may_be_closed = line.find_first_of("})") != std::string::npos;
            if (line.empty() || text->size() > longest_typed_line ||
                (may_be_closed && !TypedMovetext(*text, PieceLetters::english).is_open()))
                take();
            else
                gather_movetext(editor, text);
            return std::optional<Error>();
        },
        take);
}

} // namespace

void enter_text(StudyEditor& editor, std::string_view text) {
    const PieceLetters letters = editor.context().settings().letters;
    if ((text.starts_with('[') && looks_like_pgn(text)) || online::looks_like_source(text) ||
        looks_like_fen(split_first_word(text).first))
        return load_into(editor, text);
    const TypedMove whole = read_typed_move(editor.view().board(), text, letters);
    if (std::holds_alternative<UnfinishedPromotion>(whole) ||
        std::holds_alternative<SelectedPiece>(whole))
        return enter_move(editor, whole);
    if (TypedMovetext input(text, letters); input.is_open())
        gather_movetext(editor, std::make_shared<std::string>(text));
    else
        take_movetext(editor, std::move(input), text);
}

void enter_move(StudyEditor& editor, const TypedMove& typed) {
    GameView& view = editor.view();
    take_move(view.context, typed,
              {[&editor](Move move) { enter_moves(editor, {move}); },
               [&view](const SelectedPiece& piece) {
                   view.context.say(fixed_line_for(view.board(), piece));
               }});
}

void enter_moves(StudyEditor& editor, const MoveList& moves) {
    take_input(editor, {to_uci(moves), PieceLetters::english}, &TypedMovetext::play, "");
}

void enter_rest(StudyEditor& editor, std::string_view /*unused*/) {
    auto rest = std::exchange(editor.rest, std::nullopt);
    if (!rest)
        editor.context().say("No moves are waiting.");
    else if (!take_input(editor, *rest, &TypedMovetext::resume, ""))
        editor.rest = std::move(rest);
}

} // namespace heatmate::app
