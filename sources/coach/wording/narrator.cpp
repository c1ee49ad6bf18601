// The words for tactics and ideas.

#include "coach/wording/narrator.hpp"

#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"
#include "rules/attacks.hpp"

#include <algorithm>

namespace heatmate::coach {

namespace {

std::string times(std::size_t count) {
    return count == 1 ? "once" : count == 2 ? "twice" : std::to_string(count) + " times";
}

/// How many pieces of a side bear on a square, with those that stand behind them on a line.
std::size_t pieces_bearing_on(const Board& board, Square square, Color side) {
    std::size_t count = 0;
    for (const Piece* piece : attackers_of(board, square, side)) {
        const auto step = step_towards(square, piece->square());
        const Piece* behind = step && piece->kind() != PieceKind::king
                                  ? first_piece_along(board, piece->square(), *step)
                                  : nullptr;
        count += behind != nullptr && behind->color() == side && slides_along(behind->kind(), *step)
                     ? 2
                     : 1;
    }
    return count;
}

/// The piece that an attacker could win once its target has stepped aside, or null.
const Piece* skewered_behind(const Board& board, Square attacker, Square target) {
    const Piece& slider = *board.at(attacker);
    const Piece* behind =
        attacks(board, slider, target) ? piece_behind(board, slider, *board.at(target)) : nullptr;
    return behind != nullptr && behind->color() != slider.color() &&
                   behind->kind() != PieceKind::king && worth_of(*behind) > worth_of(slider)
               ? behind
               : nullptr;
}

Text trade_in_words(const Exchange& trade) {
    if (trade.won.size() == 1 && trade.won == trade.given)
        return "trades " + name_of(trade.won.front()) + "s";
    if (trade.won.size() + trade.given.size() > 3)
        return "takes " + with_articles({trade.won.front()}) + " in a series of trades";
    return "trades " + with_articles(trade.given) + " for " + with_articles(trade.won);
}

/// " for a knight", or nothing if nothing is given.
std::string price_in_words(const Exchange& exchange) {
    const std::vector<PieceKind> given = exchange.without_trades().given;
    return given.empty() ? "" : " for " + with_articles(given);
}

/// A tactic's moves from ply `first` on, or the start of them.
Text readable_part_of(const Board& board, const Tactic& tactic, std::size_t first) {
    constexpr std::size_t plies_of_long_line = 5;
    if (tactic.line.size() <= longest_line_to_read &&
        (!tactic.mate_in || std::ssize(tactic.line) == 2 * *tactic.mate_in - 1))
        return rest_of_line(board, tactic.line, first);
    return rest_of_line(
               board,
               std::span(tactic.line).first(std::min(plies_of_long_line, tactic.line.size())),
               first) +
           " and so on";
}

} // namespace

Text join_clauses(std::vector<Text> clauses) {
    std::erase(clauses, Text());
    if (clauses.size() < 2)
        return join_texts(clauses, "");
    return join_texts({clauses.begin(), clauses.end() - 1}, ", ") + ", and " + clauses.back();
}

std::string with_articles(const std::vector<PieceKind>& kinds) {
    std::vector<std::string> parts;
    for (const PieceKind kind :
         {PieceKind::queen, PieceKind::rook, PieceKind::bishop, PieceKind::knight, PieceKind::pawn})
        if (const auto count = std::ranges::count(kinds, kind); count > 0)
            parts.push_back(count == 2 ? "two " + name_of(kind) + "s"
                            : count > 2
                                ? counted(count, name_of(kind))
                                : (kind == PieceKind::queen ? "the " : "a ") + name_of(kind));
    return listed(parts);
}

std::string material_in_words(const Exchange& exchange) {
    const Exchange rest = exchange.without_trades();
    if (exchange.has_promotion)
        return "material by promoting";
    if (rest.won.size() + rest.given.size() > 4)
        return "material worth " + counted(exchange.points, "pawn");
    return with_articles(rest.won) + price_in_words(rest);
}

Text rest_of_line(const Board& board, std::span<const Move> line, std::size_t first) {
    return line_text(board_along(board, line, first), line.subspan(first));
}

Narrator::Narrator(const Board& board, std::optional<Move> move)
    : before_(board.setup()), after_(move ? board_after(board, *move).setup() : before_) {}

Narrator Narrator::about(PlacedPiece subject) const {
    Narrator narrator = *this;
    narrator.subject_ = subject;
    return narrator;
}

Text Narrator::the(PlacedPiece piece) const {
    if (piece == subject_)
        return "it";
    const std::string name = "the " + name_of(piece.piece.kind);
    if (before_.pieces[piece.square] != piece.piece || after_.pieces[piece.square] != piece.piece)
        return name;
    const bool is_unique = piece.piece.kind >= PieceKind::queen;
    return piece_text(is_unique ? name : name + " on " + name_of(piece.square), piece.square);
}

Text Narrator::the(std::span<const PlacedPiece> pieces) const {
    std::vector<Text> names;
    for (const PlacedPiece piece : pieces)
        names.push_back(the(piece));
    if (names.size() == 2 && pieces[0].piece == pieces[1].piece &&
        (names[0].spans().front().squares.has_value() !=
             names[1].spans().front().squares.has_value() ||
         names[0] == names[1]))
        return "two " + name_of(pieces[0].piece.kind) + "s";
    return list_texts(names, "and");
}

Text Narrator::theme(const Board& board, Move move, const ThemeMatch& match) const {
    const std::vector<PlacedPiece>& pieces = match.pieces;
    const Text square = match.square ? square_text(*match.square) : Text();
    switch (match.theme) {
    case Theme::hanging_piece: return "takes " + the(pieces[0]);
    case Theme::fork:
        return pieces.size() == 1 ? "attacks " + the(pieces) + " and threatens mate at once"
                                  : "forks " + the(pieces);
    case Theme::pin:
        return match.square ? "uses the pin of " + the(pieces[0]) + " to " + the(pieces[1])
               : pieces[2].square == board.destination_of(move)
                   ? "pins " + the(pieces[0]) + " to " + the(pieces[1])
                   : "attacks " + the(pieces[0]) + " while it is pinned to " + the(pieces[1]);
    case Theme::skewer:
        return "skewers " + the(pieces[0]) + " and " + the(pieces[1]) + " behind it";
    case Theme::discovered_attack:
        if (pieces[1].piece.kind == PieceKind::king)
            return "uncovers a check by " + the(pieces[0]);
        return "uncovers " +
               (pieces[0].piece.kind == pieces[1].piece.kind ? "an attack on "
                                                             : the(pieces[0]) + " against ") +
               the(pieces[1]);
    case Theme::double_check: return "gives double check";
    case Theme::trapped_piece: return "traps " + the(pieces[0]);
    case Theme::deflection: return "draws " + the(pieces[0]) + " away from " + square;
    case Theme::attraction: return "lures " + the(pieces[0]) + " to " + square;
    case Theme::capturing_defender: return "removes " + the(pieces[0]) + ", a guard of " + square;
    case Theme::intermezzo: return "comes before the recapture on " + square;
    case Theme::promotion: return "promotes";
    default: return "mates" + mating_net(match);
    }
}

Text Narrator::mating_net(const ThemeMatch& match) const {
    const auto helpers = std::span(match.pieces).subspan(2);
    if (match.theme != Theme::mate)
        return ", " + name_of(match.theme);
    return helpers.empty() || helpers.size() > 2 ? Text() : ", with the help of " + the(helpers);
}

Text Narrator::mate_with_line(const Board& board, const Tactic& tactic) const {
    const bool has_net = !tactic.matches.empty() && is_mate(tactic.matches.front().theme) &&
                         tactic.line.size() <= longest_line_to_read &&
                         (tactic.mate_in == 1 || tactic.matches.front().theme != Theme::mate);
    return "mate in " + std::to_string(*tactic.mate_in) + ": " +
           readable_part_of(board, tactic, 0) +
           (has_net ? mating_net(tactic.matches.front()) : Text());
}

Text Narrator::capture(const Board& board, const Tactic& tactic) const {
    const Move move = tactic.line.front();
    const Piece* victim = board.victim_of(move);
    if (victim == nullptr || move.promotion)
        return "makes a new " + name_of(move.promotion.value_or(PieceKind::queen));
    const Exchange gain = tactic.gain.without_trades();
    const Text name = the(placed(*victim));
    const Text check = is_in_check(board_after(board, move)) ? " with check" : "";
    if (is_recapture(board, move))
        return gain.given.empty() && gain.won == std::vector{victim->kind()}
                   ? "takes back " + name + check
                   : "takes back " + name + ", and in all wins " + material_in_words(gain);
    if (gain.won != std::vector{victim->kind()})
        return "takes " + name + check + ", and wins " + material_in_words(gain);
    if (!gain.given.empty())
        return "wins " + name + " for " + with_articles(gain.given);
    const std::size_t attackers = pieces_bearing_on(board, move.to, board.side_to_move());
    const std::size_t guards = pieces_bearing_on(board, move.to, victim->color());
    if (guards == 0)
        return "takes " + name + " for nothing" + (check.empty() ? "" : ", with check");
    return "wins " + name +
           (attackers > guards ? ", since it is attacked " + times(attackers) +
                                     " and guarded only " + times(guards)
                               : check);
}

Text Narrator::mate(const Board& board, const Tactic& tactic, Lines lines) const {
    if (tactic.mate_in == 1)
        return "mates";
    const std::string length = "mate in " + std::to_string(*tactic.mate_in);
    if (lines != Lines::shown || tactic.line.size() < 3)
        return "forces " + length;
    const bool is_named = tactic.line.size() <= longest_line_to_read && !tactic.matches.empty() &&
                          tactic.matches.front().theme != Theme::mate;
    return "forces " + (is_named ? name_of(tactic.matches.front().theme) : length) + ": " +
           readable_part_of(board, tactic, 1);
}

Text Narrator::prize(const Tactic& tactic, Lines lines) const {
    if (!tactic.prey || lines == Lines::hidden)
        return material_in_words(tactic.gain);
    return the(*tactic.prey) + price_in_words(tactic.gain);
}

Text Narrator::tactic(const Board& board, const Tactic& tactic, Lines lines,
                      const Text& attack) const {
    if (tactic.mate_in)
        return mate(board, tactic, lines);
    const Move move = tactic.line.front();
    const Text gain =
        tactic.gain.has_promotion ? "gets a pawn through" : "wins " + prize(tactic, lines);
    const ThemeMatch* match = tactic.key_theme();
    const bool begins_with_theme = match != nullptr && match->ply == 0;
    if (tactic.is_plain_capture && !begins_with_theme)
        return lines != Lines::hidden      ? capture(board, tactic)
               : is_recapture(board, move) ? Text("takes back")
                                           : gain;
    const Piece* victim = board.victim_of(move);
    const bool tells_capture = victim != nullptr && lines != Lines::hidden &&
                               tactic.prey != placed(*victim) &&
                               !(begins_with_theme && match->theme == Theme::capturing_defender);
    const Text check = is_in_check(board_after(board, move)) && attack.empty() &&
                               !(begins_with_theme && match->theme != Theme::discovered_attack)
                           ? " with check"
                           : "";
    const Text point = begins_with_theme ? theme(board, move, *match) : attack;
    // "It" is the prey if that is the one piece that has just been named.
    const bool is_prey_named =
        tactic.prey && !tactic.gain.has_promotion && lines != Lines::hidden &&
        (begins_with_theme ? (match->theme == Theme::pin || match->theme == Theme::trapped_piece) &&
                                 match->pieces.front() == tactic.prey
                           : point == "attacks " + the(*tactic.prey));
    const Text does =
        join_clauses({tells_capture ? "takes " + the(placed(*victim)) + check : Text(), point,
                      is_prey_named ? "wins it" + price_in_words(tactic.gain) : gain});
    if (tactic.is_plain_capture || tactic.line.size() == 1 || lines != Lines::shown)
        return does;
    if (match != nullptr && !begins_with_theme) {
        const Board there = board_along(board, tactic.line, match->ply);
        const Move key_move = tactic.line[match->ply];
        return does + ": after " +
               rest_of_line(board, std::span(tactic.line).first(match->ply), 1) + ", " +
               move_text(there, key_move) + " " + theme(there, key_move, *match);
    }
    return does + " after " + readable_part_of(board, tactic, 1);
}

Text Narrator::attack(const Board& board, const Idea& idea, Lines lines) const {
    const Board after = board_after(board, idea.move());
    const std::span<const PlacedPiece> targets(idea.targets.data(),
                                               std::min<std::size_t>(idea.targets.size(), 2));
    const auto pin =
        targets.empty() ? std::nullopt : pin_on(after, *after.at(targets.front().square));
    const Piece* skewered =
        targets.size() == 1
            ? skewered_behind(after, board.destination_of(idea.move()), targets.front().square)
            : nullptr;
    const bool uncovers_check =
        is_in_check(after) && checkers_on(after).front()->last_change() < after.ply();
    const bool is_uncovered =
        targets.size() == 1 && !coach::attacks(after, *after.at(board.destination_of(idea.move())),
                                               targets.front().square);
    const Text attacks =
        targets.empty()              ? Text(uncovers_check ? "uncovers a check" : "")
        : pin && !is_in_check(after) ? "attacks " + the(targets.front()) +
                                           " while it is pinned to " + the(placed(*pin->shielded))
        : skewered != nullptr
            ? "skewers " + the(targets.front()) + " and " + the(placed(*skewered)) + " behind it"
            : (is_uncovered ? "uncovers an attack on " : "attacks ") + the(targets) +
                  (is_in_check(after)   ? " with check"
                   : targets.size() > 1 ? " at once"
                                        : "");
    if (!idea.threat)
        return attacks;
    const Move threat = idea.threat->line.front();
    const bool is_only_a_pawn = !targets.empty() && targets.front().piece.kind == PieceKind::pawn &&
                                idea.threat->points() > 2;
    const bool is_beside_the_point =
        idea.wins &&
        (idea.wins->prey == idea.threat->prey || std::ranges::count(idea.wins->line, threat) == 0);
    if (!idea.threat->mate_in && ((!targets.empty() && !is_only_a_pawn) || is_beside_the_point))
        return attacks;
    const Text aim = idea.threat->mate_in ? Text("mate")
                     : idea.threat->gain.has_promotion
                         ? Text(threat.promotion ? "to promote" : "to break through")
                         : "to win " + prize(*idea.threat, lines);
    return join_texts({attacks, "threatens " + aim +
                                    (lines == Lines::hidden
                                         ? Text()
                                         : " with " + move_text(after_passing(after), threat))},
                      " and ");
}

Text Narrator::with_follow_up(const Board& board, const Idea& idea, Lines lines,
                              std::vector<Text> clauses) const {
    if (idea.follow_up.empty())
        return join_clauses(clauses);
    const Idea& next = idea.follow_up.front();
    const Board there = board_of_follow_up(board, idea);
    const Lines brief = lines == Lines::hidden ? lines : Lines::first_moves;
    const Text does =
        next.wins ? (next.wins->mate_in ? mate(there, *next.wins, brief)
                                        : theme(there, next.move(), *next.wins->key_theme()))
                  : effects(there, next, brief);
    // A sacrifice makes no sense without what follows.
    const bool is_sacrifice = !idea.trade && !idea.way_to_follow_up.empty() &&
                              idea.way_to_follow_up.front().to == idea.move().to;
    if (does.empty() || clauses.size() > (lines == Lines::hidden      ? 0U
                                          : is_sacrifice || next.wins ? 2U
                                                                      : 1U))
        return join_clauses(clauses);
    if (lines == Lines::hidden)
        return "prepares a move that " + does;
    if (!idea.is_forcing) {
        clauses.push_back("prepares " + move_text(there, next.move()) + ", a move that " + does);
        return join_clauses(clauses);
    }
    if (clauses.empty())
        clauses.emplace_back(is_in_check(board_after(board, idea.move()))
                                 ? "gives check"
                                 : "offers the " + name_of(board.at(idea.move().from)->kind()));
    return join_clauses(clauses) + "; after " +
           line_text(board_after(board, idea.move()), idea.way_to_follow_up) + ", " +
           move_text(there, next.move()) + " " + does;
}

Text Narrator::defence(const Board& board, const Idea& idea) const {
    using enum Defence::Kind;
    const Defence& defence = *idea.defence;
    const Text guarded = defence.piece ? the(*defence.piece) : square_text(defence.square);
    const bool trades = idea.trade && !is_recapture(board, idea.move());
    switch (defence.kind) {
    case takes_attacker: return trades ? "trades off " + guarded + " first" : "removes " + guarded;
    case moves_target:
        if (is_in_check(board) && defence.piece->piece.kind == PieceKind::king)
            return "is the safe way out of check";
        return trades ? "trades " + guarded + " off in time" : "gets " + guarded + " out of danger";
    case steps_aside: return "takes " + guarded + " off the dangerous line";
    case blocks: return "blocks the way to " + square_text(defence.against.to);
    case guards: return "guards " + guarded;
    case gives_king_room: return "gives the king room to escape";
    case keeps_guard: return "keeps " + guarded + " guarded";
    case other: break;
    }
    return "";
}

Text Narrator::idea(const Board& board, const Idea& idea, Lines lines, const Text& lead) const {
    // Where taking the piece fails, that is the story, and the engine's way of losing is not.
    if (idea.wins && !idea.wins->is_self_evident() && idea.failed_defence &&
        idea.failed_defence->move.to == idea.move().to && lines == Lines::shown &&
        board.victim_of(idea.move()) != nullptr)
        return "takes " + the(placed(*board.victim_of(idea.move())));
    if (idea.wins)
        return tactic(board, *idea.wins, lines, attack(board, idea, lines));
    const Text saves = idea.defence ? defence(board, idea) : Text();
    std::vector<Text> clauses{lead};
    const bool is_weak_defence = idea.defence && idea.defence->kind == Defence::Kind::keeps_guard;
    const bool is_told = idea.defence && (idea.defence->kind == Defence::Kind::takes_attacker ||
                                          (idea.defence->kind == Defence::Kind::moves_target &&
                                           idea.trade && !is_recapture(board, idea.move())));
    if (const Piece* victim = board.victim_of(idea.move()); victim != nullptr && !is_told)
        clauses.push_back(
            is_recapture(board, idea.move())
                ? "takes back" +
                      (subject_ ? "" : " with the " + name_of(board.at(idea.move().from)->kind()))
            : idea.trade ? trade_in_words(*idea.trade)
                         : "takes " + the(placed(*victim)));
    if (!is_weak_defence)
        clauses.push_back(saves);
    return effects(board, idea, lines, std::move(clauses));
}

Text Narrator::effects(const Board& board, const Idea& idea, Lines lines,
                       std::vector<Text> clauses) const {
    const Color side = board.side_to_move();
    const Text attacks = attack(board, idea, lines);
    clauses.push_back(attacks);
    if (idea.defence && idea.defence->kind == Defence::Kind::keeps_guard)
        clauses.push_back(defence(board, idea));
    std::erase(clauses, Text());
    // A light feature is told only for want of something better.
    const bool has_better = !attacks.empty() || !idea.follow_up.empty() ||
                            (!idea.features.empty() && idea.features.front().is_weighty());
    for (const Feature& gain : idea.features) {
        const bool repeats_pin = gain.kind == Feature::Kind::pins && !idea.targets.empty();
        // These say what becomes of the one piece that the last clause has attacked.
        const bool is_outcome = gain.kind == Feature::Kind::drives_back ||
                                gain.kind == Feature::Kind::dislodges ||
                                gain.kind == Feature::Kind::gains_time;
        if (is_outcome ? idea.targets.size() == 1 && clauses.back() == attacks &&
                             (gain.is_weighty() || idea.follow_up.empty())
                       : clauses.size() < 2 && (gain.is_weighty() || !has_better) && !repeats_pin)
            clauses.push_back(feature(gain, side));
    }
    return with_follow_up(board, idea, lines, std::move(clauses));
}

Text Narrator::failed_defence(const Board& board, const Idea& idea) const {
    if (!idea.failed_defence)
        return "";
    const auto& [move, refutation] = *idea.failed_defence;
    const Board after = board_after(board, idea.move());
    const Board answered = without_history(board_after(after, move));
    const bool takes_it = move.to == idea.move().to;
    return (!takes_it                                 ? "The natural reply "
            : board.victim_of(idea.move()) != nullptr ? "Taking back with "
                                                      : "Taking it with ") +
           move_text(after, move) + " fails to " + move_text(answered, refutation.line.front()) +
           ", which " +
           tactic(answered, refutation,
                  refutation.is_self_evident() && !refutation.mate_in ? Lines::first_moves
                                                                      : Lines::shown) +
           ".";
}

} // namespace heatmate::coach
