#include "app/dialogs/new_game.hpp"
#include "app/shared/my_rating.hpp"
#include "bots/levels.hpp"
#include "core/text.hpp"

#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

std::string rated(int rating, std::string_view remark) {
    return "rated " + std::to_string(rating) + ": " + std::string(remark);
}

AnswerChoice my_strength_choice(AppContext& context) {
    const std::optional<Rating> mine = my_strength(context);
    const std::optional<GlickoRating> here = my_rating(context);
    const bool is_from_here = here && here->rating() == mine;
    return {"m",
            "My strength",
            {std::string(matched_opponent), "me"},
            mine ? "an opponent rated like you, " +
                       (is_from_here ? rating_text(*here) : std::to_string(points_of(*mine)))
                 : rated(opponent_of_my_strength(context).number, "then as your results say")};
}

/// The bots to choose from, in order of strength.
std::vector<AnswerChoice> bot_choices(AppContext& context) {
    std::vector<AnswerChoice> choices;
    for (int number = 1; number <= level_count; ++number) {
        const Level& level = level_numbered(number);
        choices.push_back({std::to_string(number),
                           std::string(level.name),
                           {},
                           level.plays_like_people() ? rated(level.rating, level.suits)
                                                     : std::string(level.suits)});
    }
    const int nearest = level_for_rating(heatmap_rating);
    const int place = nearest - (level_numbered(nearest).rating > heatmap_rating ? 1 : 0);
    choices.insert(choices.begin() + place,
                   {"h",
                    "Heatmap bot",
                    {"heatmap"},
                    rated(heatmap_rating, "looks no move ahead; its choices can be seen")});
    choices.insert(choices.begin(), {"r", "Random bot", {"random"}, "plays any legal move"});
    choices.push_back(my_strength_choice(context));
    return choices;
}

/// The default answer: the last opponent, unless that is an external program. The first one is
/// level 1 after the lessons, and else the heatmap bot.
std::string usual_answer(AppContext& context) {
    const Settings& settings = context.settings();
    if (settings.opponent == matched_opponent)
        return settings.opponent;
    const auto last = parse_player(settings.opponent);
    if (!last || last->is_person() || last->kind == PlayerKind::external)
        return is_new_to_chess(context) ? "1" : "heatmap";
    return last->kind == PlayerKind::level ? std::to_string(last->number) : to_string(*last);
}

} // namespace

std::vector<FormField::Option> bot_options(AppContext& context) {
    std::vector<FormField::Option> options;
    for (const AnswerChoice& choice : bot_choices(context)) {
        const PlayerSpec bot = *bot_answered(context, choice.key);
        const std::optional<Rating> rating = rating_of(bot);
        options.push_back({choice.key == "m" ? std::string(matched_opponent) : to_string(bot),
                           (bot.kind == PlayerKind::level ? "Level " + choice.key + ": " : "") +
                               choice.label +
                               (rating ? ", rated " + std::to_string(points_of(*rating)) : "")});
    }
    return options;
}

Expected<PlayerSpec> bot_answered(AppContext& context, const std::string& answer) {
    constexpr int surely_a_rating = 100;
    if (const auto number = parse_integer(answer))
        return parse_player((*number >= surely_a_rating ? "rated:" : "level:") + answer);
    if (const auto [word, rest] = split_first_word(answer);
        is_one_of(to_lower(word), {"about", "around", "level", "rated"}) && parse_integer(rest))
        return bot_answered(context, std::string(rest));
    if (answer == "m" || answer == matched_opponent)
        return opponent_of_my_strength(context);
    return parse_player(answer == "h" ? "heatmap" : answer == "r" ? "random" : answer);
}

void ask_for_bot(AppContext& context, const std::string& title, const BotHandler& on_bot,
                 Action on_back) {
    const auto on_answer = [&context, on_bot](const std::string& answer) -> std::optional<Error> {
        const auto player = bot_answered(context, answer);
        if (!player)
            return answer.find(':') != std::string::npos || parse_integer(answer)
                       ? player.error()
                       : Error{in_quotes(answer) +
                               " is not a bot: type a number or letter of the list, or help"};
        if (player->is_person())
            return Error{"a bot is needed here"};
        on_bot(*player);
        return std::nullopt;
    };
    context.dialog().ask(
        {.title = title,
         .prompt = "Bot, a rating, or back",
         .choices = bot_choices(context),
         .default_answer = usual_answer(context),
         .help = "The higher the number, the stronger the bot. If in doubt, begin with 1. A rating "
                 "such as 900, like:NAME, depth:N, engine and uci:COMMAND work too."},
        on_answer, std::move(on_back));
}

void remember_opponent(AppContext& context, const PlayerSpec& bot) {
    context.change_setting("opponent", bot == opponent_of_my_strength(context)
                                           ? std::string(matched_opponent)
                                           : to_string(bot));
}

} // namespace heatmate::app
