#include "app/dialogs/new_game.hpp"

#include "app/dialogs/game_form.hpp"
#include "core/text.hpp"

#include <utility>

namespace heatmate::app {
namespace {

constexpr double slowest_pace = 3600;

void ask_colour(AppContext& context, const PlayerSpec& bot, const NewGameOptions& plan,
                const Action& on_back) {
    const auto start_as = [&context, bot, plan](Color person) {
        NewGameOptions seated = plan;
        seated.players[opposite(person)] = bot;
        context.go(std::move(seated));
    };
    const Action again = [=, &context, earlier = context.settings().clock] {
        NewGameOptions timed = plan;
        if (context.settings().clock != earlier)
            timed.game = game_along(plan.game.line(), context.settings().clock);
        ask_colour(context, bot, timed, on_back);
    };
    const bool white_is_to_move = plan.game.board().side_to_move() == Color::white;
    context.dialog().choose(
        {.title = "Your colour",
         .prompt = "Colour, or back",
         .default_answer = white_is_to_move ? "1" : "2"},
        {{{"1", "White", {"w"}}, [=] { start_as(Color::white); }},
         {{"2", "Black", {"b"}}, [=] { start_as(Color::black); }},
         {{"3", "Random", {"r"}}, [=, &context] { start_as(context.random().pick(both_colors)); }},
         clock_option(context, plan.game.time_control(), again)},
        on_back, [&context, again](const std::string& answer) -> std::optional<Error> {
            if (looks_like_clock(answer))
                return choose_clock(context, answer, again);
            return Error{in_quotes(answer) + " is not a choice here: type 1 for White, 2 for "
                                             "Black, 3 for either, or k for a clock"};
        });
}

void ask_series_length(AppContext& context, const NewGameOptions& plan, Action on_back) {
    context.dialog().ask(
        {.title = "How many games",
         .prompt = "Any number, or back",
         .choices = {{"1", "One game"}, {"2", "One with each colour"}, {"10", "A short series"}},
         .default_answer = "1"},
        [&context, plan](const std::string& answer) -> std::optional<Error> {
            const auto games = parse_in_range(answer, 1, longest_series);
            if (!games)
                return Error{in_quotes(answer) + " is not a number from 1 to " +
                             std::to_string(longest_series)};
            NewGameOptions series = plan;
            series.show.games = *games;
            context.go(std::move(series));
            return std::nullopt;
        },
        std::move(on_back));
}

void ask_pace(AppContext& context, const NewGameOptions& plan, const Action& on_back) {
    context.dialog().ask(
        {.title = "Seconds between moves",
         .prompt = "Any pace, or back",
         .choices = {{"3", "Slow"},
                     {"1", "Steady"},
                     {"0", "As fast as they think"},
                     {"step", "A move at a time", {"s"}}},
         .default_answer = "1"},
        [=, &context](const std::string& answer) -> std::optional<Error> {
            NewGameOptions paced = plan;
            paced.show.starts_paused = to_lower(answer) == "step";
            if (!paced.show.starts_paused) {
                const auto pace = parse_pace(answer);
                if (!pace)
                    return pace.error();
                paced.show.pace = *pace;
            }
            ask_series_length(context, paced, [=, &context] { ask_pace(context, plan, on_back); });
            return std::nullopt;
        },
        on_back);
}

} // namespace

void ask_opponent_and_colour(AppContext& context, const NewGameOptions& plan,
                             const Action& on_back) {
    const auto on_bot = [=, &context](const PlayerSpec& bot) {
        remember_opponent(context, bot);
        ask_colour(context, bot, plan,
                   [=, &context] { ask_opponent_and_colour(context, plan, on_back); });
    };
    ask_for_bot(context, "Your opponent", on_bot, on_back);

    attach_game_form(context, GameMode::against_bot, plan);
}

void ask_two_bots(AppContext& context, const NewGameOptions& plan, const Action& on_back) {
    const Action start_over = [=, &context] { ask_two_bots(context, plan, on_back); };
    const auto on_white = [=, &context](const PlayerSpec& white) {
        const auto on_black = [=, &context](const PlayerSpec& black) {
            NewGameOptions seated = plan;
            seated.players = {white, black};
            ask_pace(context, seated, start_over);
        };
        ask_for_bot(context, "The bot for Black", on_black, start_over);
    };
    ask_for_bot(context, "The bot for White", on_white, on_back);

    attach_game_form(context, GameMode::two_bots, plan);
}

void ask_who_plays(AppContext& context, const NewGameOptions& plan) {
    const Action again = [=, &context] { ask_who_plays(context, plan); };
    context.dialog().choose(
        {.title = "Who plays from this position?",
         .prompt = "Your choice, or back",
         .default_answer = "1"},
        {{{"1", "Player vs Player"}, [=, &context] { context.go(plan); }},
         {{"2", "Bot vs Player"}, [=, &context] { ask_opponent_and_colour(context, plan, again); }},
         {{"3", "Bot vs Bot"}, [=, &context] { ask_two_bots(context, plan, again); }}});

    attach_game_form(context, std::nullopt, plan);
}

Board first_board(AppContext& context, Variant variant) {
    if (variant == Variant::standard)
        return {};
    return *Board::from_setup(
        chess960_setup(static_cast<int>(context.random().below(chess960_starts))));
}

Expected<Milliseconds> parse_pace(std::string_view text) {
    const auto seconds =
        parse_decimal(trim(text.substr(0, text.ends_with('s') ? text.size() - 1 : text.size())));
    if (!seconds || *seconds < 0 || *seconds > slowest_pace)
        return Error{in_quotes(text) + " is not a number of seconds from 0 to " +
                     with_decimals(slowest_pace, 0)};
    return from_seconds(*seconds);
}

void play_on_from(AppContext& context, const NewGameOptions& plan) {
    if (plan.game.outcome())
        context.say("The game is over in this position. Step back first, with back or goto N.");
    else
        ask_who_plays(context, plan);
}

} // namespace heatmate::app
