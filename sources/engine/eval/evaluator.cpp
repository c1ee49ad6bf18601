#include "engine/eval/evaluator.hpp"

#include "engine/endings/knowledge.hpp"
#include "engine/eval/control_terms.hpp"
#include "engine/eval/king_terms.hpp"
#include "engine/eval/pawn_terms.hpp"
#include "engine/eval/piece_terms.hpp"

#include <algorithm>

namespace heatmate::engine {

namespace {

template <typename ScoreSink>
void score_all_pawns(ScoreSink& sink, const Position& position) {
    score_pawns_and_king<Color::white>(sink, position);
    score_pawns_and_king<Color::black>(sink, position);
}

template <typename ScoreSink>
void score_the_rest(ScoreSink& sink, const Position& position, Bitboard passers) {
    AttackMaps attack_maps{pawn_and_king_attacks(position, Color::white),
                           pawn_and_king_attacks(position, Color::black)};
    PieceTerms<Color::white, ScoreSink>(sink, position, attack_maps).score();
    PieceTerms<Color::black, ScoreSink>(sink, position, attack_maps).score();
    if (can_attack_king(position, Color::white))
        KingSafetyTerms<Color::white, ScoreSink>(sink, position, attack_maps).score();
    if (can_attack_king(position, Color::black))
        KingSafetyTerms<Color::black, ScoreSink>(sink, position, attack_maps).score();
    BoardControlTerms<Color::white, ScoreSink>(sink, position, attack_maps).score(passers);
    BoardControlTerms<Color::black, ScoreSink>(sink, position, attack_maps).score(passers);
    sink.add(position.us(), EvalFeature::tempo);
}

Bitboard all_passers(const Position& position) {
    return passers_of(position, Color::white) | passers_of(position, Color::black);
}

} // namespace

// Flattened, so that the sum and the attack maps stay in registers.
[[gnu::flatten]] int Evaluator::evaluate(const Position& position) {
    const PawnEntry& pawns = pawn_entry(position);
    EvalScoreSink sink{pawns.score};
    score_the_rest(sink, position, pawns.passers);
    const int for_white = final_value(position, sink.total);
    return position.us() == Color::white ? for_white : -for_white;
}

const Evaluator::PawnEntry& Evaluator::pawn_entry(const Position& position) {
    const Key key = cache_key(position);
    const auto check = static_cast<std::uint32_t>(key >> 32);
    PawnEntry& entry = cache_[key % cache_size];
    if (entry.check != check) {
        EvalScoreSink sink;
        score_all_pawns(sink, position);
        entry = {check, sink.total, all_passers(position)};
    }
    return entry;
}

FeatureCountSink count_features(const Position& position) {
    FeatureCountSink sink;
    score_all_pawns(sink, position);
    score_the_rest(sink, position, all_passers(position));
    return sink;
}

int phase_of(const Position& position) {
    const int minors =
        (position.pieces(PieceKind::knight) | position.pieces(PieceKind::bishop)).count();
    return std::min(minors + 2 * position.pieces(PieceKind::rook).count() +
                        4 * position.pieces(PieceKind::queen).count(),
                    full_phase);
}

int final_value(const Position& position, TaperedScore sum) {
    if (const auto strong_side = mating_side_in(position))
        return strong_side == Color::white ? mop_up_value(position, *strong_side)
                                           : -mop_up_value(position, *strong_side);
    const int value = sum.at_phase(phase_of(position));
    return value * endgame_scale(position, value > 0 ? Color::white : Color::black) / full_scale;
}

} // namespace heatmate::engine
