// What the screen of an online game shows.

#include "app/online/online_game.hpp"
#include "app/shared/game_panels.hpp"
#include "app/shared/premoves.hpp"

namespace heatmate::app {

namespace {

using Phase = OnlineGame::Phase;

std::string online_prompt(const OnlineGame& game) {
    if (game.phase() == Phase::over)
        return game.view().context.settings().fullscreen == OnOff::on
                   ? "Game over"
                   : "Game over: review, or Enter for the lobby";
    if (game.phase() == Phase::connecting || !game.is_connected())
        return "Connecting to Lichess";
    if (game.view().is_looking_back())
        return "Looking back: next, back, or end";
    return game.phase() == Phase::my_turn ? name_of(game.side()) + " to move"
                                          : name_of(opposite(game.side())) + " is thinking";
}

std::vector<Button> online_buttons(const OnlineGame& game) {
    if (game.phase() == Phase::over && game.state()->outcome->reason == Termination::aborted)
        return {{"New game", intent::DismissQuestion{}, Button::State::suggested}};
    if (game.phase() == Phase::over)
        return {button_for("Review", "review", "", Button::State::suggested),
                {"New game", intent::DismissQuestion{}}};
    return {game.can_abort() ? button_for("Abort", "abort") : button_for("Resign", "resign"),
            button_for("Draw", "draw"),
            button_for("Takeback", "takeback"),
            button_for(game.chat() == OnOff::on ? "Hide chat" : "Chat", "chat"),
            button_for("Flip", "flip"),
            {"Leave", intent::DismissQuestion{}}};
}

/// What calls for an answer: an offer, or the result.
std::optional<Panel> news_panel(const OnlineGame& game) {
    const online::GameState& state = *game.state();
    const Color them = opposite(game.side());
    if (const auto& outcome = state.outcome)
        return Panel{.title = outcome->winner ? outcome->winner == them ? "You lost" : "You won"
                              : outcome->reason == Termination::aborted ? "Aborted"
                                                                        : "A draw",
                     .widgets = {Prose{outcome_in_words(*outcome) + ".",
                                       !outcome->winner          ? Tone::strong
                                       : outcome->winner == them ? Tone::bad
                                                                 : Tone::good},
                                 ButtonRow{"", online_buttons(game)}}};
    if (game.can_claim_win())
        return Panel{
            "Your opponent has left",
            {ButtonRow{
                "", {button_for("Claim the win", "claim"), button_for("Draw", "claim", "draw")}}}};
    if (!state.offers_draw[them] && !state.asks_takeback[them])
        return std::nullopt;
    return Panel{state.offers_draw[them] ? "A draw is offered" : "A takeback is asked for",
                 {ButtonRow{"",
                            {button_for("Accept", state.offers_draw[them] ? "draw" : "takeback"),
                             button_for("Decline", "decline")}}}};
}

} // namespace

Scene scene_of(const OnlineGame& game) {
    if (!game.state())
        return {.panels = {{"Lichess", {ProgressBar{"Connecting to the game"}}}},
                .prompt = online_prompt(game)};
    const GameView& view = game.view();
    Scene scene = view.scene();
    const BoardState& board_state = *scene.board_state;
    scene.title_note =
        std::string("Lichess, ") +
        (game.is_connected() ? game.facts().is_rated ? "rated" : "casual" : "connection lost");
    scene.prompt = online_prompt(game);
    scene.clock = game.phase() == Phase::over ? std::nullopt : game.time_left(game.to_move());
    scene.is_clock_running = game.is_clock_running();
    scene.panels = {player_panel(board_state, opposite(view.bottom)),
                    score_sheet_panel(board_state),
                    player_panel(board_state, view.bottom),
                    {.place = Panel::Place::bottom, .messages = Panel::Messages::here}};
    if (std::optional<Panel> news = news_panel(game))
        scene.panels.insert(scene.panels.begin() + 1, *std::move(news));
    scene.buttons = online_buttons(game);
    show_premove(scene, game.premove());
    if (!view.is_looking_back() && game.phase() != Phase::over)
        scene.destinations = game.phase() == Phase::my_turn
                                 ? destinations_on(view.board())
                                 : premove_destinations(view.board(), game.side());
    return scene;
}

} // namespace heatmate::app
