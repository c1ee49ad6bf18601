#pragma once

#include "library/library.hpp"
#include "training/insights/review_cache.hpp"
#include "training/insights/summary_cache.hpp"

namespace heatmate::training {

/// Whose games an archive holds, and how they are reviewed.
struct ArchiveConfig {
    /// A guest is someone whose imported games the user looks at, with `--as`.
    enum class Player : std::uint8_t { user, guest };

    DataPaths folders{};
    std::vector<std::string> names{};
    Player player = Player::user;
    /// The coach's usual budget. An archive is reviewed with no more than `NodeBudget::survey`.
    coach::NodeBudget effort = coach::NodeBudget::study;
    /// The player's rating in the games that do not give one.
    Rating rating = average_rating;
};

/// One of the player's games in the library.
struct ArchivedGame {
    library::FoundGame found;
    Color side{};
    Rating rating{};
    /// Empty until the game is reviewed.
    std::optional<GameSummary> summary{};
};

/// Some games of an archive, latest first.
using GameSelection = std::vector<const ArchivedGame*>;

struct ReviewedGame {
    PgnGame record;
    coach::GameReview review;
};

/// The cache that holds an archive's reviews, given the coach's usual budget.
ReviewCache archive_cache(const DataPaths& folders, coach::NodeBudget effort);
/// How an archive's game is reviewed: for one side's mistakes, and by the game's own `[%eval]`
/// scores if every move has one.
coach::MovesToReview focus_on(const PgnGame& game, Color side);

/// Reads a game of an archive with its review, which is made now unless it is in the cache.
Expected<ReviewedGame> reviewed(const ArchivedGame& game, const ArchiveConfig& config,
                                const std::stop_token& stop = {});

/// All of a player's games, latest first, with the summaries of those that have been reviewed.
/// Games that can still be continued, or are too short to count, are left out.
class Archive {
public:
    Archive(ArchiveConfig config, const std::stop_token& stop);

    const ArchiveConfig& config() const { return config_; }
    GameSelection games() const;

    /// Reviews those of some games that have no summary yet, until it is stopped. It goes on after
    /// an error, and returns the first.
    std::optional<Error> review(const GameSelection& games, const JobControl& job_control);

private:
    SummaryCache::Key key_of(const ArchivedGame& game) const;

    ArchiveConfig config_;
    SummaryCache summaries_;
    std::vector<ArchivedGame> games_;
};

std::ptrdiff_t count_unreviewed(const GameSelection& games);

} // namespace heatmate::training
