#pragma once

#include "core/expected.hpp"
#include "core/time.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// A time control: each side's starting time, the increment per move, and any later stages.
struct TimeControl {
    Milliseconds base{};
    Milliseconds increment{};

    /// The number of moves to be made within the base time; zero means the whole game.
    int moves = 0;
    /// The later stages of the time control, each of which adds its time to the clock. If the last
    /// stage has a move count, it repeats.
    std::vector<TimeControl> later{};

    /// The time on each clock at the start of the game: the base time, or one increment if the base
    /// time is zero.
    Milliseconds at_start() const { return base > Milliseconds{} ? base : increment; }
    /// The stage of the time control that a side is in after `moves_made` moves, with the number of
    /// moves left in it.
    TimeControl stage_after(int moves_made) const;
    /// The time added to a side's clock for the move that follows its first `moves_made` moves: the
    /// increment, plus the next stage's time if the move ends a stage.
    Milliseconds gain_after(int moves_made) const;

    bool operator==(const TimeControl& other) const;
};

/// Parses a time control: minutes plus increment in seconds ("5+3", "10", "0+1"), with units
/// ("2s+0.02"), or in stages ("40/90+30,30+30").
Expected<TimeControl> parse_time_control(std::string_view text);

/// Formats a time control as the shortest text that `parse_time_control` reads back.
std::string to_string(const TimeControl& control);

/// Parses and formats the value of PGN's TimeControl tag, which uses seconds and colons:
/// "40/5400+30:1800+30".
std::optional<TimeControl> parse_time_control_tag(std::string_view text);
std::string time_control_tag(const TimeControl& control);

/// Formats a time in seconds, without trailing zeros: "300", "0.02".
std::string seconds_text(Milliseconds time);

/// Formats a time as a chess clock shows it: "1:30:00", "4:59", and with tenths in the last ten
/// seconds.
std::string clock_face(Milliseconds time);

} // namespace heatmate
