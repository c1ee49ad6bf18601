#include "coach/explain/features.hpp"

#include "coach/themes/position_queries.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

constexpr int last_move_of_opening = 20;

Rank rank_of(const Piece& piece) {
    return piece.square().seen_by(piece.color()).rank();
}

/// How many steps a king is from the nearest enemy pawn or passed pawn of its own.
int distance_to_pawns(const Board& board, Color side) {
    PieceList pawns = pieces_of(board, {opposite(side), PieceKind::pawn});
    std::ranges::copy(passed_pawns(board, side), std::back_inserter(pawns));
    int sum = 0;
    for (const Piece* pawn : pawns)
        sum += distance(board.king_square(side), pawn->square());
    return sum;
}

/// The piece of a side, other than a pawn, the king and the one that moved, whose room has changed
/// most in one direction, if that is by three squares or more. `sign` is 1 for a gain.
const Piece* most_changed_in_room(const Board& before, const Board& after, Color side, int sign) {
    const Piece* most = nullptr;
    int greatest = 2;
    for (const Piece* piece : after.pieces_in_play(side)) {
        if (piece->kind() == PieceKind::pawn || piece->kind() == PieceKind::king ||
            piece->last_change() > before.ply())
            continue;
        const int now = safe_mobility_of(after, *piece);
        const int earlier = safe_mobility_of(before, *before.at(piece->square()));
        if (sign * (now - earlier) > greatest && std::min(now, earlier) <= 2) {
            greatest = sign * (now - earlier);
            most = piece;
        }
    }
    return most;
}

/// Collects what the first move of a line gains.
class GainFinder {
    using Kind = Feature::Kind;

public:
    GainFinder(const Board& board, const engine::Variation& line)
        : before_(board), line_(line), move_(line.moves.front()), after_(board_after(board, move_)),
          settled_(board_along(board, line.moves, forced_plies())),
          piece_(*after_.at(board.destination_of(move_))) {}

    std::vector<Feature> find() && {
        look_at_trade();
        look_at_enemy_king();
        look_at_pawns();
        look_at_ending();
        look_at_targets();
        look_at_pins();
        look_at_placement();
        std::ranges::stable_sort(found_, {}, &Feature::kind);
        found_.erase(std::unique(found_.begin(), found_.end(),
                                 [](const Feature& one, const Feature& other) {
                                     return one.kind == other.kind;
                                 }),
                     found_.end());
        return std::move(found_);
    }

private:
    /// The move, the answer to its check, and the captures on its square.
    std::size_t forced_plies() const {
        std::size_t plies = is_in_check(after_) ? 2 : 1;
        while (plies < line_.moves.size() && line_.moves[plies].to == line_.moves[plies - 1].to)
            ++plies;
        return plies;
    }

    void add_if(bool holds, Kind kind, const PieceList& pieces = {}, Square square = {}) {
        if (holds)
            found_.push_back({kind, placed(pieces), square});
    }

    void look_at_trade() {
        constexpr int winning = 250;
        const Piece* victim = before_.victim_of(move_);
        const Exchange trade = exchange_in(
            before_, std::span(line_.moves).first(std::min(forced_plies(), line_.moves.size())));
        if (trade.won.empty() || trade.given.empty() ||
            std::ranges::max(trade.won) == PieceKind::pawn)
            return;
        add_if(is_pawn_ending(settled_) && line_.score.centipawns() > winning,
               Kind::wins_pawn_ending);
        const PieceList attackers = king_attackers_of(before_, us_);
        const bool are_queens_off =
            has_queen(before_, them_) && !has_queen(settled_, them_) && !has_queen(settled_, us_);
        add_if(are_queens_off &&
                   (is_king_in_the_open(before_, us_) ||
                    shelter_of(before_, us_).size() + 1 < shelter_of(before_, them_).size()),
               Kind::trades_queens);
        add_if(trade.points >= 0 && has_queen(before_, them_) && attackers.size() >= 2 &&
                   std::ranges::count(attackers, victim) > 0,
               Kind::trades_attacker, {victim});
        add_if(trade.points == 0 && material_lead(settled_, us_) >= 2 &&
                   line_.score.centipawns() > 100,
               Kind::trades_when_ahead);
        const auto bishops = [](const Board& board, Color side) {
            return pieces_of(board, {side, PieceKind::bishop}).size();
        };
        add_if(trade.points == 0 && bishops(before_, them_) == 2 && bishops(settled_, them_) == 1 &&
                   bishops(settled_, us_) == 2,
               Kind::wins_bishop_pair);
    }

