#pragma once

#include "coach/review.hpp"
#include "library/game_list.hpp"
#include "storage/paths.hpp"

#include <filesystem>
#include <optional>

namespace heatmate::training {

/// To be raised whenever the search, the coach or a game's summary would find something else in the
/// same game.
inline constexpr std::string_view review_version = HEATMATE_VERSION " 9";

/// A hash of what a review depends on besides its game: `review_version` and the tablebases in use.
std::uint64_t review_conditions();

/// A disk cache of the built-in engine's results for reviewed games, so that no game is searched
/// twice. An entry is keyed by all its inputs and holds only search results: text, ratings and
/// cards are derived anew. So the cache changes no result, and may be deleted at any time.
class ReviewCache {
public:
    ReviewCache(const DataPaths& folders, coach::NodeBudget effort)
        : folder_(folders.cache.empty() ? "" : folders.cache / "reviews"), effort_(effort) {}

    /// The cached review of a game, as `coach::review_by` gave it. Returns nothing if the entry is
    /// missing or corrupt. An empty `focus` stands for a review of the whole game.
    std::optional<coach::GameReview> find(const GameLine& game,
                                          const coach::MovesToReview& focus) const;
    std::optional<Error> keep(const coach::GameReview& review,
                              const coach::MovesToReview& focus) const;
    /// The cached review, or else a new one, which is kept. Returns nothing if it was stopped.
    std::optional<coach::GameReview> review(const GameLine& game, const coach::MovesToReview& focus,
                                            const JobControl& job_control) const;
    /// The same for one move, by itself. Transpositions share its entry.
    std::optional<coach::GameReview> review_move(const GameLine& before, Move move,
                                                 const std::stop_token& stop) const;
    /// The accuracies from all reviews that were kept, at any effort. A one-sided review gives only
    /// that side's, and never replaces the figure from a review of the whole game. It reads every
    /// entry, so call it off the drawing thread.
    library::Accuracies accuracies() const;

private:
    std::filesystem::path path_for(const GameLine& game, const coach::MovesToReview& focus) const;

    std::filesystem::path folder_;
    coach::NodeBudget effort_;
};

} // namespace heatmate::training
