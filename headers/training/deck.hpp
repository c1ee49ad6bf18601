#pragma once

#include "library/index/indexer.hpp"
#include "training/exercise_filter.hpp"
#include "training/exercises/exercise.hpp"
#include "training/openings/line_choice.hpp"
#include "training/openings/repertoire.hpp"
#include "training/puzzles/puzzles.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace heatmate::training {

/// The spaced-repetition cards and puzzles that match an exercise filter, together with the user's
/// training log.
class Deck {
public:
    /// Opens the deck for a filter. Fails if the file that the filter names cannot be read. A file
    /// remembered from earlier that cannot be read only gives a warning.
    static Expected<Deck> open(const ExerciseFilter& filter, const TrainingConfig& config);
    static Expected<Deck> open(const ExerciseFilter& filter, const TrainingConfig& config,
                               TrainingLog training_log);
    /// Opens the puzzle files. This is separate from `open`, since indexing a large file takes a
    /// while the first time.
    std::optional<Error> open_puzzles(const JobControl& job_control);

    /// Works out how likely each opening line is, so that the likeliest are learned first.
    void weigh_openings(const std::stop_token& stop);
    /// Makes the repertoire moves due that the user forgot in recent games, and returns their
    /// number.
    int fail_forgotten_moves(const std::stop_token& stop);

    const ExerciseFilter& filter() const { return filter_; }
    TrainingLog& training_log() { return training_log_; }
    const TrainingLog& training_log() const { return training_log_; }
    const Repertoire& repertoire(Color side) const { return *repertoires_[side]; }

    /// The cards of one kind, in the order in which they are learned. A puzzle has a card only if
    /// it was failed or needed a hint.
    std::vector<Card> cards_of(CardKind kind) const;
    /// The cards of all kinds that are due for review at `time`, the longest overdue first.
    std::vector<Card> due_at(Timestamp time) const;
    /// Builds the exercise for a card. Returns nothing if the card's position in the training log
    /// is corrupt.
    std::optional<Exercise> exercise_for(const Card& card) const;
    /// Picks a puzzle near the user's rating, half of the time on a theme of a recent mistake. A
    /// puzzle seen before is picked only if there is no other.
    std::optional<Exercise> new_puzzle(const std::set<Card>& barred);

    /// Picks the puzzle that follows so many in a streak.
    std::optional<Exercise> streak_puzzle(int solved, const std::set<Card>& barred);
    /// An ending as it is asked: the first time as it is written, and after that in a random form.
    Exercise posed(Exercise exercise);

    bool is_streak() const { return is_streak_; }
    void warn(const std::optional<Error>& error) const;
    /// Returns the warnings collected since the last call, and clears them.
    std::vector<std::string> take_warnings();

private:
    Deck(ExerciseFilter filter, const TrainingConfig& config, TrainingLog training_log);

    std::optional<Error> open_repertoires();
    std::optional<Error> read_repertoire(const TrainingSourceFile& file);
    std::vector<TrainingSourceFile> files_of(CardKind kind) const;
    PuzzleCollection::WarningSink warning_sink() const;
    Error with_causes(const Error& failure);
    bool wants(CardKind kind) const;
    bool fits(const TrainingProblem& problem) const;
    std::vector<Card> opening_cards() const;
    std::vector<Card> chapter_cards(CardKind kind) const;
    std::vector<Card> kept_cards_of(CardKind kind) const;
    std::optional<TrainingProblem> draw(Rating rating, const std::string& theme,
                                        const std::function<bool(const Card&)>& is_barred);
    std::string weak_theme();

    ExerciseFilter filter_;
    bool is_streak_ = false;
    TrainingConfig config_;
    TrainingLog training_log_;
    Random random_;
    ByColor<std::shared_ptr<Repertoire>> repertoires_;
    ByColor<NodeChances> chances_;
    std::deque<PuzzleCollection> puzzles_;
    /// The warnings not yet shown. The list is shared, since the puzzle collections add to it.
    std::shared_ptr<std::vector<std::string>> warnings_ =
        std::make_shared<std::vector<std::string>>();
};

/// The theme that a word names, ignoring case, punctuation and a plural ending.
std::optional<coach::Theme> theme_named(std::string_view word);

} // namespace heatmate::training
