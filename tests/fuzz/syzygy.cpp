#include "engine/board/move_generator.hpp"
#include "engine/syzygy/table.hpp"
#include "fuzz/fuzzing.hpp"
#include "notation/fen_reader.hpp"

namespace heatmate {

/// Whatever its bytes, a table is refused or gives values in their range. The checksum, which
/// would refuse nearly all of them, is left out.
void fuzz(std::string_view bytes) {
    using namespace engine::syzygy;
    static const std::vector<engine::Position> positions = [] {
        std::vector<engine::Position> all;
        for (const char* fen : {"k7/8/2K5/8/8/8/8/7R w", "8/P7/8/8/8/8/8/K6k w",
                                "8/8/8/3k4/8/8/8/NN2K3 b", "8/8/2n5/3k4/8/8/8/N3K3 w",
                                "8/2p5/8/3k4/8/8/4P3/4K3 w", "8/2p3p1/8/3k4/8/8/1P2P2R/4K3 b"})
            all.emplace_back(read_fen(fen, Variant::standard)->setup());
        return all;
    }();
    for (const engine::Position& start : positions)
        for (const TableKind kind : {TableKind::wdl, TableKind::dtz}) {
            if (bytes.size() < 4 || little_endian<std::uint32_t>(bytes, 0) != table_magic[kind])
                continue;
            try {
                const Table table(bytes, kind, Material(start));
                for (const engine::PackedMove move : legal_moves(start))
                    for (const engine::Position& position : {start, start.after(move)})
                        if (Material(position) == Material(start))
                            require(kind == TableKind::wdl
                                        ? table.stored_wdl(position) <= engine::Wdl::win
                                        : table.stored_dtz(position, engine::Wdl::win).value_or(1) >
                                              0);
            } catch (const DamagedTable&) {
                continue;
            }
        }
}

} // namespace heatmate
