#include "app/dialogs/new_game.hpp"
#include "bots/levels.hpp"
#include "core/text.hpp"

#include <utility>
#include <vector>

namespace heatmate::app {

namespace {

/// In order of strength.
std::vector<Choice> bot_choices() {
    std::vector<Choice> choices;
    for (int number = 1; number <= level_count; ++number) {
        const Level& level = level_numbered(number);
        choices.push_back(
            {std::to_string(number), std::string(level.name), {}, std::string(level.suits)});
    }
    const int nearest = level_for_rating(heatmap_rating);
    const int place = nearest - (level_numbered(nearest).rating > heatmap_rating ? 1 : 0);
    choices.insert(
        choices.begin() + place,
        {"h", "Heatmap bot", {"heatmap"}, "looks no move ahead; its choices can be seen"});
    choices.insert(choices.begin(), {"r", "Random bot", {"random"}, "plays any legal move"});
    return choices;
}

/// The last opponent, as it is typed here. One that is a command is never taken by default.
std::string usual_answer(const Settings& settings) {
    const auto last = parse_player(settings.opponent);
    if (!last || last->is_person() || last->kind == PlayerKind::outside)
        return Settings().opponent;
    return last->kind == PlayerKind::level ? std::to_string(last->number) : to_string(*last);
}

} // namespace

void ask_for_bot(Context& context, const std::string& title, const BotHandler& on_bot,
                 Action on_back) {
    const auto on_answer = [on_bot](const std::string& answer) -> Complaint {
        const auto player = parse_player(parse_integer(answer) ? "level:" + answer
                                         : answer == "h"       ? "heatmap"
                                         : answer == "r"       ? "random"
                                                               : answer);
        if (!player)
            return player.error();
        if (player->is_person())
            return Error{"a bot is needed here"};
        on_bot(*player);
        return std::nullopt;
    };
    context.dialog().ask({.title = title,
                          .prompt = "Bot (also depth:N, engine, uci:COMMAND), or back",
                          .choices = bot_choices(),
                          .default_answer = usual_answer(context.settings())},
                         on_answer, std::move(on_back));
}

void remember_opponent(Context& context, const PlayerSpec& bot) {
    context.change_setting("opponent", to_string(bot));
}

} // namespace heatmate::app
