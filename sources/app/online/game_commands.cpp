#include "app/commands/shared_commands.hpp"
#include "app/online/online_game.hpp"
#include "core/unicode.hpp"

namespace heatmate::app {

namespace {

using online::GameAction;

/// The shared commands that only show what is on the board anyway. A command that is added to their
/// groups stays out until it is named here.
CommandRows<GameView> fair_ones_of(CommandRows<GameView> rows) {
    std::erase_if(rows, [](const CommandWithHandler<GameView>& row) {
        return !is_one_of(split_first_word(row.words).first,
                          {"board", "flip", "what", "where", "last", "clock", "back", "next",
                           "goto", "start", "end"});
    });
    return rows;
}

bool is_offered(const OnlineGame& game, ByColor<bool> online::GameState::*offers) {
    return game.state() && ((*game.state()).*offers)[opposite(game.side())];
}

void resign_online(OnlineGame& game, std::string_view /*unused*/) {
    if (game.phase() == OnlineGame::Phase::over)
        return game.act(GameAction::resign);
    game.view().context.dialog().confirm(game.facts().is_rated ? "Resign this rated game?"
                                                               : "Resign this game?",
                                         [&game] { game.act(GameAction::resign); });
}

template <GameAction action>
void request(OnlineGame& game, std::string_view /*unused*/) {
    game.act(action);
}

void claim_result(OnlineGame& game, std::string_view result) {
    if (is_one_of(to_lower(result), {"", "win", "draw"}))
        game.act(to_lower(result) == "draw" ? GameAction::claim_draw : GameAction::claim_victory);
    else
        game.view().context.say("Type claim win, or claim draw.");
}

void decline_offers(OnlineGame& game, std::string_view /*unused*/) {
    const bool has_draw = is_offered(game, &online::GameState::offers_draw);
    const bool has_takeback = is_offered(game, &online::GameState::asks_takeback);
    if (has_draw)
        game.act(GameAction::decline_draw);
    if (has_takeback)
        game.act(GameAction::decline_takeback);
    game.view().context.say(has_draw || has_takeback ? "You decline."
                                                     : "Nothing is being offered.");
}

void switch_chat(OnlineGame& game, std::string_view argument) {
    if (const auto is_on = parse_switch(game.view().context, game.chat() == OnOff::on, argument))
        game.show_chat(*is_on ? OnOff::on : OnOff::off);
}

void switch_bell(OnlineGame& game, std::string_view argument) {
    AppContext& context = game.view().context;
    if (const auto is_on = parse_switch(context, context.settings().sound == OnOff::on, argument)) {
        context.change_setting("sound", *is_on ? "on" : "off");
        context.say(*is_on ? "The bell rings when your turn comes after a wait."
                           : "The bell is off.");
    }
}

void say_online(OnlineGame& game, std::string_view text) {
    constexpr std::size_t longest_message = 140;
    if (display_width(text) > longest_message)
        return game.view().context.say("Lichess takes at most 140 letters at a time.");
    game.say_in_chat(printable(text));
}

void review_online_game(OnlineGame& game, std::string_view /*unused*/) {
    if (game.phase() != OnlineGame::Phase::over)
        return game.view().context.say("That must wait until the game is over.");
    game.view().context.go(StudyOptions{.picked = {game.record()},
                                        .bottom = game.side(),
                                        .learner = game.side(),
                                        .goes_to_first_mistake = true});
}

} // namespace

const CommandTable<OnlineGame>& online_game_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<OnlineGame>()
            .add("Game",
                 {{"draw", "", "offer a draw, or accept or claim one", adjusts,
                   request<GameAction::offer_draw>},
                  {"takeback undo", "", "ask to take your move back, or allow that", adjusts,
                   request<GameAction::ask_takeback>},
                  {"decline", "", "say no to an offer", adjusts, decline_offers},
                  {"resign", "[ask]", "give the game up; it asks first", overrules, resign_online},
                  {"abort", "", "call the game off, before both sides have moved", adjusts,
                   request<GameAction::abort>},
                  {"claim", "[win|draw]", "take the win or a draw, when the opponent has left",
                   adjusts, claim_result},
                  {"chat", "[on|off]", "show what the opponent writes", adjusts, switch_chat},
                  {"bell", "[on|off]", "ring when your turn comes after a wait", adjusts,
                   switch_bell},
                  {"say", "TEXT", "write to the opponent", adjusts, say_online},
                  {"review mistake", "", "once the game is over: go to your first mistake", covers,
                   review_online_game}})
            .add("Looking", fair_ones_of(display_commands()))
            .add("Asking", fair_ones_of(question_commands()))
            .add("Stepping", fair_ones_of(navigation_commands()));
    return table;
}

} // namespace heatmate::app
