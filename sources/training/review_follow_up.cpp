#include "training/review_follow_up.hpp"

#include "core/text.hpp"
#include "library/found_game.hpp"
#include "storage/stored_game.hpp"
#include "training/deck.hpp"
#include "training/exercises/mistakes.hpp"
#include "training/openings/departures.hpp"

#include <algorithm>

namespace heatmate::training {

std::optional<Color> my_side_in(const std::vector<PgnTag>& tags,
                                const std::vector<std::string>& my_names) {
    for (const Color side : both_colors)
        if (human_side_in(tags) == side ||
            library::is_among(tag_value(tags, name_of(side)), my_names))
            return side;
    return std::nullopt;
}

Expected<int> keep_mistakes(TrainingLog& training_log, const coach::GameReview& review,
                            Color side) {
    const std::size_t before = training_log.kept_cards().size();
    std::vector<TrainingProblem> problems = mistakes_to_learn(review, side);
    // The card stored last is asked first.
    std::ranges::reverse(problems);
    for (const TrainingProblem& problem : problems)
        if (const auto error = training_log.keep(problem))
            return *error;
    return static_cast<int>(training_log.kept_cards().size() - before);
}

TrainingAddedByReview follow_up_review(const coach::GameReview& review, std::optional<Color> side,
                                       const TrainingConfig& config) {
    auto deck = Deck::open({CardKind::opening}, config);
    if (!deck)
        return {.failure = deck.error()};
    TrainingAddedByReview follow_up;
    for (const Color color : both_colors)
        if (const Text departure = departure_text(deck->repertoire(color), review.game);
            !departure.empty() && side.value_or(color) == color)
            follow_up.sentences.push_back((side ? "" : "As " + name_of(color) + ": ") + departure);
    if (!side || config.folders.progress().empty())
        return follow_up;
    if (const auto kept = keep_mistakes(deck->training_log(), review, *side); !kept)
        follow_up.failure = kept.error();
    else if (*kept > 0)
        follow_up.sentences.emplace_back("Train, on the menu, now has " +
                                         counted(*kept, "position") + " from this game.");
    return follow_up;
}

} // namespace heatmate::training
