#pragma once

#include "library/index/indexer.hpp"
#include "training/exercise_filter.hpp"
#include "training/exercises/exercise.hpp"
#include "training/openings/repertoire.hpp"
#include "training/puzzles/puzzles.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace heatmate::training {

/// All that there is to practise for a wish, and what the journal says of it.
class Deck {
public:
    /// It fails for the wish's own file. A remembered one that cannot be read is a complaint.
    static Expected<Deck> open(const ExerciseFilter& filter, const TrainingConfig& config);
    static Expected<Deck> open(const ExerciseFilter& filter, const TrainingConfig& config,
                               TrainingLog training_log);
    /// Apart, since a large file takes a while the first time.
    std::optional<Error> open_puzzles(const library::JobControl& job_control);

    const ExerciseFilter& filter() const { return filter_; }
    TrainingLog& training_log() { return training_log_; }
    const TrainingLog& training_log() const { return training_log_; }
    const Repertoire& repertoire(Color side) const { return *repertoires_[side]; }

    /// In the order in which they are learned. Of the puzzles, only those that came back.
    std::vector<Card> cards_of(CardKind kind) const;
    /// Of all kinds, the longest overdue first.
    std::vector<Card> due_at(Timestamp time) const;
    /// None if the log's copy of it is damaged.
    std::optional<Exercise> exercise_for(const Card& card) const;
    /// Near my rating, and half of the time on a theme that I went wrong in lately. One that I have
    /// seen comes only if there is no other.
    std::optional<Exercise> new_puzzle(const std::set<Card>& barred);

    void complain(const std::optional<Error>& error) const;
    /// What has gone wrong since the last time, each once.
    std::vector<std::string> take_complaints();

private:
    Deck(ExerciseFilter filter, const TrainingConfig& config, TrainingLog training_log);

    std::optional<Error> open_repertoires();
    std::vector<TrainingFile> files_of(CardKind kind) const;
    Puzzles::WarningSink teller() const;
    Error with_causes(const Error& failure);
    bool wants(CardKind kind) const;
    bool fits(const Problem& problem) const;
    std::string weak_theme();

    ExerciseFilter filter_;
    TrainingConfig config_;
    TrainingLog training_log_;
    Random random_;
    ByColor<std::shared_ptr<Repertoire>> repertoires_;
    std::deque<Puzzles> puzzles_;
    /// Shared, since the puzzle files add to it.
    std::shared_ptr<std::vector<std::string>> complaints_ =
        std::make_shared<std::vector<std::string>>();
};

/// The coach's theme that a word names, however it is spelt.
std::optional<coach::Theme> theme_named(std::string_view word);

} // namespace heatmate::training
