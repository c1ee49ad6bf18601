#pragma once

#include "coach/review.hpp"
#include "library/library.hpp"

#include <optional>
#include <vector>

namespace heatmate::training {

/// The coach's review of one side, in the place of all notes but the clocks.
struct SideReview {
    coach::Review review;
    PgnGame notes;
};

/// It uses the game's own `[%eval]`, if every move has one. None if it was stopped.
std::optional<SideReview> review_side(PgnGame game, Color side, Rating otherwise,
                                      coach::Effort effort, const std::stop_token& stop);

struct OwnGame {
    library::FoundGame found;
    Color side{};
    /// As `review_side` writes them, once it is reviewed.
    PgnGame notes{};
};

/// The latest first. Those that are still to be played, or have no move of mine, are left out.
std::vector<OwnGame> own_games(library::Library& games, const std::vector<std::string>& my_names);

/// Keeps each review in the cache, so that no game is reviewed twice.
class ReviewShelf {
public:
    explicit ReviewShelf(const Folders& folders)
        : folder_(folders.cache.empty() ? "" : folders.cache / "reviews") {}

    std::optional<PgnGame> notes_on(const OwnGame& game) const;
    std::optional<Error> keep(const OwnGame& game) const;

private:
    std::filesystem::path path_for(const OwnGame& game) const;

    std::filesystem::path folder_;
};

} // namespace heatmate::training
