#include "coach/themes/combination.hpp"

#include "coach/themes/tactical_move.hpp"
#include "rules/attacks.hpp"
#include "rules/material.hpp"
#include "rules/outcome.hpp"

#include <algorithm>
#include <array>

namespace heatmate::coach {

namespace {

/// The theme detectors in order of priority: if a move shows two themes, the earlier explains it
/// better.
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

/// The number of plies until the winning side has most of the line's material gain, and keeps it.
std::size_t plies_to_gain(std::span<const Board> boards) {
    const Color winner = boards.front().side_to_move();
    const auto gain = [&](std::size_t ply) {
        return material_lead(boards[std::min(ply, boards.size() - 1)], winner) -
               material_lead(boards.front(), winner);
    };
    const int whole = gain(boards.size());
    if (whole <= 0)
        return 0;
    // A recapture does not count as a gain, unless the line wins nothing else.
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
const Piece* piece_on_earlier_board(const Piece& piece, const Board& earlier) {
    const auto square = piece.square_after(earlier.ply());
    return square ? earlier.at(*square) : nullptr;
}

TacticalMove tactical_move_at(std::size_t ply, std::span<const Move> line,
                              std::span<const Board> boards) {
    TacticalMove tactic{boards.front(), boards[ply], line[ply], boards[ply + 1]};
    if (ply + 2 < line.size())
        tactic.follow_up.emplace(TacticalMove::TacticalContinuation{
            line[ply + 1], boards[ply + 2], line[ply + 2], boards[ply + 3]});
    // A small capture after a greater one is not the purpose of the tactic.
    const Piece* prize =
        tactic.is_moved_piece_taken() ? nullptr : tactic.before.victim_of(tactic.move);
    for (const std::size_t later : {ply + 2, ply + 4}) {
        const Piece* victim = later < line.size() ? boards[later].victim_of(line[later]) : nullptr;
        if (victim == nullptr || (prize != nullptr && worth_of(*prize) > worth_of(*victim) + 1))
            continue;
        const LaterCapture caught{
            piece_on_earlier_board(*boards[later].at(line[later].from), tactic.after),
            piece_on_earlier_board(*victim, tactic.after)};
        if (caught.attacker != nullptr && caught.target != nullptr)
            tactic.later_captures.push_back(caught);
    }
    return tactic;
}

/// The fallback theme: a pawn or two that the line wins with its first capture.
std::optional<ThemeMatch> minor_gain_in(std::span<const Move> line, std::span<const Board> boards) {
    const Color winner = boards.front().side_to_move();
    if (material_lead(boards.back(), winner) - material_lead(boards.front(), winner) > 2)
        return std::nullopt;
    return hanging_piece_in(tactical_move_at(0, line.first(1), boards));
}

} // namespace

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
    std::vector<ThemeMatch>& matches = combination.matches;
    for (std::size_t ply = 0; ply < combination.plies; ply += 2) {
        const TacticalMove tactic = tactical_move_at(ply, line.first(combination.plies), boards);
        for (const auto finder : finders)
            if (auto match = finder(tactic);
                match && std::ranges::count(matches, match->theme, &ThemeMatch::theme) == 0)
                matches.push_back(*std::move(match));
    }
    if (matches.empty() && combination.plies > 0)
        if (auto match = minor_gain_in(line, std::span(boards).first(combination.plies + 1)))
            matches.push_back(*std::move(match));
    // A piece captured after other tactics is their result, and not a theme of its own.
    if (matches.size() > 1 && matches.back().theme == Theme::hanging_piece &&
        matches.back().pieces.front().square != line.front().to)
        matches.pop_back();
    std::ranges::stable_sort(matches, {},
                             [](const ThemeMatch& match) { return !is_mate(match.theme); });
    return combination;
}

} // namespace heatmate::coach
