#include "coach/tactics.hpp"

#include "coach/themes/combination.hpp"
#include "core/text.hpp"
#include "rules/legality.hpp"
#include "rules/material.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <string_view>

namespace heatmate::coach {

namespace {

std::optional<Tactic> as_tactic(const Board& board, const ThemeMatch& finding) {
    using enum Tactic::Kind;
    // Only a finding that wins something ends with a square.
    const std::string square = split_words(finding.name).back();
    if (!parse_square(square) || finding.pieces.empty())
        return std::nullopt;
    const Square target = finding.pieces.front();
    const std::string piece = describe(*board.at(target));
    switch (finding.theme) {
    case Theme::hanging_piece:
        return Tactic{finding.how.empty() ? free_capture : winning_capture, piece, target};
    case Theme::fork: return Tactic{fork, square, target};
    case Theme::skewer: return Tactic{skewer, piece, target};
    case Theme::pin: return Tactic{pin, piece, target};
    case Theme::discovered_attack: return Tactic{discovered_attack, piece, target};
    case Theme::promotion: return Tactic{promotion, square, *parse_square(square)};
    default: return std::nullopt;
    }
}

/// Drops a piece of each side for as long as two are alike.
void cancel_trades(ByColor<std::vector<PieceKind>>& taken, const auto& likeness) {
    std::erase_if(taken[Color::white], [&](PieceKind kind) {
        const auto like = std::ranges::find(taken[Color::black], likeness(kind), likeness);
        const bool is_traded = like != taken[Color::black].end();
        if (is_traded)
            taken[Color::black].erase(like);
        return is_traded;
    });
}

std::string with_articles(std::vector<PieceKind> kinds) {
    std::vector<std::string> parts;
    for (const PieceKind kind :
         {PieceKind::queen, PieceKind::rook, PieceKind::bishop, PieceKind::knight, PieceKind::pawn})
        if (const auto count = std::ranges::count(kinds, kind); count > 0)
            parts.push_back(count == 1 ? "a " + name_of(kind) : counted(count, name_of(kind)));
    return listed(parts);
}

} // namespace

int material_swing(Board board, std::span<const Move> line) {
    const Color side = board.side_to_move();
    const int before = material_lead(board, side);
    for (const Move move : settled_part(board, line))
        board.play(move);
    return material_lead(board, side) - before;
}

std::string spoils_of(Board board, std::span<const Move> line) {
    ByColor<std::vector<PieceKind>> taken;
    for (const Move move : settled_part(board, line)) {
        if (move.promotion)
            return "material";
        if (const Piece* victim = board.victim_of(move))
            taken[board.side_to_move()].push_back(victim->kind());
        board.play(move);
    }
    // Like for like is a trade, and no part of the spoils.
    cancel_trades(taken, std::identity());
    cancel_trades(taken, [](PieceKind kind) { return points_of(kind); });
    const auto points = [&](Color side) {
        return std::accumulate(taken[side].begin(), taken[side].end(), 0,
                               [](int sum, PieceKind kind) { return sum + points_of(kind); });
    };
    const Color winner = points(Color::white) > points(Color::black) ? Color::white : Color::black;
    return with_articles(taken[winner]) + (taken[opposite(winner)].empty()
                                               ? ""
                                               : " for " + with_articles(taken[opposite(winner)]));
}

std::optional<Tactic> tactic_in(const Board& board, std::span<const Move> line) {
    for (const ThemeMatch& finding : combination_in(board, line).findings)
        if (auto tactic = as_tactic(board, finding))
            return tactic;
    return std::nullopt;
}

std::string name_of(const Tactic& tactic) {
    switch (tactic.kind) {
    case Tactic::Kind::free_capture:
        return "a free" + tactic.object.substr(std::string_view("the").size());
    case Tactic::Kind::winning_capture: return "a winning capture of " + tactic.object;
    case Tactic::Kind::fork: return "a fork on " + tactic.object;
    case Tactic::Kind::skewer: return "a skewer that wins " + tactic.object;
    case Tactic::Kind::pin: return "a pin that wins " + tactic.object;
    case Tactic::Kind::discovered_attack: return "a discovered attack that wins " + tactic.object;
    case Tactic::Kind::promotion: return "a promotion on " + tactic.object;
    }
    return "";
}

std::vector<const Piece*> hanging_pieces(const Board& board) {
    std::vector<const Piece*> pieces = board.pieces_in_play(opposite(board.side_to_move()));
    std::erase_if(pieces, [&](const Piece* piece) {
        return piece->kind() == PieceKind::king || exchange_gain(board, piece->square()) <= 0;
    });
    std::ranges::stable_sort(pieces, std::greater(), &Piece::kind);
    return pieces;
}

} // namespace heatmate::coach
