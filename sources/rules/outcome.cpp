#include "rules/outcome.hpp"

#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"
#include "rules/repetition.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

namespace {

constexpr int fifty_moves_in_plies = 100;

constexpr EnumArray<Termination, std::string_view, 12> termination_names{
    "checkmate",
    "resignation",
    "time forfeit",
    "stalemate",
    "threefold repetition",
    "fifty-move rule",
    "insufficient material",
    "agreement",
    "timeout vs insufficient material",
    "abandonment",
    "adjudication",
    "aborted"};

/// Mating material does not count if it is about to be lost by force, so this searches a few plies
/// ahead.
bool could_still_mate(Board& board, Color color, int plies) {
    const MoveList moves = legal_moves(board);
    if (moves.empty())
        return is_in_check(board) && board.side_to_move() != color;
    if (!could_ever_mate(board, color))
        return false;
    return plies == 0 || std::ranges::any_of(moves, [&](Move move) {
               board.play(move);
               const bool could = could_still_mate(board, color, plies - 1);
               board.undo();
               return could;
           });
}

} // namespace

std::optional<Outcome> outcome_on(const Board& board) {
    if (!has_legal_move(board)) {
        if (is_in_check(board))
            return Outcome{Termination::checkmate, opposite(board.side_to_move())};
        return Outcome{Termination::stalemate};
    }
    if (!could_ever_mate(board, Color::white) && !could_ever_mate(board, Color::black))
        return Outcome{Termination::insufficient_material};
    if (board.halfmove_clock() >= fifty_moves_in_plies)
        return Outcome{Termination::fifty_move_rule};
    if (occurrences(board) >= 3)
        return Outcome{Termination::threefold_repetition};
    return std::nullopt;
}

bool is_checkmate(const Board& board) {
    return is_in_check(board) && !has_legal_move(board);
}

Outcome outcome_of_timeout(const Board& board, Color flagged) {
    constexpr int plies_ahead = 8;
    if (Board trial = board; could_still_mate(trial, opposite(flagged), plies_ahead))
        return {Termination::time_forfeit, opposite(flagged)};
    return {Termination::timeout_vs_insufficient_material};
}

std::string name_of(Termination reason) {
    return std::string(termination_names[reason]);
}

std::optional<Termination> parse_termination(std::string_view name) {
    const auto* const found = std::ranges::find(termination_names.values, name);
    if (found == termination_names.end())
        return std::nullopt;
    return static_cast<Termination>(found - termination_names.begin());
}

std::string outcome_in_words(const Outcome& outcome) {
    if (outcome.reason == Termination::aborted)
        return "The game was aborted";
    return (outcome.winner ? name_of(*outcome.winner) + " wins" : "Draw") + " by " +
           name_of(outcome.reason);
}

} // namespace heatmate
