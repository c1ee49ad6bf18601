// The words for pieces and tactics.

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

Text Narrator::mate(const Board& board, const Tactic& tactic, Lines lines) {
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
    Text does =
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

} // namespace heatmate::coach
