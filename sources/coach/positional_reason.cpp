#include "coach/positional_reason.hpp"

#include "coach/themes/weaknesses.hpp"
#include "engine/evaluation.hpp"

namespace heatmate::coach {

namespace {

using engine::EvalTerm;

/// One positional weakness to look for, and how to word it.
struct PositionalRule {
    Theme theme;
    std::optional<PositionalWeakness> (*weakness_in)(const PositionsToCompare&);
    /// The phrases for a move that gives its own side the weakness, and for one that misses giving
    /// it to the opponent.
    const char* phrase_if_caused;
    const char* phrase_if_missed;
    /// The evaluation terms that must confirm the weakness. With none, the board alone is enough.
    std::vector<EvalTerm> terms{};
    /// How many plies into the lines the weakness is looked for.
    std::size_t plies = 6;
    /// Whether the rule is tried only when the earlier rules find nothing.
    bool is_last_resort = false;
};

const std::vector<PositionalRule>& positional_rules() {
    static const std::vector<PositionalRule> all{
        {Theme::pawn_race, runaway_pawn, "lets a pawn run", "misses a run with a pawn", {}, 2},
        {Theme::opposition, lost_opposition, "", "misses the opposition", {}, 1},
        {Theme::opposition, lost_opposition, "gives up the opposition", "", {}, 2},
        {Theme::pawn_race, runaway_pawn, "lets a pawn run", "misses a run with a pawn"},
        {Theme::opposition, lost_opposition, "gives up the opposition", "", {}, 4},
        {Theme::opposition, lost_opposition, "", "misses the opposition", {}, 3},
        {Theme::pawn_race, runaway_pawn, "lets a pawn run", "misses a run with a pawn", {}, 10},
        {Theme::bad_trade, bad_trade, "leads to a bad trade", "misses a good trade", {}, 3},
        {Theme::bad_trade, bad_trade, "allows a bad trade", "", {}, 4},
        {Theme::bad_trade, lost_bishop_pair, "leads to a bad trade", "", {}, 3},
        {Theme::king_safety,
         unsafe_king,
         "puts the king at risk",
         "misses play against the king",
         {EvalTerm::king_shelter, EvalTerm::king_attack}},
        {Theme::passed_pawn,
         enemy_passer,
         "lets a passed pawn grow strong",
         "misses a strong passed pawn",
         {EvalTerm::passed_pawns}},
        {Theme::development,
         undeveloped_pieces,
         "falls behind in development",
         "",
         {EvalTerm::development, EvalTerm::mobility}},
        {Theme::pawn_structure,
         weak_pawns,
         "weakens the pawns",
         "misses a chance to weaken the pawns",
         {EvalTerm::pawns}},
        // Almost any fault makes some piece less active.
        {Theme::activity,
         passive_pieces,
         "leaves the other side more active",
         "misses a more active line",
         {EvalTerm::mobility, EvalTerm::placement, EvalTerm::pieces, EvalTerm::open_files},
         6,
         true},
        // An attack and a pawn's march take time to show.
        {Theme::king_safety,
         attacked_king,
         "puts the king at risk",
         "",
         {EvalTerm::king_attack},
         10,
         true},
        {Theme::passed_pawn,
         enemy_passer,
         "lets a passed pawn grow strong",
         "",
         {EvalTerm::passed_pawns},
         10,
         true},
        {Theme::pawn_structure, weak_pawns, "weakens the pawns", "", {EvalTerm::pawns}, 10, true},
    };
    return all;
}

Board board_along(Board board, std::span<const Move> line, std::size_t plies) {
    for (const Move move : line.first(std::min(plies, line.size())))
        board.play(move);
    return board;
}

/// Compares the played move's line with the best line.
class LineComparison {
public:
    LineComparison(const Board& board, const MoveVerdict& verdict)
        : board_(board), mover_(board.side_to_move()), played_(verdict.played_line()),
          best_(verdict.best.moves) {}

