#include "rules/clock.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

constexpr Milliseconds longest_time = 100h;

std::optional<Milliseconds> parse_duration(std::string_view text, Milliseconds unit) {
    const std::size_t number_end = std::min(text.find_first_not_of("0123456789.,"), text.size());
    const std::string_view suffix = text.substr(number_end);
    if (suffix == "ms")
        unit = 1ms;
    else if (is_one_of(suffix, {"s", "sec"}))
        unit = 1s;
    else if (is_one_of(suffix, {"m", "min"}))
        unit = 1min;
    else if (suffix == "h")
        unit = 1h;
    else if (!suffix.empty())
        return std::nullopt;
    const auto amount = parse_decimal(text.substr(0, number_end));
    if (!amount || *amount * in_seconds(unit) > in_seconds(longest_time))
        return std::nullopt;
    return from_seconds(*amount * in_seconds(unit));
}

} // namespace

Expected<TimeControl> parse_time_control(std::string_view text) {
    const auto parts = split(replace_all(replace_all(to_lower(text), " ", ""), "|", "+"), '+');
    const auto base = parse_duration(parts.front(), 1min);
    const auto increment = parts.size() == 1 ? 0ms : parse_duration(parts.back(), 1s);
    if (parts.size() > 2 || !base || !increment || *base <= 0ms)
        return Error{in_quotes(text) + " is not a clock: write minutes + seconds, such as 5+3, 10 "
                                       "or 30s+0.5 (above zero, and up to 100 hours)"};
    return TimeControl{*base, *increment};
}

std::string seconds_text(Milliseconds time) {
    std::string text = with_decimals(in_seconds(time), 3);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
    return text;
}

std::string to_string(const TimeControl& control) {
    const std::string base = control.base % 1min == 0ms ? std::to_string(control.base / 1min)
                                                        : seconds_text(control.base) + "s";
    return base + "+" + seconds_text(control.increment);
}

std::string clock_face(Milliseconds time) {
    time = std::max(time, 0ms);
    const std::string seconds = ":" + two_digits(time % 1min / 1s);
    if (time >= 1h)
        return std::to_string(time / 1h) + ":" + two_digits(time % 1h / 1min) + seconds;
    return std::to_string(time / 1min) + seconds +
           (time < 10s ? "." + std::to_string(time % 1s / 100ms) : "");
}

} // namespace heatmate
