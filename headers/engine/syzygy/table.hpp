#pragma once

#include "engine/syzygy/packed_values.hpp"
#include "engine/syzygy/position_index.hpp"
#include "engine/tablebases.hpp"

namespace heatmate::engine::syzygy {

/// A material has two files: its results (.rtbw), and its distances to zeroing (.rtbz).
enum class TableKind : std::uint8_t { wdl, dtz };

inline constexpr EnumArray<TableKind, std::string_view, 2> table_endings{".rtbw", ".rtbz"};
inline constexpr EnumArray<TableKind, std::uint32_t, 2> table_magic{0x5D23E871, 0xA50C66D7};

/// One Syzygy file. It gives what is stored, which `Prober` must still correct: a file knows
/// nothing of en passant, and where a capture is best, it stores whatever compresses well.
///
/// All its functions throw `DamagedTable` for bytes that make no sense.
class Table {
public:
    /// The bytes must outlive the table.
    Table(std::string_view bytes, TableKind kind, Material material);

    Wdl stored_wdl(const Position& position) const;
    /// The plies to zeroing, for a position whose result is known and is no draw. A file has them
    /// for only one side to move, and returns nothing for the other.
    std::optional<int> stored_dtz(const Position& position, Wdl wdl) const;

private:
    /// The positions with one side to move and, if there are pawns, one file for the leading pawn.
    struct Part {
        PositionIndex index;
        std::optional<PackedValues> values{};
        /// In a file of distances, a value may be a place in one of these lists: for a win, a loss,
        /// a cursed win or a blessed loss.
        std::array<std::vector<std::uint16_t>, 4> distances{};
    };

    /// Where a position is found: in which part, and with whom to move once the colours are the
    /// file's.
    struct Place {
        const Part& part;
        Color to_move;
        std::uint64_t number;
    };

    void read_piece_orders(ByteReader& reader, Material material, File leading_file);
    static void read_distances(ByteReader& reader, Part& part);
    Place place_of(const Position& position) const;

    /// The material the way round that the file has it, which may differ from its name.
    Material material_;
    std::size_t sides_ = 1;
    std::vector<Part> parts_;
};

} // namespace heatmate::engine::syzygy
