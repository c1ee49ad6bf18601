#pragma once

#include <chrono>
#include <cstdint>

namespace heatmate::training {

using Timestamp = std::chrono::sys_seconds;

/// Wrong; right after a hint; right at once.
enum class Grade : std::uint8_t { again = 1, hard, good };

/// How well a card is known, by the model FSRS-4.5 with its published default parameters.
class CardMemory {
public:
    /// After the first answer.
    CardMemory(Grade grade, Timestamp time);

    void answer(Grade grade, Timestamp time);

    /// When the chance of recalling it has fallen to nine in ten. A failed one is due at once.
    Timestamp due() const;
    std::chrono::days interval() const;

private:
    double recall_at(Timestamp time) const;

    /// In days: the time in which recall falls to nine in ten.
    double stability_;
    /// From 1 to 10.
    double difficulty_;
    Timestamp answered_;
    Grade grade_;
};

} // namespace heatmate::training
