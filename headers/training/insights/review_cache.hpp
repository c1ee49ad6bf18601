#pragma once

#include "coach/review.hpp"
#include "storage/paths.hpp"

#include <filesystem>
#include <optional>

namespace heatmate::training {

/// Keeps what the engine found in each game, so that none is searched twice. An entry is keyed by
/// all that it depends on, and holds nothing else: words, ratings and cards are made from it anew.
/// So the cache changes no result, and may be deleted at any time.
class ReviewCache {
public:
    ReviewCache(const DataPaths& folders, coach::NodeBudget effort)
        : folder_(folders.cache.empty() ? "" : folders.cache / "reviews"), effort_(effort) {}

    coach::NodeBudget effort() const { return effort_; }

    /// None unless an entry is there, and whole.
    std::optional<coach::GameReview> find(const GameLine& game,
                                          const coach::ReviewFocus& focus) const;
    std::optional<Error> keep(const coach::GameReview& review,
                              const coach::ReviewFocus& focus) const;

private:
    std::filesystem::path path_for(const GameLine& game, const coach::ReviewFocus& focus) const;

    std::filesystem::path folder_;
    coach::NodeBudget effort_;
};

} // namespace heatmate::training
