#include "engine/human_model/position_context.hpp"

#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/eval/evaluator.hpp"

#include <algorithm>
#include <functional>

namespace heatmate::engine::human_model {

namespace {

int rights_of(const Position& position, Color side) {
    return (position.castling().has(side, Wing::kingside) ? 1 : 0) +
           (position.castling().has(side, Wing::queenside) ? 2 : 0);
}

void describe_pieces(const HumanModelContext& context, InputFeatures& features) {
    const Position& position = context.position;
    const Bitboard endangered = context.endangered | endangered_pieces(position, position.them());
    int material = 0;
    for (const Square square : position.pieces()) {
        const bool is_own = position.pieces(position.us()).has(square);
        material += exchange_values[position.kind_on(square)] * (is_own ? 1 : -1);
        features.push_back(feature.piece_on_square(context.piece_on(square), context.seen(square)));
        if (endangered.has(square) || (is_own && position.threats().has(square)))
            features.push_back(
                feature.piece_under_attack(context.piece_on(square), endangered.has(square)));
        if (position.pinned().has(square))
            features.push_back(feature.piece_under_attack(context.piece_on(square), 2));
    }
    features.push_back(feature.material(signed_band_of(material)));
}

void describe_best_scores(const HumanModelContext& context, InputFeatures& features) {
    features.push_back(feature.best_score(signed_band_of(context.best_after_reply())));
    if (!context.position.in_check())
        features.push_back(
            feature.danger(band_of(context.passing.static_eval - context.passing.after_reply)));
    for (std::size_t ranking = 1; ranking < rankings.size(); ++ranking)
        if (const auto& scores = context.scores[ranking]; scores.size() > 1)
            features.push_back(feature.lead_of_best(ranking - 1, band_of(scores[0] - scores[1])));
}

} // namespace

HumanModelContext::HumanModelContext(const GameLine& game,
                                     std::span<const ShallowScores> all_scores)
    : position(game.start), shallow_scores(all_scores.first(all_scores.size() - 1)),
      passing(all_scores.back()) {
    for (const Move played : game.moves) {
        const PackedMove move = packed(position, played);
        last = {
            RecentGameMove{move, position.kind_on(move.from()),
                           position.captures(move) ? index_of(position.victim_of(move)) : no_piece},
            last[0]};
        earlier.push_back(position.key());
        position = position.after(move);
        if (position.reversible_plies() == 0)
            earlier.clear();
    }
    for (std::size_t ranking = 0; ranking < rankings.size(); ++ranking) {
        scores[ranking].reserve(shallow_scores.size());
        for (const ShallowScores& shallow : shallow_scores)
            scores[ranking].push_back(shallow.*rankings[ranking]);
        std::ranges::sort(scores[ranking], std::greater());
    }
    endangered = endangered_pieces(position, position.us());
}

int cheapest_kind(const Position& position, Bitboard pieces) {
    for (const PieceKind kind : all_kinds)
        if (pieces.intersects(position.pieces(kind)))
            return index_of(kind);
    return no_piece;
}

Bitboard endangered_pieces(const Position& position, Color side) {
    constexpr int least_gain = 50;
    Bitboard found;
    for (const Square square : position.pieces(side).without(position.king(side))) {
        const Bitboard attackers = position.attackers_of(square, position.pieces());
        const Bitboard foes = attackers.without(position.pieces(side));
        if (foes.none())
            continue;
        const auto foe = static_cast<PieceKind>(cheapest_kind(position, foes));
        if (foes == attackers ||
            (foe != PieceKind::king &&
             exchange_values[foe] + least_gain < exchange_values[position.kind_on(square)]))
            found |= square;
    }
    return found;
}

void describe_position(const HumanModelContext& context, InputFeatures& features) {
    const Position& position = context.position;
    describe_pieces(context, features);
    describe_best_scores(context, features);
    for (std::size_t ago = 0; ago < context.last.size(); ++ago) {
        if (const auto& played = context.last[ago]) {
            features.push_back(
                feature.last_arrival(ago, played->mover, context.seen(played->move.to())));
            features.push_back(feature.last_victim(ago, played->victim));
        }
    }
    const int number = position.move_number();
    features.insert(features.end(),
                    {feature.castling_rights(rights_of(position, position.us()),
                                             rights_of(position, position.them())),
                     feature.check_and_variant(position.in_check(), position.variant()),
                     feature.phase(phase_of(position)),
                     feature.move_number(std::min(number, 9 + number / 4)),
                     feature.quiet_moves(position.halfmove_clock() / 3),
                     feature.legal_move_count(context.shallow_scores.size() / 3)});
}

EncodedPosition describe(const GameLine& game, std::span<const ShallowScores> shallow_scores) {
    constexpr std::size_t usual_features = 64;
    const HumanModelContext context(game, shallow_scores);
    EncodedPosition encoded;
    if (context.shallow_scores.empty())
        return encoded;
    encoded.of_moves.reserve(usual_features * shallow_scores.size());
    describe_position(context, encoded.position);
    for (const PackedMove move : legal_moves(context.position)) {
        describe_move(context, move, shallow_scores[encoded.moves.size()], encoded.of_moves);
        encoded.moves.push_back(move.unpacked());
        encoded.ends.push_back(static_cast<int>(encoded.of_moves.size()));
    }
    return encoded;
}

InputFeatures describe_player(Rating rating, TimeControlClass pace) {
    constexpr Rating first_step{750};
    constexpr Rating last_step{2600};
    constexpr int step = 50;
    InputFeatures features{feature.pace(pace)};
    for (int index = 0; first_step + index * step <= std::min(rating, last_step); ++index)
        features.push_back(feature.rating_step(index));
    return features;
}

int row_count() {
    return feature.rows;
}

} // namespace heatmate::engine::human_model
