#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/people/moment.hpp"
#include "engine/search/short_mate.hpp"
#include "engine/search/value.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace heatmate::engine::people {

namespace {

/// 0, 1 or 2 for a negative number, zero and a positive one.
int sign_index(int number) {
    return std::clamp(number, -1, 1) + 1;
}

int length_class(PackedMove move) {
    constexpr std::array classes{0, 0, 1, 2, 2, 3, 3, 3};
    return classes[distance(move.from(), move.to())];
}

int direction_of(PackedMove move, Color side) {
    return sign_index(rank_from(side, move.to()) - rank_from(side, move.from()));
}

Bitboard reach_of(const Position& position, Square square) {
    const Color side = position.men(Color::white).has(square) ? Color::white : Color::black;
    const PieceKind kind = position.kind_on(square);
    return kind == PieceKind::pawn ? pawn_attacks(square, side)
                                   : attacks_of(kind, square, position.men());
}

/// Lists what a person may notice about one move.
class MoveDescriber {
public:
    MoveDescriber(const Moment& moment, PackedMove move, Traits& traits)
        : moment_(moment), before_(moment.position), after_(before_.after(move)), move_(move),
          us_(before_.us()), them_(before_.them()), mover_(before_.kind_on(move.from())),
          from_(move.from()),
          to_(move.kind() == PackedMove::Kind::castling ? after_.king(us_) : move.to()),
          old_reach_(reach_of(before_, from_)), reach_(reach_of(after_, to_)), traits_(traits) {}

    void describe(const Outlook& outlook) {
        describe_path();
        describe_surroundings();
        describe_exchange();
        describe_attacks();
        describe_lines();
        describe_defence();
        describe_sequence();
        describe_scores(outlook);
        describe_refutation(outlook);
    }

private:
    void add(Trait found) { traits_.push_back(found); }

    bool is_defended(Square square, Color side) const {
        return after_.attackers_of(square, after_.men()).meets(after_.men(side));
    }

    void describe_path() {
        add(trait.arrival(mover_, moment_.seen(to_)));
        add(trait.departure(mover_, moment_.seen(from_)));
        add(trait.direction_and_length(mover_, direction_of(move_, us_), length_class(move_)));
        if (move_.kind() != PackedMove::Kind::plain)
            add(trait.special_kind(move_.kind()));
        for (const Color side : both_colors) {
            const int near = distance(to_, before_.king(side));
            add(trait.distance_to_king(mover_, side == us_, near));
            add(trait.approach_to_king(mover_, side == us_,
                                       sign_index(near - distance(from_, before_.king(side)))));
        }
        if (passers_of(after_, us_).has(to_))
            add(trait.passed_pawn(passers_of(before_, us_).has(from_), rank_from(us_, to_)));
        const Bitboard pawns = squares_of(to_.file()) & before_.men(PieceKind::pawn).without(from_);
        add(trait.pawns_on_file(mover_, pawns.meets(before_.men(us_)),
                                pawns.meets(before_.men(them_))));
        if (mover_ != PieceKind::pawn) {
            add(trait.mobility(mover_, 0, old_reach_.without(before_.men(us_)).count() / 2));
            add(trait.mobility(mover_, 1, reach_.without(after_.men(us_)).count() / 2));
        }
    }

    void describe_surroundings() {
        const auto add_neighbours = [&](const auto& table, Square centre, Bitboard area,
                                        int radius) {
            for (const Square square : area& before_.men().without(from_))
                add(table(moment_.man_on(square),
                          index_of(square.file()) - index_of(centre.file()) + radius,
                          rank_from(us_, square) - rank_from(us_, centre) + radius));
        };
        add_neighbours(trait.neighbour_on_arrival, to_, around(around(to_)), 2);
        add_neighbours(trait.neighbour_on_departure, from_, around(from_), 1);
    }

    void describe_exchange() {
        constexpr std::array gains{-550, -350, -150, -50, 50, 150, 350, 550};
        const auto* const unreached = std::ranges::partition_point(
            gains, [&](int gain) { return exchange_reaches(before_, move_, gain); });
        const bool is_castling = move_.kind() == PackedMove::Kind::castling;
        if (!is_castling)
            add(trait.exchange(mover_, unreached - gains.begin()));
        if (before_.captures(move_))
            add(trait.victim(mover_, before_.victim_of(move_), before_.is_recapture(move_)));
        describe_crowd(trait.foes_on_arrival, after_, to_);
        describe_crowd(trait.foes_on_departure, before_, from_);
    }

    /// Who attacks a square, and who defends it.
    void describe_crowd(const auto& table, const Position& position, Square square) {
        const Bitboard crowd = position.attackers_of(square, position.men());
        const Bitboard foes = crowd & position.men(them_);
        const Bitboard friends = crowd.without(foes);
        // None, a pawn, a minor piece, a rook, or a queen or king.
        constexpr std::array foe_classes{1, 2, 2, 3, 4, 4, 0};
        add(table(mover_, foe_classes[cheapest_kind(position, foes)], friends.any()));
        add(trait.crowd(square == to_, foes.count(), friends.count()));
    }

    void describe_attacks() {
        for (const Square target : reach_& after_.men(them_))
            add(trait.attack(mover_, after_.kind_on(target), is_defended(target, them_)));
        const Bitboard near_king = king_table[after_.king(them_)];
        if (reach_.meets(near_king))
            add(trait.pressure_on_king(mover_, (reach_ & near_king).count() - 1));
        if (after_.in_check())
            add(trait.check((after_.checkers().has(to_) ? 1 : 0) +
                                (after_.checkers().without(to_).any() ? 2 : 0),
                            count_moves(after_)));
        else if (is_threatened_with_mate(after_))
            add(trait.threatens_mate(0));
    }

