#include "app/dialogs/new_game.hpp"
#include "app/play/commands.hpp"
#include "bots/levels.hpp"
#include "core/unicode.hpp"

namespace heatmate::app {

namespace {

/// Runs undo or redo, which change the end of the game, only if that end is displayed.
template <void (LiveGame::*Change)()>
void at_the_end(LiveGame& game, std::string_view /*unused*/) {
    if (game.phase() != LiveGameStatus::looking_back)
        return (game.*Change)();
    game.view().context.say(
        Change == &LiveGame::undo
            ? "You are looking back. Type back for an earlier position, or end and then undo."
            : "You are looking back. Type next for a later position, or end and then redo.");
}

void offer_draw(LiveGame& game, std::string_view /*unused*/) {
    if (game.game().outcome() || !game.seats().has_person())
        game.view().context.say("There is nobody to offer a draw.");
    else
        game.take(game.game().board().side_to_move(), seat_event::Offered{Offer::draw});
}

void resign(LiveGame& game, std::string_view argument) {
    AppContext& context = game.view().context;
    if (!argument.empty() && !game.game().outcome())
        return context.dialog().confirm("Resign this game?", [&game] { resign(game, ""); });
    if (game.game().outcome()) {
        context.say("The game is over already.");
        return;
    }
    if (!game.seats().has_person())
        return game.leave("The game is abandoned.");
    game.take(game.seats().lone_person().value_or(game.game().board().side_to_move()),
              seat_event::Resigned{});
    game.leave(game.game().turns().empty()
                   ? ""
                   : "To go through the game, choose Review in the main menu.");
}

/// Replaces the user's opponent with another bot. If two bots play, it replaces the one to move.
template <PlayerKind Kind>
void change_bot(LiveGame& game, std::string_view number) {
    AppContext& context = game.view().context;
    const auto player =
        parse_player((Kind == PlayerKind::level ? "level:" : "depth:") + std::string(number));
    if (!player) {
        context.complain(player.error());
    } else if (const auto person = game.seats().lone_person()) {
        remember_opponent(context, *player);
        game.replace_player(opposite(*person), *player);
    } else if (game.seats().has_person()) {
        context.say("No bot is playing. Type play to bring one in.");
    } else {
        game.replace_player(game.game().board().side_to_move(), *player);
    }
}

/// The command `level`, whose argument may also be "up" or "down".
void change_level(LiveGame& game, std::string_view argument) {
    const std::string word = to_lower(argument);
    if (!is_one_of(word, {"up", "down"}))
        return change_bot<PlayerKind::level>(game, argument);
    const std::optional<Rating> rating = game.seats().opponents_rating();
    const int level = rating ? level_for_rating(points_of(*rating)) : level_count / 2;
    change_bot<PlayerKind::level>(
        game, std::to_string(std::clamp(level + (word == "up" ? 1 : -1), 1, level_count)));
}

/// Returns whether two bots have a game to play on, and if not, tells the user why. After a game of
/// a series, it starts the next.
bool get_bots_ready(LiveGame& game) {
    if (game.game().outcome() && !game.start_next_of_series())
        game.view().context.say("The game is over.");
    else if (game.seats().has_person())
        game.view().context.say(
            "That is for two bots; pause and go also for the clock of two people.");
    return !game.game().outcome() && !game.seats().has_person();
}

template <void (LiveGame::*Act)()>
void control_bots(LiveGame& game, std::string_view /*unused*/) {
    if (get_bots_ready(game))
        (game.*Act)();
}

bool are_two_people(LiveGame& game) {
    return game.seats().has_person() && !game.seats().lone_person();
}

void pause(LiveGame& game, std::string_view argument) {
    if (!are_two_people(game) || !game.game().time_control() || game.game().outcome())
        return control_bots<&LiveGame::pause_bots>(game, argument);
    game.pause_clock();
    game.view().context.say("The clock is stopped.");
}

void go_on(LiveGame& game, std::string_view argument) {
    if (!are_two_people(game) || !game.game().time_control() || game.game().outcome())
        return control_bots<&LiveGame::resume_bots>(game, argument);
    game.pause_clock();
    game.resume_clock();
    game.view().context.say("The clock runs.");
}

/// "Ann, Bo", "Ann and Bo" or "Ann Bo".
void name_players(LiveGame& game, std::string_view argument) {
    constexpr std::size_t longest_name = 80;
    const std::string text = replace_all(printable(argument), " and ", ",");
    std::vector<std::string> names =
        text.find(',') == std::string::npos ? split_words(text) : split(text, ',');
    for (std::string& name : names)
        name = shortened(trim(name), longest_name);
    if (!are_two_people(game))
        game.view().context.say("That is for two people. Your own name is among the Settings.");
    else if (names.size() != 2 || names[0].empty() || names[1].empty())
        game.view().context.say("Type both names, White's first: names Ann, Bo");
    else
        game.name_players({names[0], names[1]});
}

void set_pace(LiveGame& game, std::string_view argument) {
    if (!get_bots_ready(game))
        return;
    const auto pace = parse_pace(argument);
    if (pace)
        game.pacing().pace = *pace;
    game.view().context.say(pace ? "A move every " + seconds_text(*pace) + " s."
                                 : pace.error().message + ".");
}

} // namespace

CommandRows<LiveGame> game_commands() {
    using enum CommandEffect;
    using enum ShortcutKey;
    return {
        {"undo takeback",
         "",
         "take back the last pair of moves",
         overrules,
         at_the_end<&LiveGame::undo>,
         {},
         {{ctrl_u}}},
        {"redo", "", "play them again", adjusts, at_the_end<&LiveGame::redo>, {}, {{ctrl_r}}},
        {"draw", "", "offer a draw", needs_turn, offer_draw, {}, {{ctrl_o}}},
        {"resign",
         "[ask]",
         "give up, and return to the menu",
         overrules,
         resign,
         {},
         {{ctrl_g, "ask"}}},
        {"names", "WHITE, BLACK", "the names of two people", adjusts, name_players},
        {"level",
         "N|up|down",
         "change the bot to level 1 to 12",
         adjusts,
         change_level,
         {},
         {{plus, "up"}, {minus, "down"}}},
        {"depth",
         "N",
         "change it to the engine at a fixed depth",
         adjusts,
         change_bot<PlayerKind::depth>,
         {},
         {},
         "level"},
    };
}

CommandRows<LiveGame> spectator_commands() {
    using enum CommandEffect;
    return {
        {"pause",
         "",
         "stop two bots, or the clock of two people",
         adjusts,
         pause,
         {},
         {{ShortcutKey::space}}},
        {"step", "", "let them play one move", adjusts, control_bots<&LiveGame::step_bots>},
        {"go resume continue", "", "let them run", adjusts, go_on},
        {"pace", "SECONDS", "the time between moves", adjusts, set_pace},
    };
}

} // namespace heatmate::app
