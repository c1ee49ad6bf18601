#pragma once

#include "engine/board/repetition_history.hpp"
#include "engine/syzygy/table_files.hpp"

namespace heatmate::engine::syzygy {

/// Probes the Syzygy tables: it completes what the files store by trying moves. Each function
/// returns nothing if a file that it needs is missing or damaged.
class Tables {
public:
    explicit Tables(const std::vector<TablebaseFile>& files) : files_(files) {}

    const TableFiles& files() const { return files_; }
    /// Whether a position has few enough pieces, and no right to castle.
    bool may_have(const Position& position) const {
        return position.pieces().count() <= files_.most_pieces() &&
               position.castling().index() == 0;
    }

    /// The result for the side to move, if the halfmove clock were at zero.
    std::optional<Wdl> wdl_of(const Position& position) const;
    /// The results of a position and of its moves. `history` leads up to it.
    std::optional<TablebaseEntry> entry_of(const Position& position,
                                           RepetitionHistory history) const;

private:
    std::optional<int> dtz_of(const Position& position, Wdl wdl, int plies_to_try = 2) const;
    std::optional<int> dtz_by_moves(const Position& position, Wdl wdl, int plies_to_try) const;
    std::optional<TablebaseResult> result_of_move(const Position& position, PackedMove move) const;
    void note_if_missing(const Position& position, TableKind kind) const;

    TableFiles files_;
};

} // namespace heatmate::engine::syzygy
