#include "engine/board/exchange.hpp"
#include "engine/board/move_generator.hpp"
#include "engine/human_model/position_context.hpp"
#include "engine/search/short_mate.hpp"
#include "engine/search/value.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace heatmate::engine::human_model {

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

Bitboard attacks_from(const Position& position, Square square) {
    const Color side = position.pieces(Color::white).has(square) ? Color::white : Color::black;
    const PieceKind kind = position.kind_on(square);
    return kind == PieceKind::pawn ? pawn_attacks(square, side)
                                   : attacks_of(kind, square, position.pieces());
}

/// Computes the input features of one move: what a person may notice about it.
class MoveDescriber {
public:
    MoveDescriber(const HumanModelContext& context, PackedMove move, InputFeatures& features)
        : context_(context), before_(context.position), after_(before_.after(move)), move_(move),
          us_(before_.us()), them_(before_.them()), mover_(before_.kind_on(move.from())),
          from_(move.from()),
          to_(move.kind() == PackedMove::MoveKind::castling ? after_.king(us_) : move.to()),
          old_attacks_(attacks_from(before_, from_)), attacks_(attacks_from(after_, to_)),
          features_(features) {}

    void describe(const ShallowScores& shallow) {
        describe_path();
        describe_surroundings();
        describe_exchange();
        describe_attacks();
        describe_lines();
        describe_defence();
        describe_sequence();
        describe_scores(shallow);
        describe_refutation(shallow);
    }

private:
    void add(InputFeature found) { features_.push_back(found); }

    bool is_defended(Square square, Color side) const {
        return after_.attackers_of(square, after_.pieces()).intersects(after_.pieces(side));
    }

    void describe_path() {
        add(feature.arrival(mover_, context_.seen(to_)));
        add(feature.departure(mover_, context_.seen(from_)));
        add(feature.direction_and_length(mover_, direction_of(move_, us_), length_class(move_)));
        if (move_.kind() != PackedMove::MoveKind::plain)
            add(feature.special_kind(move_.kind()));
        for (const Color side : both_colors) {
            const int near = distance(to_, before_.king(side));
            add(feature.distance_to_king(mover_, side == us_, near));
            add(feature.approach_to_king(mover_, side == us_,
                                         sign_index(near - distance(from_, before_.king(side)))));
        }
        if (passers_of(after_, us_).has(to_))
            add(feature.passed_pawn(passers_of(before_, us_).has(from_), rank_from(us_, to_)));
        const Bitboard pawns =
            squares_of(to_.file()) & before_.pieces(PieceKind::pawn).without(from_);
        add(feature.pawns_on_file(mover_, pawns.intersects(before_.pieces(us_)),
                                  pawns.intersects(before_.pieces(them_))));
        if (mover_ != PieceKind::pawn) {
            add(feature.mobility(mover_, 0, old_attacks_.without(before_.pieces(us_)).count() / 2));
            add(feature.mobility(mover_, 1, attacks_.without(after_.pieces(us_)).count() / 2));
        }
    }

    void describe_surroundings() {
        const auto add_neighbours = [&](const auto& table, Square centre, Bitboard area,
                                        int radius) {
            for (const Square square : area& before_.pieces().without(from_))
                add(table(context_.piece_on(square),
                          index_of(square.file()) - index_of(centre.file()) + radius,
                          rank_from(us_, square) - rank_from(us_, centre) + radius));
        };
        add_neighbours(feature.neighbour_on_arrival, to_, around(around(to_)), 2);
        add_neighbours(feature.neighbour_on_departure, from_, around(from_), 1);
    }

    void describe_exchange() {
        constexpr std::array gains{-550, -350, -150, -50, 50, 150, 350, 550};
        const auto* const unreached = std::ranges::partition_point(
            gains, [&](int gain) { return see_at_least(before_, move_, gain); });
        const bool is_castling = move_.kind() == PackedMove::MoveKind::castling;
        if (!is_castling)
            add(feature.exchange(mover_, unreached - gains.begin()));
        if (before_.captures(move_))
            add(feature.victim(mover_, before_.victim_of(move_), before_.is_recapture(move_)));
        describe_attackers(feature.enemies_on_arrival, after_, to_);
        describe_attackers(feature.enemies_on_departure, before_, from_);
    }

    /// Adds features for the attackers and defenders of a square.
    void describe_attackers(const auto& table, const Position& position, Square square) {
        const Bitboard attackers = position.attackers_of(square, position.pieces());
        const Bitboard foes = attackers & position.pieces(them_);
        const Bitboard friends = attackers.without(foes);
        // None, a pawn, a minor piece, a rook, or a queen or king.
        constexpr std::array foe_classes{1, 2, 2, 3, 4, 4, 0};
        add(table(mover_, foe_classes[cheapest_kind(position, foes)], friends.any()));
        add(feature.attackers(square == to_, foes.count(), friends.count()));
    }

    void describe_attacks() {
        for (const Square target : attacks_& after_.pieces(them_))
            add(feature.attack(mover_, after_.kind_on(target), is_defended(target, them_)));
        const Bitboard near_king = king_table[after_.king(them_)];
        if (attacks_.intersects(near_king))
            add(feature.pressure_on_king(mover_, (attacks_ & near_king).count() - 1));
        if (after_.in_check())
            add(feature.check((after_.checkers().has(to_) ? 1 : 0) +
                                  (after_.checkers().without(to_).any() ? 2 : 0),
                              count_moves(after_)));
        else if (is_threatened_with_mate(after_))
            add(feature.threatens_mate(0));
    }

