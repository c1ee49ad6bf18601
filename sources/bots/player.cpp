
#include "bots/player.hpp"

#include "core/text.hpp"

namespace heatmate {

Expected<PlayerSpec> parse_player(std::string_view text) {
    const std::string word = to_lower(trim(text));
    if (word == "human")
        return PlayerSpec{PlayerKind::human};
    if (word == "random")
        return PlayerSpec{PlayerKind::random};
    if (word == "heatmap")
        return PlayerSpec{PlayerKind::heatmap};
    return Error{in_quotes(text) + " is not a player: choose " + std::string(player_forms)};
}

std::string to_string(const PlayerSpec& player) {
    switch (player.kind) {
    case PlayerKind::human: return "human";
    case PlayerKind::random: return "random";
    case PlayerKind::heatmap: return "heatmap";
    }
    return "";
}

std::string display_name(const PlayerSpec& player) {
    return player.is_person() ? "Player" : capitalized(to_string(player)) + " bot";
}

} // namespace heatmate
