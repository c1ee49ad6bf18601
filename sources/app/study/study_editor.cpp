#include "app/study/study_editor.hpp"

#include "app/commands/shared_commands.hpp"
#include "core/text.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/game_record.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::app {

namespace {

GameResult result_by_mate(const PgnGame& game) {
    const std::vector<PgnMove>& moves = game.main_line.moves;
    if (moves.empty() || !moves.back().san.ends_with('#'))
        return GameResult::unfinished;
    const Color first = game.start.side_to_move;
    return result_for(moves.size() % 2 == 1 ? first : opposite(first));
}

/// Sets or clears the result when a mate appears or disappears at the end of the main line. A
/// different result that the game already had is kept.
void follow_mate(const PgnGame& before, Cursor& cursor) {
    const GameResult by_mate = result_by_mate(cursor.game());
    if (by_mate == result_by_mate(before) || cursor.game().result != before.result ||
        (before.result != result_by_mate(before) && before.result != GameResult::unfinished))
        return;
    set_result(cursor, by_mate);
}

ByColor<std::string> names_in(const PgnGame& game) {
    ByColor<std::string> names;
    for (const Color color : both_colors)
        if (std::string name = tag_value(game.tags, name_of(color)); name != "?")
            names[color] = std::move(name);
    return names;
}

std::string status_in(const Board& board) {
    const auto outcome = outcome_on(board);
    return outcome ? outcome_in_words(*outcome) : turn_text(board);
}

} // namespace

StudyEditor::StudyEditor(AppContext& context) : view_{context, Cursor()} {
    view_.decorate = [this](BoardState& board_state) { decorate(board_state); };
}

void StudyEditor::open(StudyOptions plan) {
    if (!plan.source && plan.picked.game.tags.empty())
        set_tag(plan.picked.game.tags, "Date", pgn_date(context().config().date()));
    // From gap to gap within one chapter, its edits can still be undone.
    const bool is_same_chapter = plan.repertoire && plan.repertoire == repertoire_.subject() &&
                                 plan.source->path == source_->path && plan.picked.fingerprint &&
                                 plan.picked.fingerprint == edited_game().origin();
    repertoire_.work_on(plan.repertoire);
    source_ = std::move(plan.source);
    view_.coach_state.cancel();
    view_.learner = plan.learner;
    if (plan.review)
        view_.coach_state.keep(*std::move(plan.review));
    if (!is_same_chapter) {
        edited_games_.clear();
        number_ = plan.picked.number;
        edited_games_.try_emplace(number_, std::move(plan.picked), std::move(plan.file));
    }
    turn_to({.number = number_});
    view_.bottom = plan.bottom.value_or(view_.bottom);
    view_.cursor = cursor_at(edited_game().game(), plan.place);
    for (const Move move : plan.trial_moves)
        view_.cursor.play(move);
    refresh();
    if (plan.repertoire && !plan.repertoire->opponent.empty())
        explorer_.choose_player(plan.repertoire->opponent, opposite(plan.repertoire->side));
    if (plan.explored_player)
        explorer_.choose_player(plan.explored_player->first, plan.explored_player->second);
}

void StudyEditor::turn_to(GamePickedFromFile picked) {
    number_ = picked.number;
    edited_games_.try_emplace(number_, EditedGame(std::move(picked), nullptr));
    drop_rest();
    chosen_.clear();
    view_.coach_state.coach_lines.clear();
    // Lichess's studies say from which side they are to be seen.
    view_.bottom =
        side_named(tag_value(edited_game().game().tags, "Orientation")).value_or(view_.bottom);
    reset_cursor({});
    const bool is_reviewed = view_.coach_state.review_of(view_.cursor.game()) != nullptr;
    // A script gets the same output whether or not a game was reviewed before.
    if (context().config().has_keyboard && !is_reviewed &&
        !view_.cursor.game().main_line.moves.empty())
        recall_review(view_, [this] { refresh(); });
}

std::map<GameFingerprint, PgnGame> StudyEditor::unsaved_games() const {
    std::map<GameFingerprint, PgnGame> games;
    for (const auto& [number, edited_game] : edited_games_)
        if (edited_game.has_unsaved_edits() && edited_game.origin())
            games.emplace(*edited_game.origin(), edited_game.game());
    return games;
}

void StudyEditor::drop_rest() {
    if (const auto dropped = std::exchange(rest, std::nullopt))
        context().say("The moves that were waiting, from " + in_quotes(dropped->next_word()) +
                      " on, are given up.");
}

bool StudyEditor::edit(const std::function<void(Cursor&)>& change) {
    Cursor& cursor = view_.cursor;
    TreePath before = cursor.path();
    change(cursor);
    if (const std::optional<Error> complaint = find_unreadable(cursor.game())) {
        reset_cursor(before);
        context().complain(*complaint);
        return false;
    }
    if (cursor.game() != edited_game().game()) {
        follow_mate(edited_game().game(), cursor);
        edited_game().record(cursor, std::move(before));
        store();
    }
    refresh();
    return true;
}

void StudyEditor::store() {
    if (!repertoire_.subject() || !repertoire_.store(edited_game(), source_->path))
        edited_game().store(context());
    chosen_.clear();
}

void StudyEditor::show_edited_game(const TreePath& place) {
    store();
    reset_cursor(place);
}

void StudyEditor::show() {
    view_.show();
    tell_notes(view_);
}

std::size_t StudyEditor::chosen_branch() const {
    const TreePath& path = view_.cursor.path();
    const bool lies_ahead =
        chosen_.size() > path.size() && std::equal(path.begin(), path.end(), chosen_.begin());
    return lies_ahead ? chosen_[path.size()] : 0;
}

void StudyEditor::choose_branch(std::size_t branch) {
    chosen_ = view_.cursor.path();
    chosen_.push_back(branch);
}

void StudyEditor::note_place() {
    const TreePath& path = view_.cursor.path();
    if (std::ranges::mismatch(path, chosen_).in1 != path.end())
        chosen_ = path;
}

void StudyEditor::reset_cursor(const TreePath& place) {
    view_.cursor = cursor_at(edited_game().game(), place);
    refresh();
}

void StudyEditor::refresh() {
    tree_ = MoveTreePanel(view_.cursor.game());
    screen_tree_ = MoveTreePanel(view_.cursor.game(), MoveTreePanel::Look::screen,
                                 view_.coach_state.review_of(view_.cursor.game()));
    view_.ratings = tagged_ratings(view_.cursor.game());
    view_.names = names_in(view_.cursor.game());
    view_.highlight = {};
    view_.update_score();
}

void StudyEditor::decorate(BoardState& board_state) const {
    board_state.status = status_in(view_.board());
    board_state.captions.push_back(tree_.panel_at(view_.cursor.last_move()));
}

} // namespace heatmate::app
