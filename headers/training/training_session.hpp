#pragma once

#include "training/deck.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <set>
#include <vector>

namespace heatmate::training {

/// One sitting: it chooses the exercises, and writes the answers down.
class TrainingSession {
public:
    struct Tally {
        int asked = 0;
        int solved = 0;
    };

    /// The mix ends after about so long. One kind goes on while there is more.
    static constexpr std::chrono::minutes length_of_mix{10};

    static Expected<TrainingSession> open(const ExerciseFilter& filter,
                                          const TrainingConfig& config,
                                          const library::JobControl& job_control = {});

    Deck& deck() { return deck_; }
    const Deck& deck() const { return deck_; }

    /// What is due, and then what is new. If there is neither, it practises ahead.
    std::optional<Exercise> next();
    /// From now on it asks just these, in their order.
    void follow(std::deque<Exercise> exercises) { script_ = std::move(exercises); }

    /// An exercise has one answer; but an opening has one for each of its moves.
    void answer(const Exercise& exercise, const Card& card, Grade grade);
    void count(const Exercise& exercise, Grade grade);

    const Tally& tally_of(CardKind kind) const { return tallies_[kind]; }
    /// As it was when the sitting began.
    const GlickoRating& first_puzzle_rating() const { return first_puzzle_rating_; }

private:
    explicit TrainingSession(Deck deck);

    std::optional<Exercise> choose();
    std::optional<Exercise> first_of(const std::vector<Card>& cards);
    std::optional<Exercise> something_new(CardKind kind);
    std::optional<Exercise> something_ahead(CardKind kind);
    std::optional<Exercise> second_chance();

    Deck deck_;
    std::optional<std::deque<Exercise>> script_;
    /// The kinds of the new exercises that the mix still has room for.
    std::deque<CardKind> agenda_;
    std::set<Card> asked_;
    std::deque<Card> failed_;
    std::chrono::seconds spent_{};
    bool is_ahead_ = false;
    bool has_had_new_lesson_ = false;
    EnumArray<CardKind, Tally, all_card_kinds.size()> tallies_{};
    GlickoRating first_puzzle_rating_;
};

} // namespace heatmate::training
