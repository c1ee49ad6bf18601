#include "app/shared/game_view.hpp"

#include "app/shared/review_report.hpp"
#include "app/shared/wording.hpp"
#include "bots/book/opening_book.hpp"
#include "coach/story.hpp"
#include "core/text.hpp"
#include "notation/pgn/clock_times.hpp"
#include "notation/pgn/game_record.hpp"
#include "rules/illegal_move_reasons.hpp"

#include <set>

namespace heatmate::app {

namespace {

void add_clocks(const GameView& view, BoardState& board_state) {
    const Game& game = view.referee->game();
    // Only the moves from before a break have their times in the tree.
    for (ScoreSheet::ListedMove& move : board_state.sheet.moves)
        move.clock.reset();
    const Game earlier = game_after(game, view.cursor.ply());
    for (const Color color : both_colors)
        board_state.players[color].clock = view.is_looking_back()
                                               ? earlier.time_left(color)
                                               : view.referee->time_left(color, view.context.now());
}

/// Shows the clocks of a game that is only looked at, as its PGN has recorded them.
void add_recorded_clocks(const PgnGame& game, BoardState& board_state) {
    const ScoreSheet& sheet = board_state.sheet;
    if (std::ranges::none_of(sheet.moves, [](const auto& move) { return move.clock.has_value(); }))
        return;
    for (const Color color : both_colors)
        board_state.players[color].clock = starting_time_of(game, color);
    for (const ScoreSheet::ListedMove& move : std::span(sheet.moves).first(sheet.shown))
        if (move.clock)
            board_state.players[move.mover].clock = move.clock;
}

void add_verdicts(const coach::GameReview& review, BoardState& board_state) {
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        if (review.verdicts[ply].judgement != coach::MoveClassification::sound)
            board_state.sheet.moves.at(ply).mark = mark_of(review.verdicts[ply].judgement);
    for (const Color color : both_colors)
        board_state.players[color].accuracy = review.accuracy[color];
}

} // namespace

const coach::MoveVerdict* GameView::noteworthy_verdict() const {
    const coach::GameReview* known = review();
    if (known == nullptr || cursor.ply() == 0)
        return nullptr;
    const coach::MoveVerdict& verdict = known->verdicts[cursor.ply() - 1];
    return verdict.is_noteworthy() ? &verdict : nullptr;
}

GameResult GameView::result() const {
    if (referee == nullptr)
        return cursor.game().result;
    return referee->outcome() ? result_for(referee->outcome()->winner) : recorded_result;
}

std::optional<Termination> GameView::ending() const {
    return referee != nullptr && referee->outcome() ? referee->outcome()->reason
                                                    : termination_in(cursor.game().tags);
}

void GameView::update_score() {
    if (is_over() || (!scores_positions && review() == nullptr))
        score.reset();
    else if (const coach::GameReview* known = review())
        score = known->scores[cursor.ply()];
    else
        score = coach_state.score_of(cursor.played()).seen_by(board().side_to_move());
}

BoardState GameView::board_state() const {
    BoardState board_state = board_state_of(cursor, names);
    board_state.bottom = bottom;
    board_state.highlight = highlight;
    board_state.score = shows_score ? score : std::nullopt;
    board_state.chances = coach::win_percent(score.value_or(Score())) / 100;
    if (board().variant() == Variant::chess960)
        board_state.opening = "Chess960";
    else if (const Opening* opening = OpeningBook::shared()->opening_of(cursor.played()))
        board_state.opening = opening->name;
    if (referee != nullptr && referee->game().time_control())
        add_clocks(*this, board_state);
    else
        add_recorded_clocks(cursor.game(), board_state);
    for (const Color color : both_colors)
        board_state.players[color].rating = ratings[color];
    if (const coach::GameReview* known = review())
        add_verdicts(*known, board_state);
    if (is_looking_back())
        board_state.status =
            board_state.checked_king ? board_state.status : "Looking back: " + board_state.status;
    else if (is_over())
        board_state.status = outcome_in_words(*referee->outcome());
    else if (recorded_result != GameResult::unfinished)
        board_state.status = "The game ended " + to_string(recorded_result);
    if (decorate)
        decorate(board_state);
    return board_state;
}

Scene GameView::scene() const {
    Scene scene{.board_state = board_state(), .prompt = coach_state.busy_job().status()};
    scene.title = scene.board_state->status;
    scene.title_note = scene.board_state->opening;
    if (referee != nullptr && referee->game().time_control() && !referee->outcome()) {
        scene.clock = referee->time_left(referee->to_move(), context.now());
        scene.is_clock_running = referee->is_clock_running();
    }
    return scene;
}

void GameView::show(Highlight pointed_out) {
    highlight = std::move(pointed_out);
    context.tell(board_state());
}

void GameView::show_destinations(const SelectedPiece& piece) {
    std::vector<Square> targets;
    std::set<std::string> square_names;
    for (const Move move : piece.moves) {
        targets.push_back(move.to);
        square_names.insert(name_of(move.to));
    }
    show({targets});
    context.say(capitalized(describe(*board().at(piece.square))) + " can go to " +
                listed({square_names.begin(), square_names.end()}, "or") + ".");
}

void GameView::visit(std::size_t ply, Highlight pointed_out) {
    cursor.go_to(ply);
    update_score();
    show(std::move(pointed_out));
    context.say(speech_only(cursor.last_move() == nullptr
                                ? "The first position"
                                : "The position after " + last_move_of(cursor).spoken()));
}

} // namespace heatmate::app
