#include "engine/board/move_generator.hpp"
#include "engine/syzygy/table.hpp"
#include "fuzz/fuzzing.hpp"
#include "notation/fen_reader.hpp"

namespace heatmate::engine::syzygy {

namespace {

/// Reads the bytes as the table of a position, and asks for it and for those a quiet move later.
void probe_around(const Position& start, std::string_view bytes, TableKind kind) try {
    const Table table(bytes, kind, Material(start));
    for (const PackedMove move : legal_moves(start))
        for (const Position& position : {start, start.after(move)})
            if (Material(position) == Material(start))
                require(kind == TableKind::wdl
                            ? table.stored_wdl(position) <= Wdl::win
                            : table.stored_dtz(position, Wdl::win).value_or(1) > 0);
} catch (const DamagedTable&) {
    return;
}

void probe_as_any_table(std::string_view bytes) {
    for (const TableKind kind : {TableKind::wdl, TableKind::dtz})
        if (bytes.size() >= 4 && little_endian<std::uint32_t>(bytes, 0) == table_magic[kind])
            for (const char* fen : {"k7/8/2K5/8/8/8/8/7R w", "8/P7/8/8/8/8/8/K6k w",
                                    "8/8/8/3k4/8/8/8/NN2K3 b", "8/8/2n5/3k4/8/8/8/N3K3 w",
                                    "8/2p5/8/3k4/8/8/4P3/4K3 w", "8/2p3p1/8/3k4/8/8/1P2P2R/4K3 b"})
                probe_around(Position(read_fen(fen, Variant::standard)->setup()), bytes, kind);
}

} // namespace

} // namespace heatmate::engine::syzygy

namespace heatmate {

/// Whatever its bytes, a table is refused or gives values in their range. The checksum, which
/// would refuse nearly all of them, is left out.
void fuzz(std::string_view bytes) {
    engine::syzygy::probe_as_any_table(bytes);
}

} // namespace heatmate
