#pragma once

#include <chrono>
#include <cstdint>

namespace heatmate::training {

using Moment = std::chrono::sys_seconds;

/// Wrong; right after a hint; right at once.
enum class Grade : std::uint8_t { again = 1, hard, good };

/// How well a card is known, by the model FSRS-4.5 with its published default parameters.
class Memory {
public:
    /// After the first answer.
    Memory(Grade grade, Moment time);

    void answer(Grade grade, Moment time);

    /// When the chance of recalling it has fallen to nine in ten. A failed one is due at once.
    Moment due() const;
    std::chrono::days interval() const;

private:
    double recall_at(Moment time) const;

    /// In days: the time in which recall falls to nine in ten.
    double stability_;
    /// From 1 to 10.
    double difficulty_;
    Moment answered_;
    Grade grade_;
};

} // namespace heatmate::training
