#include "storage/player_rating.hpp"

#include "core/text.hpp"
#include "rules/outcome.hpp"

#include <array>

namespace heatmate {

namespace {

constexpr const char* rated_game_kind = "game";
constexpr const char* starting_rating_kind = "rating";

std::optional<GlickoRating> starting_rating_in(const ProgressEntry& entry) {
    // Many games elsewhere stand behind the rating, so it is not provisional.
    constexpr double deviation = 100;
    const auto points = entry.kind == starting_rating_kind && !entry.words.empty()
                            ? parse_in_range(entry.words[0], 0, most_rating_points)
                            : std::nullopt;
    return points ? std::optional(GlickoRating{static_cast<double>(*points), deviation})
                  : std::nullopt;
}

std::optional<RatedResult> result_in(const ProgressEntry& entry) {
    constexpr double deviation_of_bots = 60;
    if (entry.kind != rated_game_kind || entry.words.size() < 2)
        return std::nullopt;
    const auto opponent = parse_in_range(entry.words[0], 0, most_rating_points);
    const auto score = parse_decimal(entry.words[1]);
    if (!opponent || !score || *score < 0 || *score > 1)
        return std::nullopt;
    return RatedResult{{static_cast<double>(*opponent), deviation_of_bots}, *score};
}

} // namespace

bool counts_for(Color side, const Board& end) {
    constexpr int fewest_moves = 3;
    const int moves = (end.ply() + (side == end.side_to_move() ? 0 : 1)) / 2;
    return moves >= fewest_moves || (moves > 0 && is_checkmate(end));
}

ProgressEntry rated_game_entry(Rating opponent, double score, std::chrono::sys_seconds time) {
    return {rated_game_kind, time, {std::to_string(points_of(opponent)), with_decimals(score, 1)}};
}

ProgressEntry starting_rating_entry(Rating rating, std::chrono::sys_seconds time) {
    return {starting_rating_kind, time, {std::to_string(points_of(rating))}};
}

std::optional<GlickoRating> rating_from(std::span<const ProgressEntry> progress,
                                        std::chrono::system_clock::time_point now) {
    std::optional<GlickoRating> rating;
    std::chrono::sys_seconds last{};
    const auto rating_at = [&](std::chrono::sys_seconds time) {
        return after_idling(*rating, time - last);
    };
    for (const ProgressEntry& entry : progress) {
        if (const auto result = result_in(entry))
            rating = after_results(rating ? rating_at(entry.time) : initial_player_rating,
                                   std::array{*result});
        else if (const auto start = starting_rating_in(entry))
            rating = start;
        else
            continue;
        last = entry.time;
    }
    return rating ? std::optional(rating_at(std::chrono::floor<std::chrono::seconds>(now)))
                  : std::nullopt;
}

} // namespace heatmate
