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
constexpr std::size_t most_stages = 8;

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

/// "40/90+30".
std::optional<TimeControl> parse_stage(std::string_view text, Milliseconds unit) {
    constexpr int most_moves = 1000;
    const std::size_t slash = text.find('/');
    const auto moves =
        slash == std::string_view::npos ? 0 : parse_in_range(text.substr(0, slash), 1, most_moves);
    const auto parts = split(text.substr(slash + 1), '+');
    const auto base = parse_duration(parts.front(), unit);
    const auto increment = parts.size() == 1 ? 0ms : parse_duration(parts.back(), 1s);
    if (parts.size() > 2 || !moves || !base || !increment || *base + *increment <= 0ms)
        return std::nullopt;
    return TimeControl{*base, *increment, *moves};
}

std::optional<TimeControl> parse_stages(const std::vector<std::string>& texts, Milliseconds unit) {
    std::vector<TimeControl> stages;
    for (const std::string& text : texts) {
        const auto stage = parse_stage(text, unit);
        if (!stage || stages.size() == most_stages || (!stages.empty() && stages.back().moves == 0))
            return std::nullopt;
        stages.push_back(*stage);
    }
    TimeControl control = stages.front();
    control.later = {stages.begin() + 1, stages.end()};
    return control;
}

std::string stages_text(const TimeControl& control, std::string_view separator,
                        std::string (*times_of)(const TimeControl&)) {
    std::string text =
        (control.moves > 0 ? std::to_string(control.moves) + "/" : "") + times_of(control);
    for (const TimeControl& stage : control.later)
        text.append(separator).append(stages_text(stage, separator, times_of));
    return text;
}

} // namespace

TimeControl TimeControl::stage_after(int moves_made) const {
    const TimeControl* stage = this;
    for (auto next = later.begin(); next != later.end() && moves_made >= stage->moves;
         stage = &*next++)
        moves_made -= stage->moves;
    return {stage->base, stage->increment,
            stage->moves == 0 ? 0 : stage->moves - moves_made % stage->moves};
}

Milliseconds TimeControl::gain_after(int moves_made) const {
    const TimeControl stage = stage_after(moves_made);
    return stage.increment + (stage.moves == 1 ? stage_after(moves_made + 1).base : 0ms);
}

// Written out, since clang 14 crashes on a defaulted comparison of a type that holds itself.
bool TimeControl::operator==(const TimeControl& other) const {
    return base == other.base && increment == other.increment && moves == other.moves &&
           later == other.later;
}

Expected<TimeControl> parse_time_control(std::string_view text) {
    const std::string plain = replace_all(replace_all(to_lower(text), " ", ""), "|", "+");
    // Without stages a comma is a decimal point.
    const bool has_stages = plain.find('/') != std::string::npos;
    const std::vector<std::string> stages =
        has_stages ? split(replace_all(plain, ":", ","), ',') : std::vector{plain};
    if (stages.size() > most_stages)
        return Error{in_quotes(text) + " is past the limit of 8 stages for a clock"};
    const auto control = parse_stages(stages, 1min);
    if (!control)
        return Error{
            in_quotes(text) +
            " is not a clock: write minutes + seconds, such as 5+3, 10, 30s+0.5 or "
            "40/90+30,30+30 (above zero; a stage has a limit of 100 hours and 1,000 moves)"};
    return *control;
}

std::optional<TimeControl> parse_time_control_tag(std::string_view text) {
    return parse_stages(split(replace_all(text, " ", ""), ':'), 1s);
}

std::string time_control_tag(const TimeControl& control) {
    return stages_text(control, ":", [](const TimeControl& stage) {
        return seconds_text(stage.base) +
               (stage.increment > 0ms ? "+" + seconds_text(stage.increment) : "");
    });
}

std::string seconds_text(Milliseconds time) {
    std::string text = with_decimals(in_seconds(time), 3);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
    return text;
}

std::string to_string(const TimeControl& control) {
    return stages_text(control, ",", [](const TimeControl& stage) {
        const std::string base = stage.base % 1min == 0ms ? std::to_string(stage.base / 1min)
                                                          : seconds_text(stage.base) + "s";
        return base + "+" + seconds_text(stage.increment);
    });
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