    /// What is uncovered, and what stands behind the men that it attacks.
    void describe_lines() {
        const Bitboard sliders = before_.diagonal_sliders() | before_.straight_sliders();
        for (const Square slider :
             before_.attackers_of(from_, before_.men()) & sliders & after_.men(us_))
            for (const Square target :
                 reach_of(after_, slider) & ray_through(slider, from_) & after_.men(them_))
                add(trait.discovery(after_.kind_on(target), is_defended(target, them_)));
        if (!sliders.has(from_))
            return;
        for (const Square front : reach_& after_.men()) {
            const Bitboard behind = attacks_of(mover_, to_, after_.men() ^ front).without(reach_);
            for (const Square back : behind& after_.men(them_))
                add(trait.attack_through(after_.men(us_).has(front)   ? 0
                                         : mover_ == PieceKind::queen ? 1
                                                                      : 2,
                                         after_.kind_on(front), after_.kind_on(back)));
        }
    }

    void describe_defence() {
        const Bitboard pressed = before_.men(us_).without(from_) & before_.threats();
        for (const Square ward : pressed&(reach_ ^ old_reach_))
            add(trait.protection(reach_.has(ward), before_.kind_on(ward),
                                 moment_.endangered.has(ward)));
        for (const Square prey : endangered_men(after_, us_))
            add(trait.man_left_to_take(after_.kind_on(prey), prey == to_,
                                       moment_.endangered.has(prey)));
    }

    void describe_sequence() {
        const auto& [theirs, own] = moment_.last;
        for (std::size_t ago = 0; ago < moment_.last.size(); ++ago) {
            if (const auto& deed = moment_.last[ago]) {
                add(trait.distance_to_last(ago, 0, distance(to_, deed->move.to())));
                add(trait.distance_to_last(ago, 1, distance(from_, deed->move.to())));
            }
        }
        if (theirs && before_.men().has(theirs->move.to()))
            add(trait.answer_to_last(mover_, reach_of(before_, theirs->move.to()).has(from_),
                                     reach_.has(theirs->move.to())));
        if (own && own->move.to() == from_)
            add(trait.same_man_again(mover_, (own->move.from() == to_ ? 1 : 0) +
                                                 (own->victim != no_man ? 2 : 0)));
        else if (own && before_.men(us_).has(own->move.to()))
            add(trait.sequel(reach_of(before_, own->move.to()).has(to_),
                             own->move.from() == to_ ||
                                 squares_between(from_, to_).has(own->move.from()),
                             reach_.has(own->move.to())));
        if (const auto times = std::ranges::count(moment_.earlier, after_.key()))
            add(trait.repetition(times - 1));
    }

    void describe_scores(const Outlook& outlook) {
        for (std::size_t ranking = 0; ranking < rankings.size(); ++ranking) {
            const int score = outlook.*rankings[ranking];
            if (score == no_value)
                continue;
            const std::vector<int>& all = moment_.scores[ranking];
            const auto better = std::ranges::lower_bound(all, score, std::greater()) - all.begin();
            add(trait.gap_to_best(ranking, band_of(all.front() - score)));
            add(trait.rank(ranking, std::min(better, 3 + better / 4)));
        }
        if (!before_.in_check())
            add(trait.gain_at_sight(signed_band_of(outlook.at_sight - moment_.passing.at_sight)));
        if (outlook.in_depth != no_value)
            add(trait.surprise_in_depth(signed_band_of(outlook.in_depth - outlook.after_reply)));
        if (outlook.if_ignored != no_value)
            add(trait.threat(signed_band_of(outlook.if_ignored - moment_.best_after_captures())));
    }

    /// People overlook some answers more than others: long ones, backward ones, and new ones.
    void describe_refutation(const Outlook& outlook) {
        constexpr int worth_refuting = 70;
        const PackedMove threat(moment_.passing.reply);
        if (threat.exists() &&
            moment_.passing.at_sight - moment_.passing.after_reply > worth_refuting)
            add(trait.answer_to_threat(threat.to() == from_, threat.from() == to_,
                                       reach_.has(threat.to()) ||
                                           squares_between(threat.from(), threat.to()).has(to_)));
        const PackedMove reply(outlook.reply);
        if (moment_.best_after_reply() - outlook.after_reply < worth_refuting ||
            !is_playable(after_, reply))
            return;
        add(trait.refutation_path(after_.kind_on(reply.from()), direction_of(reply, them_),
                                  length_class(reply)));
        add(trait.refutation_kind(
            after_.captures(reply) ? index_of(after_.victim_of(reply)) : no_man,
            after_.checks_directly(reply), reply == threat, reply.to() == to_));
    }

    const Moment& moment_;
    const Position& before_;
    Position after_;
    PackedMove move_;
    Color us_;
    Color them_;
    PieceKind mover_;
    Square from_;
    Square to_;
    Bitboard old_reach_;
    Bitboard reach_;
    Traits& traits_;
};

} // namespace

void describe_move(const Moment& moment, PackedMove move, const Outlook& outlook, Traits& traits) {
    MoveDescriber(moment, move, traits).describe(outlook);
}

} // namespace heatmate::engine::people
