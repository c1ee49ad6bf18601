#pragma once

#include "training/deck.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <set>
#include <vector>

namespace heatmate::training {

/// One training session. It chooses the exercises, and records the answers in the training log.
class TrainingSession {
public:
    /// How many exercises were asked in a session, and how many of them were solved.
    struct ExercisesSolved {
        int asked = 0;
        int solved = 0;
    };

    /// The approximate length of a mixed training session. A session of one kind goes on until its
    /// exercises run out.
    static constexpr std::chrono::minutes length_of_mix{10};

    static Expected<TrainingSession> open(const ExerciseFilter& filter,
                                          const TrainingConfig& config,
                                          const JobControl& job_control = {});

    Deck& deck() { return deck_; }
    const Deck& deck() const { return deck_; }

    /// The next exercise: due cards first, then new ones. If there are neither, cards are reviewed
    /// before they are due.
    std::optional<Exercise> next();
    /// Makes the session ask only the given exercises, in their order.
    void follow(std::deque<Exercise> exercises) { script_ = std::move(exercises); }

    /// Records the grade of an answer to a card. An opening exercise has one answer for each of the
    /// user's moves, and any other exercise has just one.
    void answer(const Exercise& exercise, const Card& card, AnswerGrade grade);
    void count(const Exercise& exercise, AnswerGrade grade);

    const ExercisesSolved& solve_count_of(CardKind kind) const { return solve_counts_[kind]; }
    /// How many exercises have been posed, the current one included.
    int place() const { return posed_; }
    /// The time that a mixed session will still take, counting the current exercise as done.
    std::optional<std::chrono::minutes> time_left() const;
    /// How many puzzles of a streak have been solved at the first try.
    int streak() const { return streak_; }
    /// The user's puzzle rating at the start of the session.
    const GlickoRating& first_puzzle_rating() const { return first_puzzle_rating_; }

private:
    explicit TrainingSession(Deck deck);

    std::optional<Exercise> choose();
    std::optional<Exercise> first_of(const std::vector<Card>& cards);
    std::optional<Exercise> new_exercise(CardKind kind);
    std::optional<Exercise> early_exercise(CardKind kind);
    std::optional<Exercise> repeat_failed();

    Deck deck_;
    std::optional<std::deque<Exercise>> script_;
    /// The kinds of the new exercises that a mixed session has yet to ask, in order.
    std::deque<CardKind> agenda_;
    std::set<Card> asked_;
    std::deque<Card> failed_;
    std::chrono::seconds spent_{};
    int posed_ = 0;
    int streak_ = 0;
    bool is_ahead_ = false;
    bool has_had_new_lesson_ = false;
    EnumArray<CardKind, ExercisesSolved, all_card_kinds.size()> solve_counts_{};
    GlickoRating first_puzzle_rating_;
};

} // namespace heatmate::training