    bool checks_for_ever() const {
        Board board = before_;
        for (const Move move : line_.moves)
            if (board.play(move); board.side_to_move() == them_ && !is_in_check(board))
                return false;
        return line_.score == Score() && line_.moves.size() >= 3;
    }

    void look_at_enemy_king() {
        add_if(checks_for_ever(), Kind::checks_for_ever);
        if (!has_queen(settled_, us_))
            return;
        const Square king = settled_.king_square(them_);
        const bool has_moved = king != before_.king_square(them_);
        add_if(has_moved && may_castle(before_, them_), Kind::spoils_castling, {}, king);
        add_if(has_moved && !may_castle(before_, them_) && is_king_in_the_open(settled_, them_),
               Kind::drives_king, {}, king);
        const bool loses_pawn =
            std::ranges::any_of(shelter_of(before_, them_), [&](const Piece* pawn) {
                return !settled_.holds(pawn->square(), pawn->colored_piece());
            });
        add_if(loses_pawn && !is_ending(before_) && !may_castle(before_, them_) &&
                   rank_of(*before_.at(before_.king_square(them_))) <= Rank::second &&
                   material_of(settled_, them_) < material_of(before_, them_),
               Kind::breaks_shelter);
        const PieceList attackers = king_attackers_of(after_, them_);
        add_if(attackers.size() >= 2 && line_.score > Score() &&
                   before_.victim_of(move_) == nullptr &&
                   attackers.size() > king_attackers_of(before_, them_).size() &&
                   settled_.holds(piece_.square(), piece_.colored_piece()),
               Kind::joins_attack, attackers);
    }

    /// A pawn that attacks a pawn will open a line, which matters most near a king.
    void look_at_lever(const Piece& pawn) {
        const Square king = after_.king_square(them_);
        const bool has_attack =
            has_queen(after_, us_) && !is_ending(after_) && line_.score > Score();
        const auto is_central = [](Square square) {
            return square.file() == File::d || square.file() == File::e;
        };
        add_if(has_attack && !is_central(king) && distance(pawn.square(), king) <= 2 &&
                   std::abs((pawn.square() - king).files) <= 1,
               Kind::storms_king);
        add_if(has_attack && is_central(king) && is_central(move_.to) &&
                   !is_central(after_.king_square(us_)),
               Kind::opens_centre);
        add_if(true, Kind::challenges, {&pawn});
    }

    void look_at_pawns() {
        const bool is_pawn = piece_.kind() == PieceKind::pawn;
        const bool was_passed = is_passed(before_, *before_.at(move_.from));
        // With the queens on, a passed pawn matters only when it is far advanced.
        const bool is_late = !has_queen(settled_, them_);
        add_if(was_passed && is_pawn && (is_late || rank_of(piece_) >= Rank::sixth),
               Kind::pushes_passed_pawn);
        add_if((is_late || (is_pawn && rank_of(piece_) >= Rank::fifth)) &&
                   passed_pawns(settled_, us_).size() > passed_pawns(before_, us_).size(),
               Kind::makes_passed_pawn);
        for (const Piece* pawn : passed_pawns(after_, them_)) {
            const Square stop = *pawn->square().shifted(forward(them_));
            add_if(rank_of(*pawn) >= (is_late ? Rank::fifth : Rank::seventh) &&
                       (stop == piece_.square() ||
                        (attacks(after_, piece_, stop) && !is_attacked(before_, stop, us_))),
                   Kind::stops_passed_pawn, {pawn});
        }
        const File file = move_.to.file();
        add_if(before_.victim_of(move_) != nullptr &&
                   pawns_on_file(settled_, them_, file) >
                       std::max(pawns_on_file(before_, them_, file), 1),
               Kind::doubles_pawns, pinned_guard());
        if (!is_pawn)
            return;
        for (const Piece* rook : pieces_of(after_, {us_, PieceKind::rook}))
            add_if(rook->square().file() == move_.from.file() &&
                       pawns_on_file(after_, us_, move_.from.file()) == 0,
                   Kind::opens_file, {rook}, move_.from);
        for (const Piece* pawn : pieces_of(after_, {them_, PieceKind::pawn}))
            if (attacks(after_, piece_, pawn->square()))
                look_at_lever(*pawn);
        add_if(distance_from_centre(move_.to) == 0 && !is_ending(before_), Kind::takes_centre);
    }

