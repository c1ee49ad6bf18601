#pragma once

#include "core/piece_kind.hpp"
#include "engine/board/bitboard.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace heatmate::engine {

/// The distance to mate for White's king and one piece, and perhaps a bishop, against a bare king.
/// It is built by retrograde analysis.
class MateTable {
public:
    /// Where White's pieces stand. `bishop` is empty, or a dark square.
    struct Placing {
        Square king;
        Square piece;
        Bitboard bishop{};
    };

    enum class Helper : std::uint8_t { none, bishop };

    /// Makes an empty table. A pawn's needs the finished tables of the pieces that it promotes to.
    explicit MateTable(PieceKind kind, Helper helper = Helper::none,
                       std::vector<const MateTable*> promotions = {});

    /// Adds the mates that are one move longer than all so far.
    void add_round();
    bool is_complete() const { return idle_rounds_ == 2; }

    PieceKind kind() const { return kind_; }
    /// The number of moves that White needs to mate; nothing if the position is a draw.
    std::optional<int> moves_to_mate(Color to_move, Placing white, Square bare_king) const;

private:
    template <typename Visitor>
    void for_each_placing(const Visitor& visit) const;
    Bitboard guarded(Placing white) const;
    Bitboard newly_lost(Placing white) const;
    Bitboard newly_won(Placing white) const;
    void record(Color to_move, Placing white, Bitboard bare_kings, int moves);

    PieceKind kind_;
    Helper helper_;
    std::vector<const MateTable*> promotions_;
    int round_ = 0;
    int idle_rounds_ = 0;
    /// By the side to move and the placing, the squares of the black king where White is known to
    /// mate.
    ByColor<std::vector<Bitboard>> solved_;
    /// The table itself, by the side to move, White's placing and the black king's square. An entry
    /// is the number of moves to mate plus one, so that zero can stand for a draw.
    ByColor<std::vector<BySquare<std::uint8_t>>> entries_;
};

} // namespace heatmate::engine
