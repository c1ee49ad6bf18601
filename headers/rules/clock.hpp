#pragma once

#include "core/expected.hpp"
#include "core/time.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// The time that each side starts with, and what it gains with each move.
struct TimeControl {
    Milliseconds base{};
    Milliseconds increment{};

    /// How many moves are to be made in that time; zero for all of them.
    int moves = 0;
    /// The stages after those moves, whose times are added. A last one that has moves is repeated.
    std::vector<TimeControl> later{};

    /// With increment alone, the first move gets it beforehand.
    Milliseconds at_start() const { return base > Milliseconds{} ? base : increment; }
    /// The stage of a side that has made so many moves, with the moves that are left of it.
    TimeControl stage_after(int moves_made) const;
    /// What a side gains by the move after so many.
    Milliseconds gain_after(int moves_made) const;

    bool operator==(const TimeControl& other) const;
};

/// Reads minutes plus seconds as players write them ("5+3", "10", "0+1"), or with units
/// ("2s+0.02"), or in stages ("40/90+30,30+30").
Expected<TimeControl> parse_time_control(std::string_view text);

/// The shortest text that `parse_time_control` reads back.
std::string to_string(const TimeControl& control);

/// The same two for PGN's TimeControl tag, which has seconds and colons: "40/5400+30:1800+30".
std::optional<TimeControl> parse_time_control_tag(std::string_view text);
std::string time_control_tag(const TimeControl& control);

/// Seconds without needless zeros: "300", "0.02".
std::string seconds_text(Milliseconds time);

/// What a chess clock shows: "1:30:00", "4:59", and tenths in the last ten seconds.
std::string clock_face(Milliseconds time);

} // namespace heatmate
