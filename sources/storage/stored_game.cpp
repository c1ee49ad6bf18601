#include "storage/stored_game.hpp"

#include "core/text.hpp"
#include "notation/pgn/game_record.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace heatmate {

namespace {

constexpr std::string_view format_version = "1";
constexpr const char* format_tag = "HeatmateFormat";
/// The milliseconds left to the side to move.
constexpr const char* clock_tag = "HeatmateClock";
/// The reason for a result that the board does not show.
constexpr const char* ending_tag = "HeatmateEnding";
constexpr const char* given_tag = "HeatmateGivenPlies";
constexpr const char* unaided_tag = "HeatmateUnaided";

std::string player_tag(Color color) {
    return "Heatmate" + name_of(color);
}

void restore_what_pgn_lacks(const PgnGame& record, Game& game) {
    const Milliseconds at_last_move = game.time_left(game.board().side_to_move());
    if (const auto left = parse_integer(tag_value(record.tags, clock_tag));
        left && game.time_control())
        game.spend(at_last_move - std::clamp(Milliseconds{*left}, Milliseconds{}, at_last_move));
    if (const auto reason = parse_termination(tag_value(record.tags, ending_tag));
        reason && record.result != GameResult::unfinished)
        game.declare({*reason, winner_of(record.result)});
}

} // namespace

std::optional<Color> human_side_in(const std::vector<PgnTag>& tags) {
    return human_side_among(
        {tag_value(tags, player_tag(Color::white)), tag_value(tags, player_tag(Color::black))});
}

std::optional<Color> human_side_among(const ByColor<std::string>& players) {
    for (const Color side : both_colors)
        if (players[side] == "human" && players[opposite(side)] != "human")
            return side;
    return std::nullopt;
}

void mark_unaided(PgnGame& record) {
    set_tag(record.tags, unaided_tag, "1");
}

PgnGame to_record(PgnGame record, const Game& game, const ByColor<std::string>& players,
                  std::size_t given_plies) {
    std::erase_if(record.tags, [](const PgnTag& tag) {
        return tag.name.starts_with("Heatmate") || tag.name == "PlyCount";
    });
    write_clocks_and_end(game, record);
    set_tag(record.tags, format_tag, std::string(format_version));
    for (const Color color : both_colors)
        set_tag(record.tags, player_tag(color), players[color]);
    if (game.time_control())
        set_tag(record.tags, clock_tag,
                std::to_string(game.time_left(game.board().side_to_move()).count()));
    if (game.ended_off_the_board())
        set_tag(record.tags, ending_tag, name_of(game.outcome()->reason));
    if (given_plies > 0)
        set_tag(record.tags, given_tag, std::to_string(given_plies));
    return record;
}

Expected<StoredGame> from_record(const PgnGame& record) {
    StoredGame stored{game_from(record), {}, record};
    if (!is_own_record(record.tags))
        return stored;
    if (const std::string version = tag_value(record.tags, format_tag); version != format_version)
        return Error{"its format is " + in_quotes(version) + ", from a later Heatmate"};
    for (const Color color : both_colors)
        stored.players[color] = tag_value(record.tags, player_tag(color));
    stored.given_plies =
        parse_in_range(tag_value(record.tags, given_tag), 0, longest_game).value_or(0);
    stored.is_unaided = tag_value(record.tags, unaided_tag) == "1";
    restore_what_pgn_lacks(record, stored.game);
    return stored;
}

bool is_own_record(const std::vector<PgnTag>& tags) {
    return !tag_value(tags, format_tag).empty();
}

} // namespace heatmate
