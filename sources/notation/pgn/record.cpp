#include "notation/pgn/record.hpp"

#include "core/text.hpp"
#include "notation/pgn/notes.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

constexpr std::string_view clock_command = "[%clk ";
constexpr double most_seconds = 1e7;

/// "0:04:59.25".
std::string clock_comment(Milliseconds time) {
    using namespace std::chrono_literals;
    time = std::max(time, 0ms);
    return std::string(clock_command) + std::to_string(time / 1h) + ":" +
           two_digits(time % 1h / 1min) + (time % 1min < 10s ? ":0" : ":") +
           seconds_text(time % 1min) + "]";
}

std::optional<Milliseconds> parse_seconds(std::string_view text) {
    const auto seconds = parse_decimal(trim(text));
    return seconds && *seconds >= 0 && *seconds <= most_seconds
               ? std::optional(from_seconds(*seconds))
               : std::nullopt;
}

std::optional<Milliseconds> clock_in(const std::vector<std::string>& comments) {
    const std::string text = join(comments, " ");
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

/// Whether a comment is one that `write_clocks_and_end` closes a game with.
bool is_closing_remark(std::string_view comment) {
    for (const std::string_view start : {"White wins by ", "Black wins by ", "Draw by "})
        if (comment.starts_with(start) && comment.ends_with('.'))
            return parse_termination(
                       comment.substr(start.size(), comment.size() - start.size() - 1))
                .has_value();
    return false;
}

} // namespace

PgnGame record_of(const Game& game) {
    PgnGame record{.start = game.start(),
                   .main_line = pgn_line_of(game.starting_board(), game.line().moves)};
    write_clocks_and_end(game, record);
    return record;
}

void write_clocks_and_end(const Game& game, PgnGame& record) {
    remove_tag(record.tags, "TimeControl");
    remove_tag(record.tags, "Termination");
    record.result = GameResult::unfinished;
    std::erase_if(record.main_line.comments_before, is_closing_remark);
    for (PgnMove& move : record.main_line.moves)
        std::erase_if(move.comments, is_closing_remark);
    if (const auto& control = game.time_control()) {
        set_tag(record.tags, "TimeControl", time_control_tag(*control));
        for (std::size_t index = 0; index < game.turns().size(); ++index)
            set_clock(record.main_line.moves[index], game.turns()[index].time_left);
    }
    if (const auto outcome = game.outcome()) {
        record.result = result_for(outcome->winner);
        const bool is_on_time = outcome->reason == Termination::time_forfeit ||
                                outcome->reason == Termination::timeout_vs_insufficient_material;
        const Incident end = game.incident().value_or(
            Incident{is_on_time ? "time forfeit" : "normal", outcome_in_words(*outcome)});
        set_tag(record.tags, "Termination", end.termination);
        record.main_line.closing_comments().push_back(capitalized(end.account) + ".");
    }
}

Game game_from(const PgnGame& record) {
    const auto control = parse_time_control_tag(tag_value(record.tags, "TimeControl"));
    Game game(*Board::from_setup(record.start), control);
    for (const PgnMove& played : record.main_line.moves) {
        if (const auto time = control ? clock_in(played.comments) : std::nullopt)
            game.play(Turn{*played.move, *time});
        else
            game.play(Turn{*played.move, game.time_left(game.board().side_to_move())});
    }
    return game;
}

std::string pgn_date(std::chrono::system_clock::time_point time) {
    return local_time_text(time, "%Y.%m.%d");
}

} // namespace heatmate
