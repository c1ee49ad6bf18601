#include "app/dialogs/loading.hpp"
#include "app/dialogs/promotion.hpp"
#include "app/shared/wording.hpp"
#include "app/study/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/pgn/words.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace heatmate::app {

namespace {

using Taking = Dictation::Progress (Dictation::*)(Cursor&);

void tell_refusal(Notebook& notebook, Dictation dictation, const Refusal& refusal,
                  std::string_view text, bool was_waiting) {
    const std::size_t left = dictation.moves_left();
    notebook.context().say(line_for(
        left > 1 ? refusal : with_nearest_command(refusal, text, study_commands().commands())));
    // A single move that was typed is simply typed again. One that was waiting has its notes.
    if (left <= 1 && !was_waiting)
        return;
    notebook.drop_rest();
    notebook.rest = std::move(dictation);
    notebook.context().say(
        counted(static_cast<std::int64_t>(left), "half-move") + (left == 1 ? " waits" : " wait") +
        ". Type the right move, or mend an earlier one with replace; then type rest.");
}

/// Says whether the tree could take it.
bool take_dictation(Notebook& notebook, Dictation dictation, Taking take, std::string_view text) {
    const TreePath before = notebook.table().cursor.path();
    Dictation::Progress progress;
    const bool is_taken = notebook.edit([&](Cursor& cursor) {
        progress = (dictation.*take)(cursor);
        if (progress.result)
            set_result(cursor, *progress.result);
    });
    if (!is_taken)
        return false;
    for (const auto& [mover, san, words] : progress.moves)
        notebook.context().say(
            {name_of(mover) + " plays " + san, name_of(mover) + " " + words + "."},
            Notice::Kind::move);
    if (!progress.refusal || !progress.moves.empty() || notebook.table().cursor.path() != before)
        notebook.show();
    if (progress.refusal)
        tell_refusal(notebook, std::move(dictation), *progress.refusal, text,
                     take == &Dictation::resume);
    return true;
}

void take_movetext(Notebook& notebook, Dictation dictation, std::string_view text) {
    // The lines of a paste come one by one, and do not stop for a bad move.
    if (notebook.rest && dictation.is_ahead_of(notebook.table().cursor)) {
        notebook.rest->append(dictation);
        return notebook.context().say("That line waits too, behind the bad move " +
                                      in_quotes(notebook.rest->next_word()) +
                                      ". Mend it, and type rest.");
    }
    take_dictation(notebook, std::move(dictation), &Dictation::play, text);
}

/// What is typed inside an open comment is no command, whatever its first word.
void gather_movetext(Notebook& notebook, const std::shared_ptr<std::string>& text) {
    const Action take = [&notebook, text] {
        take_movetext(notebook, {*text, notebook.context().settings().letters}, *text);
    };
    notebook.context().dialog().ask(
        {.prompt = "The rest of the bracket, or Enter", .takes_any_text = true},
        [&notebook, text, take](const std::string& line) {
            *text += "\n" + line;
            const bool may_be_closed = line.find_first_of("})") != std::string::npos;
            if (line.empty() || text->size() > longest_typed_line ||
                (may_be_closed && !Dictation(*text, Letters::english).is_open()))
                take();
            else
                gather_movetext(notebook, text);
            return Complaint();
        },
        take);
}

} // namespace

void enter_text(Notebook& notebook, std::string_view text) {
    const Letters letters = notebook.context().settings().letters;
    if ((text.starts_with('[') && looks_like_pgn(text)) ||
        looks_like_fen(split_first_word(text).first))
        return load_into(notebook, text);
    const TypedMove whole = read_typed_move(notebook.table().board(), text, letters);
    if (std::holds_alternative<UnfinishedPromotion>(whole) ||
        std::holds_alternative<ChosenPiece>(whole))
        return enter_move(notebook, whole);
    if (Dictation dictation(text, letters); dictation.is_open())
        gather_movetext(notebook, std::make_shared<std::string>(text));
    else
        take_movetext(notebook, std::move(dictation), text);
}

void enter_move(Notebook& notebook, const TypedMove& typed) {
    Table& table = notebook.table();
    if (const auto* move = std::get_if<Move>(&typed)) {
        enter_moves(notebook, {*move});
    } else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed)) {
        ask_promotion(table.context, promotion->move,
                      [&notebook](Move whole) { enter_move(notebook, whole); });
    } else if (const auto* piece = std::get_if<ChosenPiece>(&typed)) {
        table.context.say(line_for(table.board(), *piece));
    } else {
        table.context.say(line_for(std::get<Refusal>(typed)));
    }
}

void enter_moves(Notebook& notebook, const MoveList& moves) {
    take_dictation(notebook, {to_uci(moves), Letters::english}, &Dictation::play, "");
}

void enter_rest(Notebook& notebook, std::string_view /*unused*/) {
    auto rest = std::exchange(notebook.rest, std::nullopt);
    if (!rest)
        notebook.context().say("No moves are waiting.");
    else if (!take_dictation(notebook, *rest, &Dictation::resume, ""))
        notebook.rest = std::move(rest);
}

} // namespace heatmate::app
