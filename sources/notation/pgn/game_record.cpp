#include "notation/pgn/game_record.hpp"

#include "core/text.hpp"
#include "notation/pgn/clock_times.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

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
        const Forfeit end = game.recorded_forfeit().value_or(
            Forfeit{is_on_time ? "time forfeit" : "normal", outcome_in_words(*outcome)});
        set_tag(record.tags, "Termination", end.termination);
        record.main_line.closing_comments().push_back(capitalized(end.description) + ".");
    }
}

Game game_from(const PgnGame& record) {
    const auto control = parse_time_control_tag(tag_value(record.tags, "TimeControl"));
    Game game(*Board::from_setup(record.start), control);
    for (const PgnMove& played : record.main_line.moves) {
        if (const auto time = control ? clock_after(played) : std::nullopt)
            game.play(TimedMove{*played.move, *time});
        else
            game.play(TimedMove{*played.move, game.time_left(game.board().side_to_move())});
    }
    return game;
}

std::optional<Termination> termination_in(const std::vector<PgnTag>& tags) {
    using enum Termination;
    static const std::map<std::string_view, Termination> meanings{
        {"mate", checkmate},
        {"mates", checkmate},
        {"checkmate", checkmate},
        {"checkmated", checkmate},
        {"resign", resignation},
        {"resigns", resignation},
        {"resigned", resignation},
        {"resignation", resignation},
        {"time", time_forfeit},
        {"timeout", time_forfeit},
        {"outoftime", time_forfeit},
        {"abandoned", abandonment},
        {"abandonment", abandonment},
        {"stalemate", stalemate},
        {"repetition", threefold_repetition},
        {"fifty-move", fifty_move_rule},
        {"50-move", fifty_move_rule},
        {"insufficient", insufficient_material},
        {"agreement", agreement},
        {"agreed", agreement}};
    const std::string reason = to_lower(known_tag_value(tags, {"HeatmateEnding", "Termination"}));
    if (reason == "normal")
        return resignation;
    if (reason.ends_with(name_of(timeout_vs_insufficient_material)))
        return timeout_vs_insufficient_material;
    // Chess.com writes "NAME won on time", so the reason is the last word that has a meaning.
    std::optional<Termination> termination;
    for (const std::string& word : split_words(reason))
        if (const auto meaning = meanings.find(word); meaning != meanings.end())
            termination = meaning->second;
    return termination;
}

std::string pgn_date(std::chrono::system_clock::time_point time) {
    return local_time_text(time, "%Y.%m.%d");
}

} // namespace heatmate
