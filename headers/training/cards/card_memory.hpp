#pragma once

#include <chrono>
#include <cstdint>

namespace heatmate::training {

using Timestamp = std::chrono::sys_seconds;

/// The grade of an answer: `again` if wrong, `hard` if right after a hint, `good` if right at once.
enum class AnswerGrade : std::uint8_t { again = 1, hard, good };

/// How well the user remembers a card, by the spaced-repetition model FSRS-4.5 with its published
/// default parameters.
class CardMemory {
public:
    /// Creates a card's memory state from its first answer.
    CardMemory(AnswerGrade grade, Timestamp time);

    void answer(AnswerGrade grade, Timestamp time);

    /// When the card is due for review: once the chance of recalling it has fallen to 90%. A failed
    /// card is due at once.
    Timestamp due() const;
    std::chrono::days interval() const;
    Timestamp answered() const { return answered_; }
    bool is_known() const { return grade_ != AnswerGrade::again; }

private:
    double recall_at(Timestamp time) const;

    /// The FSRS stability: the number of days in which the chance of recall falls to 90%.
    double stability_;
    /// The FSRS difficulty of the card, from 1 to 10.
    double difficulty_;
    Timestamp answered_;
    AnswerGrade grade_;
};

} // namespace heatmate::training
