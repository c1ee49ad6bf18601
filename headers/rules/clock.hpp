#pragma once

#include "core/expected.hpp"
#include "core/time.hpp"

#include <string>
#include <string_view>

namespace heatmate {

/// The time that each side starts with, and what it gains with each move.
struct TimeControl {
    Milliseconds base{};
    Milliseconds increment{};

    bool operator==(const TimeControl&) const = default;
};

/// Reads minutes plus seconds as players write them ("5+3", "10"), or with units ("2s+0.02").
Expected<TimeControl> parse_time_control(std::string_view text);

/// The shortest text that `parse_time_control` reads back.
std::string to_string(const TimeControl& control);

/// Seconds without needless zeros: "300", "0.02".
std::string seconds_text(Milliseconds time);

/// What a chess clock shows: "1:30:00", "4:59", and tenths in the last ten seconds.
std::string clock_face(Milliseconds time);

} // namespace heatmate
