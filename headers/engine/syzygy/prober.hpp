#pragma once

#include "engine/board/repetition_history.hpp"
#include "engine/syzygy/checksum.hpp"
#include "engine/syzygy/table_files.hpp"

namespace heatmate::engine::syzygy {

/// Probes the Syzygy tables: it completes what the files store by trying moves. Each function
/// returns nothing if a file that it needs is missing or damaged.
class Prober {
public:
    /// A file is left closed if opening it means reading more than `most_bytes`.
    explicit Prober(const TableFiles& files, std::uint64_t most_bytes = most_checksummed_bytes)
        : files_(&files), most_bytes_(most_bytes) {}
    /// Whether a position has few enough pieces, and no right to castle.
    bool may_have(const Position& position) const {
        return position.pieces().count() <= files_->most_pieces() &&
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

    const TableFiles* files_;
    std::uint64_t most_bytes_;
};

} // namespace heatmate::engine::syzygy
