#pragma once

#include "coach/explain/what_if.hpp"
#include "coach/themes/combination.hpp"

namespace heatmate::coach {

/// The most plies of a line that a reader can follow without a board.
inline constexpr std::size_t longest_line_to_read = 7;

/// The pieces that leave the board in a line, for the side that begins it.
struct Exchange {
    std::vector<PieceKind> won{};
    std::vector<PieceKind> given{};
    /// The material gained in pawns, promotions included.
    int points = 0;
    /// Whether the side promotes a pawn. A promoted piece that is captured counts as a pawn.
    bool has_promotion = false;

    /// The same without the pairs of pieces that are worth the same.
    Exchange without_trades() const;
};

/// If the line takes back the piece that has just captured, that capture counts too.
Exchange exchange_in(Board board, std::span<const Move> line);

/// The material, in pawns, that the side to move has gained once the captures of a line are over.
/// Only the line's first moves count, since the engine searches the later ones less deeply.
int material_swing(Board board, std::span<const Move> line);

/// A line that mates or wins material.
struct Tactic {
    /// The moves up to the gain, which are never cut before it.
    MoveList line;
    std::optional<int> mate_in{};
    Exchange gain{};
    /// Its themes, the main one first. It may have none.
    std::vector<ThemeMatch> matches{};
    /// The piece that is won, where it stands when the line begins, if it is a single one.
    std::optional<PlacedPiece> prey{};
    /// Whether all of it happens on one square, as a capture and its recaptures do.
    bool is_plain_capture = false;

    /// The gain in pawns, where a mate counts for more than any.
    int points() const { return mate_in ? 100 : gain.points; }

    /// The theme that explains how the material is won, if one does so in the first two moves.
    const ThemeMatch* key_theme() const;
    /// Whether its first move needs no other words than its own: it mates, takes or has the theme.
    bool is_self_evident() const {
        return mate_in || is_plain_capture || (key_theme() != nullptr && key_theme()->ply == 0);
    }
    std::vector<Theme> themes() const;
};

/// What an engine's line wins for the side to move, if anything.
std::optional<Tactic> tactic_in(const Board& board, const engine::Variation& line);

/// What a move would win in a position. Nothing if it is illegal there, or not the mover's turn.
std::optional<Tactic> tactic_of(const Board& board, Move move, WhatIf& what_if);

/// The capture of the most valuable hanging piece by the least valuable attacker.
std::optional<Move> plainest_capture(const Board& board);

/// Whether a line scores so close to the best one that a short search cannot tell them apart.
bool is_about_as_good(const engine::Variation& candidate, const engine::Variation& best);

/// An engine may put off a capture that any person would make at once. If that capture is about
/// as good, this is its line, and else the given one.
engine::Variation plainest_line(const Board& board, const engine::Variation& line, WhatIf& what_if);

/// What the side that has just moved would win if it could move again, if that is quickly seen.
std::optional<Tactic> threat_on(const Board& board, WhatIf& what_if);

} // namespace heatmate::coach