    void look_at_ending() {
        add_if(runaway_pawn(settled_, us_) != nullptr && runaway_pawn(settled_, them_) == nullptr &&
                   piece_.kind() == PieceKind::pawn && line_.score > Score::of_centipawns(200),
               Kind::outruns_king);
        add_if(is_opposition(after_) && before_.victim_of(move_) == nullptr,
               Kind::takes_opposition);
        if (piece_.kind() != PieceKind::king || !is_ending(before_))
            return;
        add_if(distance_from_centre(move_.to) < distance_from_centre(move_.from) ||
                   distance_to_pawns(after_, us_) < distance_to_pawns(before_, us_),
               is_pawn_ending(before_) &&
                       material_of(before_, us_) + material_of(before_, them_) == 1
                   ? Kind::seeks_opposition
                   : Kind::activates_king);
    }

    /// What it means that an attacked piece gives way, if it does so in the line.
    void look_at_retreat(const Piece& target) {
        if (line_.moves.size() < 2 || line_.moves[1].from != target.square() ||
            after_.at(line_.moves[1].to) != nullptr || target.kind() == PieceKind::pawn)
            return;
        const Square refuge = line_.moves[1].to;
        const Rank rank = refuge.seen_by(them_).rank();
        if (worth_of(target) == 3 && rank == Rank::first)
            add_if(true, Kind::drives_back, {&target}, refuge);
        else if (target.kind() == PieceKind::knight && rank < rank_of(target) &&
                 rank_of(target) >= Rank::fourth && distance_from_centre(target.square()) <= 1)
            add_if(true, Kind::dislodges);
        else
            add_if(!is_ending(before_), Kind::gains_time);
    }

    void look_at_pins() {
        const Board answered = board_along(before_, line_.moves, 2);
        for (const Piece* piece : before_.pieces_in_play(us_))
            if (piece->kind() != PieceKind::pawn && piece->kind() != PieceKind::king &&
                pin_on(before_, *piece) &&
                answered.holds(piece->square(), piece->colored_piece()) && line_.moves.size() > 1)
                add_if(!pin_on(answered, *answered.at(piece->square())) &&
                           (!pin_on(after_, *after_.at(piece->square())) ||
                            attacks(after_, piece_, pin_on(before_, *piece)->pinner->square())),
                       Kind::breaks_pin, {piece});
    }

    /// A piece that would rather take back than a pawn, but is pinned.
    PieceList pinned_guard() const {
        for (const Piece* guard : attackers_of(after_, move_.to, them_))
            if (guard->kind() != PieceKind::pawn && guard->kind() != PieceKind::king &&
                pin_on(after_, *guard))
                return {guard};
        return {};
    }

    void look_at_targets() {
        if (!settled_.holds(piece_.square(), piece_.colored_piece()))
            return;
        for (const Piece* target : after_.pieces_in_play(them_)) {
            if (target->kind() == PieceKind::king || !attacks(after_, piece_, target->square()) ||
                attacks(before_, *before_.at(move_.from), target->square()))
                continue;
            const auto pin = pin_on(after_, *target);
            if (pin && pin->pinner == &piece_ && target->kind() != PieceKind::pawn)
                add_if(true, Kind::pins, {target, pin->shielded});
            add_if(attackers_of(after_, target->square(), us_).size() >= 2 &&
                       piece_.kind() != PieceKind::pawn,
                   Kind::adds_pressure, {target});
            if (exchange_gain(after_, target->square()) > 0)
                look_at_retreat(*target);
            else
                add_if(target->kind() != PieceKind::pawn && worth_of(*target) == worth_of(piece_),
                       Kind::challenges, {target});
        }
        if (const Piece* shut_in = most_changed_in_room(before_, after_, them_, -1);
            shut_in != nullptr && piece_.kind() == PieceKind::pawn)
            add_if(safe_mobility_of(after_, *shut_in) <= 1, Kind::shuts_in, {shut_in});
    }

    void look_at_placement() {
        if (before_.castling_wing(move_))
            return add_if(true, Kind::castles);
        if (const Piece* freed = most_changed_in_room(before_, after_, us_, 1))
            add_if(true, Kind::frees_piece, {freed});
        if (!settled_.holds(piece_.square(), piece_.colored_piece()))
            return;
        const bool is_rook = piece_.kind() == PieceKind::rook;
        const Piece& earlier = *before_.at(move_.from);
        add_if(is_on_outpost(after_, piece_), Kind::takes_outpost);
        add_if(piece_.kind() != PieceKind::pawn && piece_.kind() != PieceKind::king &&
                   distance_from_centre(move_.to) == 0 && distance_from_centre(move_.from) > 0,
               Kind::centralises, {&earlier});
        add_if(is_rook && rank_of(piece_) == Rank::seventh && rank_of(earlier) != Rank::seventh,
               Kind::takes_seventh_rank);
        add_if(is_rook && move_.to.file() != move_.from.file() &&
                   pawns_on_file(after_, us_, move_.to.file()) == 0 && !is_ending(after_),
               Kind::takes_open_file, {}, move_.to);
        add_if(before_.move_number() <= last_move_of_opening &&
                   undeveloped_minors(after_, us_).size() < undeveloped_minors(before_, us_).size(),
               Kind::develops, {&earlier});
        add_if(piece_.kind() != PieceKind::king && piece_.kind() != PieceKind::pawn &&
                   (worth_of(piece_) > 3 || rank_of(earlier) > Rank::first) &&
                   safe_mobility_of(after_, piece_) >= safe_mobility_of(before_, earlier) + 3,
               Kind::activates_piece, {&earlier});
    }

