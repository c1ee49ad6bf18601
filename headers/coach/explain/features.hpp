#pragma once

#include "coach/explain/tactic.hpp"

namespace heatmate::coach {

/// Something that a move does to the position, which is seen at once or when the checks and
/// recaptures that it forces are over.
struct Feature {
    /// What a move gains comes first, with the more telling kinds ahead. From `gives_up_castling`
    /// on they are what a move costs its own side.
    enum class Kind : std::uint8_t {
        checks_for_ever,
        outruns_king,
        takes_opposition,
        wins_pawn_ending,
        trades_queens,
        trades_attacker,
        trades_when_ahead,
        spoils_castling,
        drives_king,
        breaks_shelter,
        storms_king,
        opens_centre,
        makes_passed_pawn,
        pushes_passed_pawn,
        stops_passed_pawn,
        drives_back,
        dislodges,
        breaks_pin,
        pins,
        opens_file,
        shuts_in,
        joins_attack,
        takes_outpost,
        takes_seventh_rank,
        seeks_opposition,
        activates_king,
        doubles_pawns,
        wins_bishop_pair,
        gains_time,
        castles,
        adds_pressure,
        develops,
        takes_open_file,
        challenges,
        centralises,
        frees_piece,
        takes_centre,
        activates_piece,

        gives_up_castling,
        loosens_king,
        doubles_own_pawns,
        trades_good_piece,
        blocks_own_piece,
        sidelines_piece,
        leaves_pawns,
        loses_time
    };

    Kind kind;
    /// The pieces that it is about, and the square that a piece is driven to or that names a file.
    std::vector<PlacedPiece> pieces{};
    Square square{};

    /// Whether it can explain a mistake by itself. Almost any move develops or frees something.
    bool is_weighty() const { return kind <= Kind::wins_bishop_pair; }
    Theme theme() const;
};

/// What the first move of a line gains, the most telling first.
std::vector<Feature> gains_of(const Board& board, const engine::Variation& line);

/// What a move costs the side that makes it.
std::optional<Feature> concession_of(const Board& board, Move move);

} // namespace heatmate::coach
