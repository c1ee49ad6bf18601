#include "app/study/notebook.hpp"

#include "app/commands/table_commands.hpp"
#include "core/text.hpp"
#include "notation/pgn/editing.hpp"
#include "notation/pgn/record.hpp"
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

/// A result comes and goes with a mate at the end of the main line, unless it was another.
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

/// It has a row even where there is no choice, so that the moves above do not jump.
Panel branches_panel(const Cursor& cursor, std::size_t chosen) {
    const std::vector<const PgnMove*> branches = cursor.branches();
    Paragraph row;
    // The chosen one must be in sight, however many there are.
    for (std::size_t branch = std::max<std::size_t>(chosen, 2) - 2;
         branches.size() > 1 && branch < branches.size(); ++branch)
        row.words.push_back({branches[branch]->san,
                             branch == chosen ? Word::Tone::present : Word::Tone::plain,
                             intent::Order{"branch", std::to_string(branch + 1)}});
    if (!row.words.empty())
        row.words.insert(row.words.begin(), {"Next:"});
    return {Panel::Fit::cut, {row}};
}

} // namespace

Notebook::Notebook(Context& context) : table_{context, Cursor()} {
    table_.retouch = [this](Picture& picture) { retouch(picture); };
}

void Notebook::open(StudyPlan plan) {
    if (!plan.source && plan.picked.game.tags.empty())
        set_tag(plan.picked.game.tags, "Date", pgn_date(context().surroundings().date()));
    source_ = std::move(plan.source);
    drafts_.clear();
    number_ = plan.picked.number;
    drafts_.try_emplace(number_, std::move(plan.picked), std::move(plan.file));
    turn_to({.number = number_});
    table_.bottom = plan.bottom.value_or(table_.bottom);
    set_table(plan.place);
}

void Notebook::turn_to(PickedGame picked) {
    number_ = picked.number;
    drafts_.try_emplace(number_, Draft(std::move(picked), nullptr));
    drop_rest();
    chosen_.clear();
    // Lichess's studies say from which side they are to be seen.
    table_.bottom =
        side_named(tag_value(draft().game().tags, "Orientation")).value_or(table_.bottom);
    set_table({});
}

std::map<Fingerprint, PgnGame> Notebook::unsaved_games() const {
    std::map<Fingerprint, PgnGame> games;
    for (const auto& [number, draft] : drafts_)
        if (draft.has_unsaved_edits() && draft.origin())
            games.emplace(*draft.origin(), draft.game());
    return games;
}

void Notebook::drop_rest() {
    if (const auto dropped = std::exchange(rest, std::nullopt))
        context().say("The moves that were waiting, from " + in_quotes(dropped->next_word()) +
                      " on, are given up.");
}

bool Notebook::edit(const std::function<void(Cursor&)>& change) {
    Cursor& cursor = table_.cursor;
    TreePath before = cursor.path();
    change(cursor);
    if (const Complaint complaint = find_unreadable(cursor.game())) {
        set_table(before);
        context().complain(*complaint);
        return false;
    }
    if (cursor.game() != draft().game()) {
        follow_mate(draft().game(), cursor);
        draft().record(cursor, std::move(before));
        draft().store(context());
        chosen_.clear();
    }
    refresh();
    return true;
}

void Notebook::take_draft(const TreePath& place) {
    draft().store(context());
    chosen_.clear();
    set_table(place);
}

void Notebook::show() {
    table_.show();
    tell_notes(table_);
}

std::size_t Notebook::chosen_branch() const {
    const TreePath& path = table_.cursor.path();
    const bool lies_ahead =
        chosen_.size() > path.size() && std::equal(path.begin(), path.end(), chosen_.begin());
    return lies_ahead ? chosen_[path.size()] : 0;
}

void Notebook::choose_branch(std::size_t branch) {
    chosen_ = table_.cursor.path();
    chosen_.push_back(branch);
}

void Notebook::note_place() {
    const TreePath& path = table_.cursor.path();
    if (std::ranges::mismatch(path, chosen_).in1 != path.end())
        chosen_ = path;
}

void Notebook::set_table(const TreePath& place) {
    table_.cursor = cursor_at(draft().game(), place);
    refresh();
}

void Notebook::refresh() {
    tree_ = TreeText(table_.cursor.game());
    table_.names = names_in(table_.cursor.game());
    table_.highlight = {};
    table_.update_score();
}

void Notebook::retouch(Picture& picture) const {
    picture.status = status_in(table_.board());
    picture.panels.push_back(tree_.panel_at(table_.cursor.last_move()));
    if (context().is_full_screen())
        picture.panels.push_back(branches_panel(table_.cursor, chosen_branch()));
    explorer_.retouch(picture);
    lines_.retouch(picture);
}

} // namespace heatmate::app