    /// By how many centipawns the played line ends worse in the rule's evaluation terms.
    int cost_of(const PositionalRule& rule) const {
        constexpr int plain_enough = 30;
        if (rule.theme == (is_ending(board_) ? Theme::king_safety : Theme::pawn_race))
            return 0;
        if (rule.terms.empty())
            return is_pawn_ending(board_) ? 1000 : plain_enough;
        // Lines that are cut short cannot be compared.
        if (std::min(played_.size(), best_.size()) + 2 < rule.plies)
            return 0;
        const auto played = engine::explain(board_along(board_, played_, rule.plies).setup());
        const auto best = engine::explain(board_along(board_, best_, rule.plies).setup());
        int cost = 0;
        for (const EvalTerm term : rule.terms)
            cost += best[index_of(term)].score.seen_by(mover_).centipawns() -
                    played[index_of(term)].score.seen_by(mover_).centipawns();
        return cost;
    }

    std::optional<MistakeReason> reason_by(const PositionalRule& rule) const {
        if (MistakeReason reason{MistakeReason::Kind::weakens, rule.phrase_if_caused, {rule.theme}};
            is_shown(reason, rule))
            return reason;
        if (MistakeReason reason{
                MistakeReason::Kind::misses_advantage, rule.phrase_if_missed, {}, {rule.theme}};
            is_shown(reason, rule))
            return reason;
        return std::nullopt;
    }

private:
    /// Whether the board confirms the rule. Fills in `reason`, with the fewest plies that show the
    /// weakness.
    bool is_shown(MistakeReason& reason, const PositionalRule& rule) const {
        const MoveList& worse = reason.is_a_miss() ? best_ : played_;
        const Board better = board_along(board_, reason.is_a_miss() ? played_ : best_, rule.plies);
        const Color side = reason.is_a_miss() ? opposite(mover_) : mover_;
        const Board end = board_along(board_, worse, rule.plies);
        const auto lasting = rule.weakness_in({end, better, side});
        if (!lasting || reason.text.empty())
            return false;
        // A weakness that rests on evaluation terms must still be there a move later.
        if (const Board later = board_along(board_, worse, rule.plies + 2);
            !rule.terms.empty() && !rule.weakness_in({later, better, side}))
            return false;
        // A weakness that existed before the move is not its fault. An unsafe king or a passed pawn
        // still counts, since the move neglects it.
        if ((rule.theme == Theme::pawn_structure || rule.theme == Theme::activity) &&
            rule.weakness_in({board_, better, side}).value_or(PositionalWeakness{}).text ==
                lasting->text)
            return false;
        reason.how = lasting->text;
        for (const Piece* piece : lasting->pieces)
            if (const auto square = piece->square_after(board_.ply()))
                reason.pieces.push_back(*square);
        for (reason.plies = 1; reason.plies < std::min(rule.plies, worse.size()); ++reason.plies)
            if (const Board board = board_along(board_, worse, reason.plies);
                rule.weakness_in({board, better, side}).value_or(PositionalWeakness{}).text ==
                reason.how)
                break;
        return true;
    }

    const Board& board_;
    Color mover_;
    MoveList played_;
    MoveList best_;
};

} // namespace

std::optional<MistakeReason> positional_reason(const Board& board, const MoveVerdict& verdict) {
    constexpr int least_cost = 12;
    const LineComparison comparison(board, verdict);
    std::optional<MistakeReason> chief;
    int highest_cost = least_cost;
    for (const PositionalRule& rule : positional_rules()) {
        if (rule.is_last_resort && chief)
            break;
        const int cost = comparison.cost_of(rule);
        if (auto reason = cost > highest_cost ? comparison.reason_by(rule) : std::nullopt) {
            chief = std::move(reason);
            highest_cost = cost;
        }
    }
    return chief;
}

} // namespace heatmate::coach
