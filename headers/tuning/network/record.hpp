#pragma once

#include "core/game_result.hpp"
#include "core/setup.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace heatmate::tuning {

inline constexpr int max_pieces = 32;

/// One training position with its score, packed into the 32 bytes that a data file stores. The en
/// passant square and the move counters are left out.
class TrainingRecord {
public:
    /// The largest score that a training label can have, in centipawns. A mate counts as this much.
    static constexpr int max_centipawns = 4000;

    TrainingRecord() = default;
    explicit TrainingRecord(const PositionSetup& setup);

    PositionSetup setup() const;
    Color side_to_move() const { return side_to_move_; }
    int piece_count() const { return std::popcount(occupied_); }
    /// A hash of the position alone, ignoring its score and the game's result.
    std::uint64_t hash() const;

    /// The position's training label: its score in centipawns, from White's side.
    int centipawns() const { return centipawns_; }
    void label(int centipawns);

    /// The result of the position's game. Only records from searched self-play games have one.
    std::optional<GameResult> result() const;
    void set_result(GameResult result);

    /// Whether the record's bytes hold a legal position and a known result code. A record from a
    /// damaged file may not.
    bool is_valid() const;
    /// A quick part of `is_valid`: whether the record can be unpacked into a position with two
    /// kings.
    bool is_well_formed() const;

    /// Calls `visit(piece, square)` for each piece on the board, from a1 to h8.
    template <typename Visitor>
    void for_each_piece(const Visitor& visit) const {
        int index = 0;
        for (std::uint64_t rest = occupied_; rest != 0; rest &= rest - 1)
            visit(piece_of(code_at(index++)), Square(std::countr_zero(rest)));
    }

private:
    /// A piece's four-bit code: the colour in the highest bit, and the kind of piece or
    /// `castling_rook` in the other three.
    using Code = unsigned;
    static constexpr Code black_bit = 8;
    static constexpr Code castling_rook = 6;

    static ColoredPiece piece_of(Code code) {
        const Code kind = code % black_bit;
        return {static_cast<Color>(code / black_bit),
                kind == castling_rook ? PieceKind::rook : static_cast<PieceKind>(kind)};
    }
    Code code_at(int index) const { return codes_[index / 16] >> 4 * (index % 16) & 15; }

    std::uint64_t occupied_ = 0;
    std::array<std::uint64_t, 2> codes_{};
    std::int16_t centipawns_ = 0;
    Color side_to_move_ = Color::white;
    Variant variant_ = Variant::standard;
    /// Zero if the game's result is unknown, or else the `GameResult` plus one.
    std::uint8_t result_code_ = 0;
    [[maybe_unused]] std::array<std::uint8_t, 3> unused_{};
};

static_assert(sizeof(TrainingRecord) == 32);

} // namespace heatmate::tuning
