#include "coach/themes/combination.hpp"

#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <array>

namespace heatmate::coach {

namespace {

/// Of two themes of one blow, the one that comes first here explains it better.
constexpr std::array finders{mate_in,
                             double_check_in,
                             discovered_attack_in,
                             fork_in,
                             skewer_in,
                             pinned_prey_in,
                             pinned_defender_in,
                             trapped_piece_in,
                             capturing_defender_in,
                             deflection_in,
                             attraction_in,
                             intermezzo_in,
                             promotion_in,
                             hanging_piece_in};

/// The board before each move of a line, and the one after the last.
std::vector<Board> boards_along(const Board& board, std::span<const Move> line) {
    std::vector<Board> boards{board};
    for (const Move move : line) {
        boards.push_back(boards.back());
        boards.back().play(move);
    }
    return boards;
}

bool is_forcing(const Board& board, Move move) {
    const Piece& piece = *board.at(move.from);
    return board.victim_of(move) != nullptr || is_in_check(board) ||
           (piece.kind() == PieceKind::pawn &&
            move.to.seen_by(piece.color()).rank() >= Rank::seventh);
}

/// Up to the move after which the winner has the better part of the line's gain, and keeps it.
std::size_t plies_to_gain(std::span<const Board> boards) {
    const Color winner = boards.front().side_to_move();
    const auto gain = [&](std::size_t ply) {
        return material_lead(boards[std::min(ply, boards.size() - 1)], winner) -
               material_lead(boards.front(), winner);
    };
    const int whole = gain(boards.size());
    if (whole <= 0)
        return 0;
    // To take back is no gain yet, unless it is all that there is.
    const Piece* lost = last_victim(boards.front());
    const int owed = lost == nullptr ? 0 : std::min(points_of(lost->kind()), whole);
    const int goal = owed + std::max(std::min(whole - owed, 2), (whole - owed) / 2);
    std::size_t plies = 0;
    for (std::size_t ply = 1; ply < boards.size(); ply += 2)
        if (gain(ply) < goal)
            plies = 0;
        else if (plies == 0 && gain(ply + 1) >= goal)
            plies = ply;
    return plies;
}

/// The same piece as on a later board, or null if it was still a pawn.
const Piece* earlier_self(const Piece& piece, const Board& earlier) {
    const auto square = piece.square_after(earlier.ply());
    return square ? earlier.at(*square) : nullptr;
}

TacticalMove blow_at(std::size_t ply, std::span<const Move> line, std::span<const Board> boards) {
    TacticalMove blow{boards.front(), boards[ply], line[ply], boards[ply + 1]};
    if (ply + 2 < line.size())
        blow.sequel.emplace(
            TacticalMove::Sequel{line[ply + 1], boards[ply + 2], line[ply + 2], boards[ply + 3]});
    // What is picked up after a greater prize is not what the blow was for.
    const Piece* prize = blow.is_striker_taken() ? nullptr : blow.before.victim_of(blow.move);
    for (const std::size_t later : {ply + 2, ply + 4}) {
        const Piece* victim = later < line.size() ? boards[later].victim_of(line[later]) : nullptr;
        if (victim == nullptr || (prize != nullptr && worth_of(*prize) > worth_of(*victim) + 1))
            continue;
        const Catch caught{earlier_self(*boards[later].at(line[later].from), blow.after),
                           earlier_self(*victim, blow.after)};
        if (caught.hunter != nullptr && caught.prey != nullptr)
            blow.catches.push_back(caught);
    }
    return blow;
}

/// A pawn or two that a line gains by its first capture: the point, where there is no other.
std::optional<ThemeMatch> small_pickings(std::span<const Move> line,
                                         std::span<const Board> boards) {
    const Color winner = boards.front().side_to_move();
    if (material_lead(boards.back(), winner) - material_lead(boards.front(), winner) > 2)
        return std::nullopt;
    return hanging_piece_in(blow_at(0, line.first(1), boards));
}

} // namespace

ThemeMatch TacticalMove::found(Theme theme, std::string name, std::string how,
                               const PieceList& pieces) const {
    ThemeMatch finding{theme, std::move(name), std::move(how), {}};
    for (const Piece* piece : pieces)
        if (const auto square = piece->square_after(start.ply()))
            finding.pieces.push_back(*square);
    return finding;
}

ThemeMatch TacticalMove::won_by(Theme theme, std::string how, const PieceList& pieces) const {
    return found(theme, name_of(theme) + " that wins " + describe(*pieces.front()), std::move(how),
                 pieces);
}

std::span<const Move> settled_part(Board board, std::span<const Move> line) {
    constexpr std::size_t trusted_plies = 6;
    std::size_t plies = 0;
    for (; plies < line.size(); board.play(line[plies++]))
        if (plies >= trusted_plies && !is_forcing(board, line[plies]))
            break;
    // A line that is cut off in the middle of an exchange proves nothing by its last captures.
    const auto is_open = [&board](Square square) {
        return board.at(square) != nullptr && exchange_gain(board, square) > 0;
    };
    for (; plies > 0 && plies == line.size() && is_open(line[plies - 1].to);
         line = line.first(--plies))
        board.undo();
    return line.first(plies);
}

Combination combination_in(const Board& board, std::span<const Move> line) {
    const std::vector<Board> boards = boards_along(board, line);
    const bool mates = line.size() % 2 == 1 && is_checkmate(boards.back());
    Combination combination{
        mates ? line.size()
              : plies_to_gain(std::span(boards).first(settled_part(board, line).size() + 1))};
    std::vector<ThemeMatch>& findings = combination.findings;
    for (std::size_t ply = 0; ply < combination.plies; ply += 2) {
        const TacticalMove blow = blow_at(ply, line.first(combination.plies), boards);
        for (const auto finder : finders)
            if (auto finding = finder(blow);
                finding && std::ranges::count(findings, finding->theme, &ThemeMatch::theme) == 0)
                findings.push_back(*std::move(finding));
    }
    if (findings.empty() && combination.plies > 0)
        if (auto finding = small_pickings(line, std::span(boards).first(combination.plies + 1)))
            findings.push_back(*std::move(finding));
    // A piece that is taken late, after other blows, is their prize and no theme of its own.
    if (findings.size() > 1 && findings.back().theme == Theme::hanging_piece &&
        findings.back().pieces.front() != line.front().to)
        findings.pop_back();
    std::ranges::stable_sort(findings, {},
                             [](const ThemeMatch& finding) { return !is_mate(finding.theme); });
    return combination;
}

} // namespace heatmate::coach
