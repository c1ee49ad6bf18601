#include "engine/eval/evaluator.hpp"

#include "engine/endings/knowledge.hpp"
#include "engine/eval/control_terms.hpp"
#include "engine/eval/king_terms.hpp"
#include "engine/eval/pawn_terms.hpp"
#include "engine/eval/piece_terms.hpp"

#include <algorithm>

namespace heatmate::engine {

namespace {

template <typename Ledger>
void score_all_pawns(Ledger& ledger, const Position& position) {
    score_pawns_and_king<Color::white>(ledger, position);
    score_pawns_and_king<Color::black>(ledger, position);
}

template <typename Ledger>
void score_the_rest(Ledger& ledger, const Position& position, Bitboard passers) {
    Survey survey{first_reach(position, Color::white), first_reach(position, Color::black)};
    PieceTerms<Color::white, Ledger>(ledger, position, survey).score();
    PieceTerms<Color::black, Ledger>(ledger, position, survey).score();
    if (can_attack_king(position, Color::white))
        KingTerms<Color::white, Ledger>(ledger, position, survey).score();
    if (can_attack_king(position, Color::black))
        KingTerms<Color::black, Ledger>(ledger, position, survey).score();
    ControlTerms<Color::white, Ledger>(ledger, position, survey).score(passers);
    ControlTerms<Color::black, Ledger>(ledger, position, survey).score(passers);
    ledger.add(position.us(), Feature::tempo);
}

Bitboard all_passers(const Position& position) {
    return passers_of(position, Color::white) | passers_of(position, Color::black);
}

} // namespace

// Flattened, so that the sum and the survey stay in registers.
[[gnu::flatten]] int Evaluator::evaluate(const Position& position) {
    const PawnEntry& pawns = pawn_entry(position);
    SummingLedger ledger{pawns.score};
    score_the_rest(ledger, position, pawns.passers);
    const int for_white = final_value(position, ledger.total);
    return position.us() == Color::white ? for_white : -for_white;
}

const Evaluator::PawnEntry& Evaluator::pawn_entry(const Position& position) {
    const Key key = cache_key(position);
    const auto check = static_cast<std::uint32_t>(key >> 32);
    PawnEntry& entry = cache_[key % cache_size];
    if (entry.check != check) {
        SummingLedger ledger;
        score_all_pawns(ledger, position);
        entry = {check, ledger.total, all_passers(position)};
    }
    return entry;
}

CountingLedger count_features(const Position& position) {
    CountingLedger ledger;
    score_all_pawns(ledger, position);
    score_the_rest(ledger, position, all_passers(position));
    return ledger;
}

int phase_of(const Position& position) {
    const int minors = (position.men(PieceKind::knight) | position.men(PieceKind::bishop)).count();
    return std::min(minors + 2 * position.men(PieceKind::rook).count() +
                        4 * position.men(PieceKind::queen).count(),
                    full_phase);
}

int final_value(const Position& position, Tapered sum) {
    if (const auto hunter = hunter_in(position))
        return hunter == Color::white ? hunt_value(position, *hunter)
                                      : -hunt_value(position, *hunter);
    const int value = sum.at_phase(phase_of(position));
    return value * winning_chances(position, value > 0 ? Color::white : Color::black) / full_scale;
}

} // namespace heatmate::engine
