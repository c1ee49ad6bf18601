
#include "ui/menu/opponents.hpp"

#include <optional>
#include <utility>

namespace heatmate::ui {

void ask_for_bot(Context& context, const std::string& title, const BotHandler& on_bot,
                 Action on_back) {
    const auto on_answer = [on_bot](const std::string& answer) -> Complaint {
        const auto player = parse_player(answer);
        if (!player)
            return player.error();
        if (player->is_person())
            return Error{"a bot is needed here"};
        on_bot(*player);
        return std::nullopt;
    };
    context.ask({.title = title,
                 .prompt = "Bot, or back",
                 .choices = {{"random", "Random bot\tplays any legal move", {"r"}},
                             {"heatmap", "Heatmap bot\tlooks no move ahead", {"h"}}},
                 .default_answer = context.settings().opponent},
                on_answer, std::move(on_back));
}

void remember_opponent(Context& context, const PlayerSpec& bot) {
    context.change_setting("opponent", to_string(bot));
}

} // namespace heatmate::ui
