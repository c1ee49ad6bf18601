#pragma once

#include <string>
#include <utility>
#include <variant>

namespace heatmate {

/// An error, with a message that is worded for the user.
struct Error {
    std::string message;
};

/// A value, or the error that explains why there is none, like C++23's `std::expected`.
template <typename Value, typename Failure = Error>
class [[nodiscard]] Expected {
public:
    Expected(Value value) : content_(std::move(value)) {}
    Expected(Failure failure) : content_(std::move(failure)) {}

    explicit operator bool() const { return content_.index() == 0; }
    Value& operator*() & { return std::get<0>(content_); }
    Value&& operator*() && { return std::get<0>(std::move(content_)); }
    const Value& operator*() const& { return std::get<0>(content_); }
    Value* operator->() { return &std::get<0>(content_); }
    const Value* operator->() const { return &std::get<0>(content_); }
    const Failure& error() const { return std::get<1>(content_); }

private:
    std::variant<Value, Failure> content_;
};

} // namespace heatmate
