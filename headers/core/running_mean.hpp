#pragma once

#include <algorithm>

namespace heatmate {

/// The arithmetic mean of values that are added one at a time.
class RunningMean {
public:
    void add(double value) {
        sum_ += value;
        squares_ += value * value;
        ++count_;
    }
    int count() const { return count_; }
    double value() const { return count_ == 0 ? 0 : sum_ / count_; }
    /// The square of the mean's standard error. It needs two values.
    double variance() const {
        return std::max(squares_ / count_ - value() * value(), 0.0) / (count_ - 1);
    }

private:
    double sum_ = 0;
    double squares_ = 0;
    int count_ = 0;
};

} // namespace heatmate