    /// Adds features for discovered attacks, and for x-rays such as pins and skewers.
    void describe_lines() {
        const Bitboard sliders = before_.diagonal_sliders() | before_.straight_sliders();
        for (const Square slider :
             before_.attackers_of(from_, before_.pieces()) & sliders & after_.pieces(us_))
            for (const Square target :
                 attacks_from(after_, slider) & ray_through(slider, from_) & after_.pieces(them_))
                add(feature.discovery(after_.kind_on(target), is_defended(target, them_)));
        if (!sliders.has(from_))
            return;
        for (const Square front : attacks_& after_.pieces()) {
            const Bitboard behind =
                attacks_of(mover_, to_, after_.pieces() ^ front).without(attacks_);
            for (const Square back : behind& after_.pieces(them_))
                add(feature.attack_through(after_.pieces(us_).has(front) ? 0
                                           : mover_ == PieceKind::queen  ? 1
                                                                         : 2,
                                           after_.kind_on(front), after_.kind_on(back)));
        }
    }

    void describe_defence() {
        const Bitboard pressed = before_.pieces(us_).without(from_) & before_.threats();
        for (const Square defended : pressed&(attacks_ ^ old_attacks_))
            add(feature.protection(attacks_.has(defended), before_.kind_on(defended),
                                   context_.endangered.has(defended)));
        for (const Square hanging : endangered_pieces(after_, us_))
            add(feature.piece_left_hanging(after_.kind_on(hanging), hanging == to_,
                                           context_.endangered.has(hanging)));
    }

    void describe_sequence() {
        const auto& [theirs, own] = context_.last;
        for (std::size_t ago = 0; ago < context_.last.size(); ++ago) {
            if (const auto& played = context_.last[ago]) {
                add(feature.distance_to_last(ago, 0, distance(to_, played->move.to())));
                add(feature.distance_to_last(ago, 1, distance(from_, played->move.to())));
            }
        }
        if (theirs && before_.pieces().has(theirs->move.to()))
            add(feature.answer_to_last(mover_, attacks_from(before_, theirs->move.to()).has(from_),
                                       attacks_.has(theirs->move.to())));
        if (own && own->move.to() == from_)
            add(feature.same_piece_again(mover_, (own->move.from() == to_ ? 1 : 0) +
                                                     (own->victim != no_piece ? 2 : 0)));
        else if (own && before_.pieces(us_).has(own->move.to()))
            add(feature.follow_up(attacks_from(before_, own->move.to()).has(to_),
                                  own->move.from() == to_ ||
                                      squares_between(from_, to_).has(own->move.from()),
                                  attacks_.has(own->move.to())));
        if (const auto times = std::ranges::count(context_.earlier, after_.key()))
            add(feature.repetition(times - 1));
    }

    void describe_scores(const ShallowScores& shallow) {
        for (std::size_t ranking = 0; ranking < rankings.size(); ++ranking) {
            const int score = shallow.*rankings[ranking];
            if (score == no_value)
                continue;
            const std::vector<int>& all = context_.scores[ranking];
            const auto better = std::ranges::lower_bound(all, score, std::greater()) - all.begin();
            add(feature.gap_to_best(ranking, band_of(all.front() - score)));
            add(feature.rank(ranking, std::min(better, 3 + better / 4)));
        }
        if (!before_.in_check())
            add(feature.static_gain(
                signed_band_of(shallow.static_eval - context_.passing.static_eval)));
        if (shallow.in_depth != no_value)
            add(feature.surprise_in_depth(signed_band_of(shallow.in_depth - shallow.after_reply)));
        if (shallow.after_null_reply != no_value)
            add(feature.threat(
                signed_band_of(shallow.after_null_reply - context_.best_after_captures())));
    }

    /// People overlook some answers more than others: long ones, backward ones, and new ones.
    void describe_refutation(const ShallowScores& shallow) {
        constexpr int worth_refuting = 70;
        const PackedMove threat(context_.passing.reply);
        if (threat.exists() &&
            context_.passing.static_eval - context_.passing.after_reply > worth_refuting)
            add(feature.answer_to_threat(threat.to() == from_, threat.from() == to_,
                                         attacks_.has(threat.to()) ||
                                             squares_between(threat.from(), threat.to()).has(to_)));
        const PackedMove reply(shallow.reply);
        if (context_.best_after_reply() - shallow.after_reply < worth_refuting ||
            !is_playable(after_, reply))
            return;
        add(feature.refutation_path(after_.kind_on(reply.from()), direction_of(reply, them_),
                                    length_class(reply)));
        add(feature.refutation_kind(
            after_.captures(reply) ? index_of(after_.victim_of(reply)) : no_piece,
            after_.checks_directly(reply), reply == threat, reply.to() == to_));
    }

    const HumanModelContext& context_;
    const Position& before_;
    Position after_;
    PackedMove move_;
    Color us_;
    Color them_;
    PieceKind mover_;
    Square from_;
    Square to_;
    Bitboard old_attacks_;
    Bitboard attacks_;
    InputFeatures& features_;
};

} // namespace

void describe_move(const HumanModelContext& context, PackedMove move, const ShallowScores& shallow,
                   InputFeatures& features) {
    MoveDescriber(context, move, features).describe(shallow);
}

} // namespace heatmate::engine::human_model
