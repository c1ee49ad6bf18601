#pragma once

#include "library/player_profile.hpp"
#include "notation/pgn/cursor.hpp"
#include "training/deck.hpp"
#include "training/openings/coverage.hpp"
#include "training/workshop/builder.hpp"

namespace heatmate::training {

/// Which repertoire is worked on, and against whom.
struct WorkshopSubject {
    Color side{};
    /// The name of a player in the library. Without one, the opponents are people of the user's
    /// rating.
    std::string opponent{};

    bool operator==(const WorkshopSubject&) const = default;
};

/// A place in a repertoire's file, to be opened for editing.
struct ChapterToEdit {
    GameSource source;
    /// The chapter. One that is not in the file yet has no fingerprint.
    GamePickedFromFile picked;
    TreePath place{};
    /// The moves from there to the position that was asked for, which the chapter does not have.
    MoveList new_moves{};
};

/// One colour's repertoire, from all files that are practised, with the library and the forecast
/// that are needed to work on it. Its functions take a while, and only one thread may call them.
class Workshop {
public:
    static Expected<Workshop> open(const WorkshopSubject& subject, const TrainingConfig& config,
                                   const std::stop_token& stop);

    const Repertoire& repertoire() const { return deck_.repertoire(side_); }
    const Coverage& coverage() const { return coverage_; }
    const std::optional<library::PlayerProfile>& opponent() const { return opponent_; }
    Deck& deck() { return deck_; }
    library::Library& library() { return *library_; }
    ReplyForecast& forecast() { return forecast_; }
    const TrainingConfig& config() const { return config_; }
    library::Query my_games() const { return {.mine = {{config_.my_names, side_}}}; }

    /// Reads the repertoire's files again, and works out the coverage.
    std::optional<Error> reload();
    /// The chapter that has the most of a line. A new first move of the opponent's gets a new one,
    /// and so does a line of a Lichess study.
    Expected<ChapterToEdit> chapter_for(const GameLine& line) const;
    /// Adds what the user plays to the repertoire, in the file that Heatmate keeps for this colour.
    Expected<BuiltRepertoire> build(OpeningJudge& judge);

private:
    Workshop(Color side, TrainingConfig config, Deck deck,
             std::shared_ptr<library::Library> library,
             std::optional<library::PlayerProfile> opponent);

    std::filesystem::path own_file() const;
    GameSource source_of(const std::filesystem::path& file) const;
    bool is_followed(const std::filesystem::path& file) const {
        return file.parent_path() == config_.folders.followed_studies();
    }
    /// The chapter that is named for a line's first moves, in a file that may be edited. It may be
    /// new.
    ChapterToEdit own_chapter_for(const GameLine& line) const;
    std::optional<Error> merge_into_own_file(const PgnGame& chapter) const;

    Color side_;
    TrainingConfig config_;
    Deck deck_;
    std::shared_ptr<library::Library> library_;
    std::optional<library::PlayerProfile> opponent_;
    ReplyForecast forecast_;
    Coverage coverage_;
};

/// Has training remember a file as the repertoire of a side, unless it remembers the file already.
std::optional<Error> remember_repertoire(const std::filesystem::path& file, Color side,
                                         const TrainingConfig& config);

} // namespace heatmate::training
