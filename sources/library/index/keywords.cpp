#include "library/index/keywords.hpp"

#include "core/text.hpp"
#include "notation/pgn/clock_times.hpp"
#include "notation/pgn/game_record.hpp"
#include "rules/clock.hpp"
#include "rules/outcome.hpp"

#include <map>

namespace heatmate::library {
namespace {

std::optional<GameKeyword> keyword_for(Termination reason) {
    switch (reason) {
    case Termination::checkmate: return GameKeyword::checkmate;
    case Termination::resignation: return GameKeyword::resignation;
    case Termination::time_forfeit:
    case Termination::timeout_vs_insufficient_material: return GameKeyword::time_forfeit;
    case Termination::abandonment: return GameKeyword::abandonment;
    case Termination::stalemate: return GameKeyword::stalemate;
    case Termination::threefold_repetition: return GameKeyword::repetition;
    case Termination::fifty_move_rule: return GameKeyword::fifty_moves;
    case Termination::insufficient_material: return GameKeyword::insufficient_material;
    case Termination::agreement: return GameKeyword::agreement;
    default: return std::nullopt;
    }
}

std::optional<GameKeyword> ending_of(const PgnGame& game, const Board& end) {
    const std::vector<PgnMove>& moves = game.main_line.moves;
    if (!moves.empty() && moves.back().san.ends_with('#'))
        return GameKeyword::checkmate;
    const bool is_decisive = winner_of(game.result).has_value();
    if (const auto outcome = is_decisive ? std::nullopt : outcome_on(end))
        return keyword_for(outcome->reason);
    const auto reason = termination_in(game.tags);
    return reason && (is_decisive || reason != Termination::resignation) ? keyword_for(*reason)
                                                                         : std::nullopt;
}

/// The event's own word for it, or else Lichess's classes, by the time for forty moves.
std::optional<GameKeyword> speed_of(const std::vector<PgnTag>& tags) {
    using namespace std::chrono_literals;
    // In an event such as Lichess's "Daily Blitz Arena", "daily" tells how often it is held.
    for (const std::string& word : split_words(to_lower(tag_value(tags, "Event"))))
        if (const auto keyword = keyword_named(word);
            keyword && is_speed(*keyword) && word != "daily")
            return keyword;
    if (is_correspondence(tags))
        return GameKeyword::correspondence;
    const auto control = parse_time_control_tag(tag_value(tags, "TimeControl"));
    if (!control)
        return std::nullopt;
    const Milliseconds time = control->base + 40 * control->increment;
    return time < 3min    ? GameKeyword::bullet
           : time < 8min  ? GameKeyword::blitz
           : time < 25min ? GameKeyword::rapid
                          : GameKeyword::classical;
}

} // namespace

std::string name_of(GameKeyword keyword) {
    return EnumArray<GameKeyword, const char*, keyword_count>{
        "checkmate", "resignation",    "time forfeit",    "abandonment",
        "stalemate", "repetition",     "fifty-move rule", "insufficient material",
        "agreement", "bullet",         "blitz",           "rapid",
        "classical", "correspondence", "chess960"}[keyword];
}

std::vector<GameKeyword> keywords_of(const PgnGame& game, const Board& end) {
    std::vector<GameKeyword> keywords;
    for (const auto keyword : {ending_of(game, end), speed_of(game.tags)})
        if (keyword)
            keywords.push_back(*keyword);
    if (game.start.variant == Variant::chess960)
        keywords.push_back(GameKeyword::chess960);
    return keywords;
}

std::optional<GameKeyword> keyword_named(std::string_view word) {
    using enum GameKeyword;
    static const std::map<std::string_view, GameKeyword> words{
        {"mate", checkmate},
        {"mates", checkmate},
        {"mated", checkmate},
        {"checkmate", checkmate},
        {"checkmates", checkmate},
        {"checkmated", checkmate},
        {"resign", resignation},
        {"resigned", resignation},
        {"resignation", resignation},
        {"resignations", resignation},
        {"time", time_forfeit},
        {"forfeit", time_forfeit},
        {"forfeits", time_forfeit},
        {"timeout", time_forfeit},
        {"timeouts", time_forfeit},
        {"outoftime", time_forfeit},
        {"flagged", time_forfeit},
        {"abandoned", abandonment},
        {"abandonment", abandonment},
        {"stalemate", stalemate},
        {"stalemates", stalemate},
        {"repetition", repetition},
        {"threefold", repetition},
        {"fifty-move", fifty_moves},
        {"fifty", fifty_moves},
        {"fifty move", fifty_moves},
        {"insufficient", insufficient_material},
        {"material", insufficient_material},
        {"agreement", agreement},
        {"agreed", agreement},
        {"bullet", bullet},
        {"blitz", blitz},
        {"rapid", rapid},
        {"classical", classical},
        {"daily", correspondence},
        {"correspondence", correspondence},
        {"chess960", chess960},
        {"960", chess960}};
    const auto found = words.find(word);
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

} // namespace heatmate::library
