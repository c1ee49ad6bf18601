#include "notation/pgn/clock_times.hpp"

#include "core/text.hpp"
#include "notation/pgn/comments.hpp"
#include "rules/clock.hpp"

namespace heatmate {
namespace {

constexpr std::string_view clock_command = "[%clk ";

/// "[%clk 0:04:59.25]".
std::string clock_comment(Milliseconds time) {
    using namespace std::chrono_literals;
    time = std::max(time, 0ms);
    return std::string(clock_command) + std::to_string(time / 1h) + ":" +
           two_digits(time % 1h / 1min) + (time % 1min < 10s ? ":0" : ":") +
           seconds_text(time % 1min) + "]";
}

std::optional<Milliseconds> parse_seconds(std::string_view text) {
    constexpr double most_seconds = 1e7;
    const auto seconds = parse_decimal(trim(text));
    return seconds && *seconds >= 0 && *seconds <= most_seconds
               ? std::optional(from_seconds(*seconds))
               : std::nullopt;
}

} // namespace

std::optional<Milliseconds> clock_after(const PgnMove& move) {
    const std::string text = join(move.comments, " ");
    const std::size_t command = text.find(clock_command);
    if (command == std::string::npos)
        return std::nullopt;
    const std::size_t start = command + clock_command.size();
    const std::vector<std::string> parts =
        split(text.substr(start, text.find(']', start) - start), ':');
    Milliseconds time{};
    for (const std::string& part : parts) {
        const auto amount = parse_seconds(part);
        if (!amount || parts.size() > 3)
            return std::nullopt;
        time = 60 * time + *amount;
    }
    return time;
}

void set_clock(PgnMove& move, Milliseconds time) {
    for (std::string& comment : move.comments)
        comment = without_commands(comment, clock_command);
    std::erase(move.comments, "");
    move.comments.insert(move.comments.begin(), clock_comment(time));
}

bool is_correspondence(const std::vector<PgnTag>& tags) {
    constexpr std::int64_t seconds_a_day = 86'400;
    // Lichess writes "-" or "3 days per move", and Chess.com "1/259200".
    const std::string control = tag_value(tags, "TimeControl");
    const std::string times = control.substr(control.find('/') + 1);
    return control == "-" || control.find("day") != std::string::npos ||
           parse_integer(times.substr(0, times.find_first_of("+:"))) >= seconds_a_day;
}

std::optional<Milliseconds> starting_time_of(const PgnGame& game, Color side) {
    if (is_correspondence(game.tags))
        return std::nullopt;
    const std::size_t first_ply = side == game.start.side_to_move ? 0 : 1;
    const std::vector<PgnMove>& moves = game.main_line.moves;
    const auto first_clock =
        first_ply < moves.size() ? clock_after(moves[first_ply]) : std::nullopt;
    const auto control = parse_time_control_tag(tag_value(game.tags, "TimeControl"));
    // Some programs write zeros where they know no time.
    if (first_clock == Milliseconds{})
        return std::nullopt;
    if (!control || !first_clock)
        return control ? control->at_start() : first_clock;
    // A first clock below a tenth of the usual time shows a player who came late, not time odds.
    const Milliseconds usual = control->at_start();
    const bool has_less =
        2 * *first_clock <= usual + control->increment && 10 * *first_clock >= usual;
    return has_less || *first_clock > usual + control->increment ? *first_clock : usual;
}

} // namespace heatmate
