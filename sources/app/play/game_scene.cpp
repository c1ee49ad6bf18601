// What the screen of a game shows.

#include "app/dialogs/game_form.hpp"
#include "app/play/play.hpp"
#include "app/shared/game_panels.hpp"
#include "app/shared/review_report.hpp"
#include "app/shared/wording.hpp"
#include "notation/pgn/comments.hpp"

namespace heatmate::app {

namespace {

constexpr Button::State suggested = Button::State::suggested;

std::string prompt_in(LiveGameStatus phase, const std::string& mover) {
    switch (phase) {
    case LiveGameStatus::looking_back:
        return "Looking back: next, back, end, or a move to play on from here";
    case LiveGameStatus::over:
        return "Game over: review, rematch, undo, save FILE, or Enter to leave";
    case LiveGameStatus::ended_on_record:
        return "The end: review, start, back, or a move by " + mover + " to play on";
    case LiveGameStatus::paused: return "Paused: Enter for one move, go to run";
    case LiveGameStatus::bots_play: return "Enter pauses";
    case LiveGameStatus::bot_thinks: return mover + " is thinking";
    case LiveGameStatus::person_to_move: break;
    }
    return mover + " to move";
}

std::vector<Button> buttons_after(LiveGame& game) {
    const GamePlayers& seats = game.seats();
    const GameMode mode = seats.lone_person()  ? GameMode::against_bot
                          : seats.has_person() ? GameMode::two_people
                                               : GameMode::two_bots;
    return {button_for("Review", "mistake", "", suggested), button_for("Rematch", "rematch"),
            button_for("New game", "new", word_for(mode))};
}

std::vector<Button> spectator_buttons(LiveGame& game) {
    const Milliseconds pace = std::max(game.pacing().pace, Milliseconds{50});
    std::vector buttons{button_for("Pause", "pause", "", suggested)};
    if (game.pacing().is_paused)
        buttons = {button_for("One move", "step", "", suggested), button_for("Go", "go")};
    buttons.insert(buttons.end(), {button_for("Slower", "pace", seconds_text(pace * 2)),
                                   button_for("Faster", "pace", seconds_text(pace / 2)),
                                   button_for("Analyse", "study")});
    return buttons;
}

std::vector<Button> buttons_of(LiveGame& game) {
    switch (game.phase()) {
    case LiveGameStatus::looking_back:
        return {button_for("To the last move", "end", "", suggested),
                button_for("Play from here", "play"), button_for("Analyse", "study")};
    case LiveGameStatus::ended_on_record:
        return {button_for("Review", "mistake", "", suggested), button_for("Analyse", "study")};
    case LiveGameStatus::over: return buttons_after(game);
    case LiveGameStatus::paused:
    case LiveGameStatus::bots_play: return spectator_buttons(game);
    case LiveGameStatus::bot_thinks:
    case LiveGameStatus::person_to_move: break;
    }
    std::vector buttons{button_for("Draw", "draw"), button_for("Resign", "resign", "ask"),
                        button_for("Flip", "flip")};
    if (!game.is_strictly_rated())
        buttons.insert(buttons.begin(), {button_for("Hint", "hint"), button_for("Undo", "undo"),
                                         button_for("Why", "why")});
    return buttons;
}

Panel result_card(LiveGame& game) {
    const Outcome outcome = *game.game().outcome();
    const std::optional<Color> person = game.seats().lone_person();
    const bool has_lost = person && outcome.winner == opposite(*person);
    Panel card{!outcome.winner ? "A draw"
               : !person       ? name_of(*outcome.winner) + " won"
               : has_lost      ? "You lost"
                               : "You won",
               {Prose{outcome_in_words(outcome) + ".", !person || !outcome.winner ? Tone::strong
                                                       : has_lost                 ? Tone::bad
                                                                                  : Tone::good}}};
    card.note = to_string(result_for(outcome.winner));
    for (const Text& remark : game.result_remarks())
        card.widgets.emplace_back(Prose{remark});
    card.widgets.emplace_back(ButtonRow{"", buttons_after(game)});
    return card;
}

/// The notes on the displayed move, and the verdict of the review.
std::vector<Widget> remarks_on_move(const GameView& view) {
    std::vector<Widget> remarks;
    const std::size_t plies = view.cursor.ply();
    if (view.context.settings().moves == MoveWording::words && plies > 0 &&
        view.cursor.last_move()->move)
        remarks.emplace_back(Prose{last_move_in_words(view.cursor) + ".", Tone::faint});
    if (const std::string note = without_commands(join(view.cursor.comments(), " ")); !note.empty())
        remarks.emplace_back(Prose{users_text(note), Tone::comment});
    if (view.noteworthy_verdict() != nullptr)
        remarks.emplace_back(Prose{turning_point_text(*view.review(), plies - 1)});
    return remarks;
}

void add_thoughts(Scene& scene, LiveGame& game) {
    const GameView& view = game.view();
    const Color mover = view.board().side_to_move();
    const engine::Report* thoughts = game.seats()[mover].thoughts();
    if (thoughts == nullptr || view.is_looking_back())
        return;
    if (view.shows_thinking)
        scene.thoughts = thoughts_text(view.board(), *thoughts).written();
    else if (!plays_like_people(game.seats().players()[mover]))
        scene.prompt += "; the bot is at depth " + std::to_string(thoughts->depth);
}

} // namespace

Scene scene_of(LiveGame& game) {
    const GameView& view = game.view();
    Scene scene = view.scene();
    if (!view.coach_state.is_busy()) {
        scene.prompt = game.is_clock_paused()
                           ? "Paused: go, or a move, starts the clock"
                           : prompt_in(game.phase(), name_of(view.board().side_to_move()));
        add_thoughts(scene, game);
        if (game.phase() == LiveGameStatus::looking_back)
            scene.placeholder = view.result() == GameResult::unfinished
                                    ? "You are looking back. Enter returns to the game"
                                    : "A move from here begins a new game";
        else if (game.phase() != LiveGameStatus::person_to_move &&
                 game.phase() != LiveGameStatus::bot_thinks)
            scene.placeholder = "";
    }
    const BoardState& board_state = *scene.board_state;
    if (game.is_strictly_rated())
        scene.title_note += (scene.title_note.empty() ? "" : "   ") + std::string("Rated");

    scene.panels = {player_panel(board_state, opposite(view.bottom))};
    if (game.phase() == LiveGameStatus::over)
        scene.panels.push_back(result_card(game));
    scene.panels.push_back(score_sheet_panel(board_state));
    scene.panels.push_back(player_panel(board_state, view.bottom));
    for (Panel& panel : scene.panels)
        if (auto* card = std::get_if<PlayerCard>(&panel.widgets.front());
            card != nullptr && view.is_over())
            card->is_to_move = false;
    Panel& coach = scene.panels.emplace_back(coach_panel(view, remarks_on_move(view)));
    coach.title.clear();
    coach.place = Panel::Place::bottom;
    if (!scene.thoughts.empty())
        coach.widgets = {Prose{scene.thoughts, Tone::faint}};
    scene.buttons = buttons_of(game);
    if (has_fresh_coach_line(view))
        scene.buttons.insert(scene.buttons.begin() + 1, button_for("Show me", "show"));
    scene.buttons.push_back({"Leave", intent::DismissQuestion{}});
    return scene;
}

} // namespace heatmate::app
