#include "bots/player.hpp"

#include "bots/external/engine_command.hpp"
#include "bots/levels.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <cstddef>

namespace heatmate {

namespace {

constexpr EnumArray<PlayerKind, std::string_view, 9> player_words{
    "human", "random", "heatmap", "level", "depth", "engine", "uci", "rated", "like"};

Expected<PlayerSpec> numbered_player(PlayerKind kind, std::string_view number) {
    const bool is_rated = kind == PlayerKind::rated;
    const int lowest = is_rated ? points_of(weakest_bot) : 1;
    const int highest = is_rated                    ? points_of(strongest_bot)
                        : kind == PlayerKind::level ? level_count
                                                    : engine::deepest_search;
    if (const auto value = parse_in_range(number, lowest, highest))
        return PlayerSpec{kind, *value};
    return Error{"a " + std::string(is_rated ? "rating" : player_words[kind]) +
                 " is a number from " + std::to_string(lowest) + " to " + std::to_string(highest) +
                 ", not " + in_quotes(number)};
}

} // namespace

Expected<PlayerSpec> parse_player(std::string_view text) {
    text = trim(text);
    const std::size_t word_end = std::min(text.find_first_of(": 0123456789"), text.size());
    const auto* const word =
        std::ranges::find(player_words.values, to_lower(text.substr(0, word_end)));
    std::string_view rest = trim(text.substr(word_end));
    rest = trim(rest.substr(rest.starts_with(':') ? 1 : 0));
    const auto kind = static_cast<PlayerKind>(word - player_words.begin());
    if (kind == PlayerKind::level || kind == PlayerKind::depth || kind == PlayerKind::rated)
        return numbered_player(kind, rest);
    if (kind == PlayerKind::external) {
        if (const auto command = parse_engine_command(rest); !command)
            return command.error();
        return PlayerSpec{.kind = kind, .command = std::string(rest)};
    }
    if (kind == PlayerKind::imitation) {
        if (rest.empty() || printable(rest) != rest)
            return Error{"like: needs the name of a player in the library"};
        return PlayerSpec{.kind = kind, .command = std::string(rest)};
    }
    if (word == player_words.end() || !rest.empty())
        return Error{in_quotes(text) + " is not a player: choose " + std::string(player_forms)};
    return PlayerSpec{kind};
}

std::string to_string(const PlayerSpec& player) {
    return std::string(player_words[player.kind]) +
           (player.number > 0 ? ":" + std::to_string(player.number) : "") +
           (player.command.empty() ? "" : ":" + player.command);
}

std::string display_name(const PlayerSpec& player) {
    switch (player.kind) {
    case PlayerKind::human: return "Player";
    case PlayerKind::level:
        return std::string(level_numbered(player.number).name) + " (level " +
               std::to_string(player.number) + ")";
    case PlayerKind::rated: return "Bot rated " + std::to_string(player.number);
    case PlayerKind::depth: return "Heatmate (depth " + std::to_string(player.number) + ")";
    case PlayerKind::engine: return "Heatmate";
    case PlayerKind::external: return parse_engine_command(player.command)->name();
    case PlayerKind::imitation: return "Bot like " + player.command;
    default: return capitalized(to_string(player)) + " bot";
    }
}

std::optional<Rating> rating_of(const PlayerSpec& player) {
    if (player.kind == PlayerKind::level && player.number < level_count)
        return Rating{level_numbered(player.number).rating};
    if (player.kind == PlayerKind::rated)
        return Rating{player.number};
    if (player.kind == PlayerKind::heatmap)
        return Rating{heatmap_rating};
    return std::nullopt;
}

bool plays_like_people(const PlayerSpec& player) {
    return player.kind == PlayerKind::imitation ||
           (rating_of(player) && player.kind != PlayerKind::heatmap);
}

} // namespace heatmate
