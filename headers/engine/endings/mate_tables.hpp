#pragma once

#include "core/move.hpp"
#include "engine/board/position.hpp"
#include "engine/endings/mate_table.hpp"

#include <functional>

namespace heatmate::engine {

/// The exact mates against a bare king that the engine works out by itself, without any file. They
/// are built when they are first asked for, and are shared by all threads.
class MateTables {
public:
    /// The tables of a queen, a rook and a pawn, which take some hundredths of a second.
    static const MateTables& of_three_pieces();
    /// The table of bishop and knight, which takes some tenths of a second. If `must_pause` ends
    /// the work early this returns null, and the next call goes on from there.
    static const MateTables* of_bishop_and_knight(const std::function<bool()>& must_pause);

    static bool is_bishop_and_knight(const Position& position);

    /// The number of pieces in these tables' positions, with the kings.
    int piece_count() const { return piece_count_; }

    /// The plies until the bare king is mated; nothing for a draw. The position must have the
    /// material of one of these tables.
    std::optional<int> plies_to_mate(const Position& position) const;

    /// If a line from `position` ends in a won position of these tables, appends the moves up to
    /// the mate.
    void complete(Position position, MoveList& line) const;

private:
    MateTables(int piece_count, std::vector<MateTable> tables)
        : piece_count_(piece_count), tables_(std::move(tables)) {}

    int piece_count_;
    std::vector<MateTable> tables_;
};

} // namespace heatmate::engine
