#include "app/commands/shared_commands.hpp"
#include "app/shared/my_rating.hpp"
#include "bots/heatmap/heatmap_bot.hpp"
#include "bots/levels.hpp"
#include "core/text.hpp"
#include "engine/human_model.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::app {

namespace {

HeatmapOverlay::HeatLevel warmth_of(int behind_best) {
    using enum HeatmapOverlay::HeatLevel;
    if (behind_best <= static_cast<int>(HeatmapBot::margin))
        return hot;
    return behind_best <= 40 ? warm : behind_best <= 100 ? mild : cold;
}

std::string terms_text(const MoveTerms& terms) {
    std::vector<std::string> parts;
    for (const MoveTerm term : all_move_terms)
        if (terms[term] != 0)
            parts.push_back(name_of(term) + " " + std::to_string(terms[term]));
    return (parts.empty() ? "" : ": ") + join(parts, ", ");
}

int percent_of(double chance) {
    return static_cast<int>(std::lround(100 * chance));
}

HeatmapOverlay::HeatLevel warmth_of_share(int percent) {
    using enum HeatmapOverlay::HeatLevel;
    return percent >= 30 ? hot : percent >= 12 ? warm : percent >= 4 ? mild : cold;
}

HeatmapOverlay heatmap_of(std::span<const engine::LikelyMove> likely, const Board& board,
                          Rating rating) {
    const std::string rated = "rated " + std::to_string(points_of(rating));
    HeatmapOverlay heatmap{.title = "Players " + rated + " play:",
                           .legend = "Of 100 players " + rated + ", so many move to that square."};
    BySquare<double> chances{};
    for (const auto& [move, chance] : likely)
        chances[board.destination_of(move)] += chance;
    for (const Square square : all_squares)
        if (const int percent = percent_of(chances[square]); percent > 0)
            heatmap.spots[square] = {percent, warmth_of_share(percent)};
    return heatmap;
}

Expected<Rating> rating_asked(AppContext& context, std::string_view argument) {
    if (argument.empty())
        return my_rating_or_average(context);
    if (const auto points =
            parse_in_range(argument, points_of(weakest_level), points_of(full_strength)))
        return Rating{*points};
    return Error{in_quotes(argument) + " is not a rating from " +
                 std::to_string(points_of(weakest_level)) + " to " +
                 std::to_string(points_of(full_strength)) + ". Try: people 1200"};
}

} // namespace

void show_heatmap(GameView& view, std::string_view /*unused*/) {
    if (!view.has_move())
        return view.context.say("The game is over.");
    const HeatmapView seen = heatmap_view(view.board());
    HeatmapOverlay heatmap{
        .title = "The heatmap bot's top three:",
        .legend = "A number is the score of the best move to that square; 100 is a pawn. "
                  "The bot picks among its top three, if within 15 of the best."};
    for (const Square square : all_squares)
        if (const auto score = seen.best_score_on[square])
            heatmap.spots[square] = {*score,
                                     warmth_of(total_of(seen.candidates.front().terms) - *score)};
    std::vector<std::string> written;
    std::vector<std::string> spoken;
    for (const auto& [san, terms] : seen.candidates) {
        written.push_back(san + " " + std::to_string(total_of(terms)));
        spoken.push_back(san_in_words(san) + ", scoring " + std::to_string(total_of(terms)));
        heatmap.candidates.push_back(written.back() + terms_text(terms));
    }
    view.show({.heatmap = heatmap});
    view.context.narrate({"Candidates: " + join(written, ", "),
                          "The heatmap bot's top moves are " + join(spoken, "; ")});
}

void show_human_moves(GameView& view, std::string_view argument) {
    constexpr std::size_t most_listed = 5;
    const auto rating = rating_asked(view.context, argument);
    if (!rating)
        return view.context.complain(rating.error());
    if (!view.has_move())
        return view.context.say("The game is over.");
    const auto likely = engine::HumanModel(view.cursor.played()).at(*rating);
    HeatmapOverlay heatmap = heatmap_of(likely, view.board(), *rating);
    std::vector<std::string> written;
    std::vector<std::string> spoken;
    for (const auto& [move, chance] : likely) {
        if (written.size() == most_listed || percent_of(chance) == 0)
            break;
        const std::string san = to_san(view.board(), move);
        const std::string percent = std::to_string(percent_of(chance));
        written.push_back(san + " " + percent);
        spoken.push_back(san_in_words(san) + ", " + percent + " per cent");
        heatmap.candidates.push_back(written.back() + "%");
    }
    view.show({.heatmap = heatmap});
    view.context.narrate(
        {"Likely: " + join(written, ", "), heatmap.title + " " + join(spoken, "; ")});
}

} // namespace heatmate::app
