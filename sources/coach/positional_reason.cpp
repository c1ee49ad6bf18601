#include "coach/positional_reason.hpp"
#include "coach/themes/weaknesses.hpp"
#include "engine/evaluation.hpp"

namespace heatmate::coach {

namespace {

using engine::Term;

struct Aspect {
    Theme theme;
    std::optional<Weakness> (*ailment_in)(const Contrast&);
    /// What a move does that brings it on its own side, and one that spares the other side.
    const char* spoiling;
    const char* sparing;
    /// The evaluation's terms that must bear it out. Without any, it is plain enough alone.
    std::vector<Term> terms{};
    /// How far into the lines it is looked for.
    std::size_t plies = 6;
    /// Whether it is tried only when those before it show nothing.
    bool is_last_resort = false;
};

const std::vector<Aspect>& aspects() {
    static const std::vector<Aspect> all{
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
         {Term::king_shelter, Term::king_attack}},
        {Theme::passed_pawn,
         enemy_passer,
         "lets a passed pawn grow strong",
         "misses a strong passed pawn",
         {Term::passed_pawns}},
        {Theme::development,
         undeveloped_pieces,
         "falls behind in development",
         "",
         {Term::development, Term::mobility}},
        {Theme::pawn_structure,
         weak_pawns,
         "weakens the pawns",
         "misses a chance to weaken the pawns",
         {Term::pawns}},
        // Almost any fault makes some piece less active.
        {Theme::activity,
         passive_pieces,
         "leaves the other side more active",
         "misses a more active line",
         {Term::mobility, Term::placement, Term::pieces, Term::open_files},
         6,
         true},
        // An attack and a pawn's march take time to show.
        {Theme::king_safety,
         besieged_king,
         "puts the king at risk",
         "",
         {Term::king_attack},
         10,
         true},
        {Theme::passed_pawn,
         enemy_passer,
         "lets a passed pawn grow strong",
         "",
         {Term::passed_pawns},
         10,
         true},
        {Theme::pawn_structure, weak_pawns, "weakens the pawns", "", {Term::pawns}, 10, true},
    };
    return all;
}

Board board_along(Board board, std::span<const Move> line, std::size_t plies) {
    for (const Move move : line.first(std::min(plies, line.size())))
        board.play(move);
    return board;
}

/// The line of a move, and that of the better one.
class Comparison {
public:
    Comparison(const Board& board, const MoveVerdict& verdict)
        : board_(board), mover_(board.side_to_move()), played_(verdict.played_line()),
          best_(verdict.best.moves) {}

    /// By how many centipawns the move's line ends worse in this respect.
    int cost_of(const Aspect& aspect) const {
        constexpr int plain_enough = 30;
        if (aspect.theme == (is_ending(board_) ? Theme::king_safety : Theme::pawn_race))
            return 0;
        if (aspect.terms.empty())
            return is_pawn_ending(board_) ? 1000 : plain_enough;
        // Lines that are cut short cannot be compared.
        if (std::min(played_.size(), best_.size()) + 2 < aspect.plies)
            return 0;
        const auto played = engine::explain(board_along(board_, played_, aspect.plies).setup());
        const auto best = engine::explain(board_along(board_, best_, aspect.plies).setup());
        int cost = 0;
        for (const Term term : aspect.terms)
            cost += best[index_of(term)].score.seen_by(mover_).centipawns() -
                    played[index_of(term)].score.seen_by(mover_).centipawns();
        return cost;
    }

    std::optional<MistakeReason> reason_by(const Aspect& aspect) const {
        if (MistakeReason reason{MistakeReason::Kind::spoils, aspect.spoiling, {aspect.theme}};
            is_shown(reason, aspect))
            return reason;
        if (MistakeReason reason{
                MistakeReason::Kind::misses_edge, aspect.sparing, {}, {aspect.theme}};
            is_shown(reason, aspect))
            return reason;
        return std::nullopt;
    }

private:
    /// Fills the reason in, with no more of the line than it takes for the ailment to appear.
    bool is_shown(MistakeReason& reason, const Aspect& aspect) const {
        const MoveList& worse = reason.is_a_miss() ? best_ : played_;
        const Board better =
            board_along(board_, reason.is_a_miss() ? played_ : best_, aspect.plies);
        const Color side = reason.is_a_miss() ? opposite(mover_) : mover_;
        const Board end = board_along(board_, worse, aspect.plies);
        const auto lasting = aspect.ailment_in({end, better, side});
        if (!lasting || reason.text.empty())
            return false;
        // Where the evaluation is asked, what it sees must not pass with the next move.
        if (const Board later = board_along(board_, worse, aspect.plies + 2);
            !aspect.terms.empty() && !aspect.ailment_in({later, better, side}))
            return false;
        // What was so before the move is not its doing. A king or a passed pawn, though, can be
        // neglected.
        if ((aspect.theme == Theme::pawn_structure || aspect.theme == Theme::activity) &&
            aspect.ailment_in({board_, better, side}).value_or(Weakness{}).text == lasting->text)
            return false;
        reason.how = lasting->text;
        for (const Piece* piece : lasting->pieces)
            if (const auto square = piece->square_after(board_.ply()))
                reason.pieces.push_back(*square);
        for (reason.plies = 1; reason.plies < std::min(aspect.plies, worse.size()); ++reason.plies)
            if (const Board board = board_along(board_, worse, reason.plies);
                aspect.ailment_in({board, better, side}).value_or(Weakness{}).text == reason.how)
                break;
        return true;
    }

    const Board& board_;
    Color mover_;
    MoveList played_;
    MoveList best_;
};

} // namespace

std::optional<MistakeReason> quiet_reason(const Board& board, const MoveVerdict& verdict) {
    constexpr int least_cost = 12;
    const Comparison comparison(board, verdict);
    std::optional<MistakeReason> chief;
    int highest_cost = least_cost;
    for (const Aspect& aspect : aspects()) {
        if (aspect.is_last_resort && chief)
            break;
        const int cost = comparison.cost_of(aspect);
        if (auto reason = cost > highest_cost ? comparison.reason_by(aspect) : std::nullopt) {
            chief = std::move(reason);
            highest_cost = cost;
        }
    }
    return chief;
}

} // namespace heatmate::coach