    const Board& before_;
    const engine::Variation& line_;
    Color us_ = before_.side_to_move();
    Color them_ = opposite(us_);
    Move move_;
    Board after_;
    Board settled_;
    const Piece& piece_;
    std::vector<Feature> found_;
};

} // namespace

Theme Feature::theme() const {
    using enum Kind;
    const auto is_any = [this](std::initializer_list<Kind> kinds) {
        return std::ranges::count(kinds, kind) > 0;
    };
    if (is_any({checks_for_ever, spoils_castling, drives_king, breaks_shelter, storms_king,
                opens_centre, joins_attack, castles, gives_up_castling, loosens_king}))
        return Theme::king_safety;
    if (is_any({wins_pawn_ending, trades_queens, trades_attacker, trades_when_ahead,
                wins_bishop_pair, trades_good_piece}))
        return Theme::bad_trade;
    if (is_any({makes_passed_pawn, pushes_passed_pawn, stops_passed_pawn}))
        return Theme::passed_pawn;
    if (is_any({doubles_pawns, doubles_own_pawns}))
        return Theme::pawn_structure;
    if (is_any({develops, gains_time, drives_back, takes_centre, loses_time}))
        return Theme::development;
    return kind == outruns_king                           ? Theme::pawn_race
           : is_any({takes_opposition, seeks_opposition}) ? Theme::opposition
                                                          : Theme::activity;
}

std::vector<Feature> gains_of(const Board& board, const engine::Variation& line) {
    return GainFinder(board, line).find();
}

std::optional<Feature> concession_of(const Board& board, Move move) {
    using Kind = Feature::Kind;
    const Color side = board.side_to_move();
    const Piece& piece = *board.at(move.from);
    const Board after = board_after(board, move);
    if (board.castling_wing(move))
        return std::nullopt;
    if (piece.kind() == PieceKind::king && may_castle(board, side) &&
        has_queen(after, opposite(side)))
        return Feature{Kind::gives_up_castling};
    if (piece.kind() == PieceKind::king && is_ending(board) &&
        distance_from_centre(move.to) >= distance_from_centre(move.from) &&
        distance_to_pawns(after, side) > distance_to_pawns(board, side))
        return Feature{Kind::leaves_pawns};
    if (std::ranges::count(shelter_of(board, side), &piece) > 0 &&
        has_queen(after, opposite(side)) && material_of(after, opposite(side)) > 18 &&
        (shelter_of(after, side).size() < shelter_of(board, side).size() ||
         king_attackers_of(after, side).size() > king_attackers_of(board, side).size()))
        return Feature{Kind::loosens_king};
    if (const Piece* victim = board.victim_of(move)) {
        if (worth_of(piece) == 3 && worth_of(*victim) == 3 &&
            is_attacked(after, move.to, opposite(side)) && safe_mobility_of(board, *victim) <= 3 &&
            rank_of(*victim) <= Rank::third &&
            safe_mobility_of(board, piece) >= safe_mobility_of(board, *victim) + 3 &&
            last_victim(board) == nullptr)
            return Feature{Kind::trades_good_piece, {placed(piece), placed(*victim)}};
        const bool doubles = piece.kind() == PieceKind::pawn &&
                             pawns_on_file(after, side, move.to.file()) > 1 &&
                             !is_attacked(after, move.to, opposite(side));
        return doubles ? std::optional(Feature{Kind::doubles_own_pawns, {}, move.to})
                       : std::nullopt;
    }
    if (const Piece* blocked = most_changed_in_room(board, after, side, -1))
        return Feature{Kind::blocks_own_piece, {placed(*blocked)}};
    const bool is_on_edge = move.to.file() == File::a || move.to.file() == File::h ||
                            move.to.seen_by(side).rank() == Rank::first;
    if (worth_of(piece) == 3 && is_on_edge && safe_mobility_of(after, *after.at(move.to)) <= 3)
        return Feature{Kind::sidelines_piece, {placed(piece)}, move.to};
    return std::nullopt;
}

} // namespace heatmate::coach
