#include "training/cards/card_memory.hpp"

#include "core/enum_array.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace heatmate::training {

namespace {

constexpr double usual_difficulty = 5.1618;

/// From 0 for a good answer to 2 for a wrong one.
int shortfall_of(AnswerGrade grade) {
    return index_of(AnswerGrade::good) - index_of(grade);
}

double first_stability(AnswerGrade grade) {
    return std::array{3.7145, 1.4003, 0.4872}[shortfall_of(grade)];
}

/// Stability grows most for a card that is easy, is still young, and was nearly forgotten.
double stability_after_recall(double stability, double difficulty, double recall,
                              AnswerGrade grade) {
    const double gain = std::exp(1.6474) * (11 - difficulty) * std::pow(stability, -0.1367) *
                        std::expm1(1.0461 * (1 - recall));
    return stability * (1 + gain * (grade == AnswerGrade::hard ? 0.2272 : 1));
}

double stability_after_lapse(double stability, double difficulty, double recall) {
    return std::min(stability, 2.1072 * std::pow(difficulty, -0.0793) *
                                   (std::pow(stability + 1, 0.3246) - 1) *
                                   std::exp(1.587 * (1 - recall)));
}

/// Each answer also moves the difficulty a little towards the default (mean reversion).
double difficulty_after(double difficulty, AnswerGrade grade) {
    return std::clamp(std::lerp(difficulty + 0.8975 * shortfall_of(grade), usual_difficulty, 0.031),
                      1.0, 10.0);
}

} // namespace

CardMemory::CardMemory(AnswerGrade grade, Timestamp time)
    : stability_(first_stability(grade)),
      difficulty_(usual_difficulty + 1.2298 * shortfall_of(grade)), answered_(time), grade_(grade) {
}

void CardMemory::answer(AnswerGrade grade, Timestamp time) {
    constexpr double least_stability = 0.1;
    constexpr double most_stability = 3650;
    // FSRS counts a lapse once: while a card is being learned again that day, its memory stands.
    if (grade_ != AnswerGrade::again || time - answered_ >= std::chrono::days{1}) {
        const double recall = recall_at(time);
        stability_ =
            std::clamp(grade == AnswerGrade::again
                           ? stability_after_lapse(stability_, difficulty_, recall)
                           : stability_after_recall(stability_, difficulty_, recall, grade),
                       least_stability, most_stability);
        difficulty_ = difficulty_after(difficulty_, grade);
    }
    answered_ = time;
    grade_ = grade;
}

Timestamp CardMemory::due() const {
    // So that what was learned one evening is due the next morning.
    constexpr std::chrono::hours early{12};
    return grade_ == AnswerGrade::again ? answered_ : answered_ + interval() - early;
}

std::chrono::days CardMemory::interval() const {
    return std::chrono::days{std::max(std::lround(stability_), 1L)};
}

/// A clock that was set back counts as no time at all.
double CardMemory::recall_at(Timestamp time) const {
    const std::chrono::duration<double, std::chrono::days::period> passed = time - answered_;
    return 1 / std::sqrt(1 + 19.0 / 81 * std::max(passed.count(), 0.0) / stability_);
}

} // namespace heatmate::training
