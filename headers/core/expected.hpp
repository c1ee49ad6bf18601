#pragma once

#include <optional>
#include <string>
#include <utility>

namespace heatmate {

/// An error, with a message that is worded for the user.
struct Error {
    std::string message;
};

/// A value, or the error that explains why there is none, like C++23's `std::expected`.
template <typename Value, typename Failure = Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : value_(std::in_place, std::move(value)) {}
    Expected(Failure failure) : failure_(std::move(failure)) {}

    explicit operator bool() const { return value_.has_value(); }
    Value& operator*() & { return value_.value(); }
    Value&& operator*() && { return std::move(value_).value(); }
    const Value& operator*() const& { return value_.value(); }
    Value* operator->() { return &value_.value(); }
    const Value* operator->() const { return &value_.value(); }
    const Failure& error() const { return failure_.value(); }

private:
    // Exactly one of the two is set. A `std::variant` would say so, but is slow to compile.
    std::optional<Value> value_;
    std::optional<Failure> failure_;
};

} // namespace heatmate
