#include "engine/people/moment.hpp"

#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/eval/evaluator.hpp"

#include <algorithm>
#include <functional>

namespace heatmate::engine::people {

namespace {

int rights_of(const Position& position, Color side) {
    return (position.castling().has(side, Wing::kingside) ? 1 : 0) +
           (position.castling().has(side, Wing::queenside) ? 2 : 0);
}

void describe_men(const Moment& moment, Traits& traits) {
    const Position& position = moment.position;
    const Bitboard endangered = moment.endangered | endangered_men(position, position.them());
    int material = 0;
    for (const Square square : position.men()) {
        const bool is_own = position.men(position.us()).has(square);
        material += exchange_values[position.kind_on(square)] * (is_own ? 1 : -1);
        traits.push_back(trait.man_on_square(moment.man_on(square), moment.seen(square)));
        if (endangered.has(square) || (is_own && position.threats().has(square)))
            traits.push_back(trait.man_under_attack(moment.man_on(square), endangered.has(square)));
        if (position.pinned().has(square))
            traits.push_back(trait.man_under_attack(moment.man_on(square), 2));
    }
    traits.push_back(trait.material(signed_band_of(material)));
}

void describe_prospects(const Moment& moment, Traits& traits) {
    traits.push_back(trait.prospect(signed_band_of(moment.best_after_reply())));
    if (!moment.position.in_check())
        traits.push_back(
            trait.danger(band_of(moment.passing.at_sight - moment.passing.after_reply)));
    for (std::size_t ranking = 1; ranking < rankings.size(); ++ranking)
        if (const auto& scores = moment.scores[ranking]; scores.size() > 1)
            traits.push_back(trait.lead_of_best(ranking - 1, band_of(scores[0] - scores[1])));
}

} // namespace

Moment::Moment(const GameLine& game, std::span<const Outlook> all_outlooks)
    : position(game.start), outlooks(all_outlooks.first(all_outlooks.size() - 1)),
      passing(all_outlooks.back()) {
    for (const Move played : game.moves) {
        const PackedMove move = packed(position, played);
        last = {PlayedMove{move, position.kind_on(move.from()),
                           position.captures(move) ? index_of(position.victim_of(move)) : no_man},
                last[0]};
        earlier.push_back(position.key());
        position = position.after(move);
        if (position.reversible_plies() == 0)
            earlier.clear();
    }
    for (std::size_t ranking = 0; ranking < rankings.size(); ++ranking) {
        scores[ranking].reserve(outlooks.size());
        for (const Outlook& outlook : outlooks)
            scores[ranking].push_back(outlook.*rankings[ranking]);
        std::ranges::sort(scores[ranking], std::greater());
    }
    endangered = endangered_men(position, position.us());
}

int cheapest_kind(const Position& position, Bitboard men) {
    for (const PieceKind kind : all_kinds)
        if (men.meets(position.men(kind)))
            return index_of(kind);
    return no_man;
}

Bitboard endangered_men(const Position& position, Color side) {
    constexpr int least_gain = 50;
    Bitboard found;
    for (const Square square : position.men(side).without(position.king(side))) {
        const Bitboard attackers = position.attackers_of(square, position.men());
        const Bitboard foes = attackers.without(position.men(side));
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

void describe_position(const Moment& moment, Traits& traits) {
    const Position& position = moment.position;
    describe_men(moment, traits);
    describe_prospects(moment, traits);
    for (std::size_t ago = 0; ago < moment.last.size(); ++ago) {
        if (const auto& deed = moment.last[ago]) {
            traits.push_back(trait.last_arrival(ago, deed->mover, moment.seen(deed->move.to())));
            traits.push_back(trait.last_victim(ago, deed->victim));
        }
    }
    const int number = position.move_number();
    traits.insert(traits.end(),
                  {trait.castling_rights(rights_of(position, position.us()),
                                         rights_of(position, position.them())),
                   trait.check_and_variant(position.in_check(), position.variant()),
                   trait.phase(phase_of(position)), trait.age(std::min(number, 9 + number / 4)),
                   trait.quiet_moves(position.halfmove_clock() / 3),
                   trait.choice(moment.outlooks.size() / 3)});
}

Description describe(const GameLine& game, std::span<const Outlook> outlooks) {
    constexpr std::size_t usual_traits = 64;
    const Moment moment(game, outlooks);
    Description description;
    if (moment.outlooks.empty())
        return description;
    description.of_moves.reserve(usual_traits * outlooks.size());
    describe_position(moment, description.position);
    for (const PackedMove move : legal_moves(moment.position)) {
        describe_move(moment, move, outlooks[description.moves.size()], description.of_moves);
        description.moves.push_back(move.unpacked());
        description.ends.push_back(static_cast<int>(description.of_moves.size()));
    }
    return description;
}

Traits describe_player(Rating rating, Pace pace) {
    constexpr Rating first_step{750};
    constexpr Rating last_step{2600};
    constexpr int step = 50;
    Traits traits{trait.pace(pace)};
    for (int index = 0; first_step + index * step <= std::min(rating, last_step); ++index)
        traits.push_back(trait.rating_step(index));
    return traits;
}

int row_count() {
    return trait.rows;
}

} // namespace heatmate::engine::people
