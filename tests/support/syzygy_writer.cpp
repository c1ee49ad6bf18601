#include "support/syzygy_writer.hpp"

#include "engine/endings/mate_table.hpp"
#include "engine/syzygy/checksum.hpp"
#include "engine/syzygy/table.hpp"

#include <fstream>

namespace heatmate {

namespace {

using engine::MateTable;
using engine::syzygy::TableKind;

void append_number(std::string& bytes, std::uint64_t number, int size) {
    for (int place = 0; place < size; ++place)
        bytes += static_cast<char>(number >> 8 * place);
}

void pad_to(std::string& bytes, std::size_t multiple) {
    bytes.append((multiple - bytes.size() % multiple) % multiple, '\0');
}

/// A list of values below 32, compressed. Symbol `32 * n + value` is a run of 2^n equal values, up
/// to eight. The first 64 symbols have codes of eight bits, and the others of seven.
struct PackedList {
    static constexpr int block_bits = 5;
    static constexpr int span_bits = 6;
    static constexpr std::size_t bits_of_a_block = 8U << block_bits;

    std::string header;
    std::string index;
    std::string lengths;
    std::string blocks;

    PackedList(const std::vector<int>& values, int flags) {
        const std::vector<std::size_t> starts = fill_blocks(values);
        for (std::size_t block = 0; block + 1 < starts.size(); ++block)
            append_number(lengths, starts[block + 1] - starts[block] - 1, 2);
        constexpr std::size_t span = 1U << span_bits;
        for (std::size_t middle = span / 2, block = 0; middle < values.size() + span / 2;
             middle += span) {
            while (block + 2 < starts.size() && starts[block + 1] <= middle)
                ++block;
            append_number(index, block, 4);
            append_number(index, middle - starts[block], 2);
        }
        header = {static_cast<char>(flags), block_bits, span_bits, 0};
        append_number(header, starts.size() - 1, 4);
        header += {8, 7, 64, 0, 0, 0, static_cast<char>(128), 0};
        for (int symbol = 0; symbol < 128; ++symbol)
            append_number(header, symbol < 32 ? 0xFFF000 + symbol : 0x1001 * (symbol - 32), 3);
    }

    /// Returns the place of each block's first value, and then the list's end.
    std::vector<std::size_t> fill_blocks(const std::vector<int>& values) {
        std::vector<std::size_t> starts;
        for (std::size_t place = 0, bit = 0; place < values.size();) {
            if (bit + 8 > 8 * blocks.size()) {
                bit = 8 * blocks.size();
                blocks.append(bits_of_a_block / 8, '\0');
                starts.push_back(place);
            }
            std::size_t run = 1;
            while (run < 8 && place + run < values.size() && values[place + run] == values[place])
                ++run;
            const int doublings = static_cast<int>(std::bit_width(run)) - 1;
            const int symbol = 32 * doublings + values[place];
            const int code = symbol < 64 ? symbol : symbol - 32;
            for (int left = symbol < 64 ? 8 : 7; left-- > 0; ++bit)
                blocks[bit / 8] =
                    static_cast<char>(blocks[bit / 8] | (code >> left & 1) << (7 - bit % 8));
            place += 1U << doublings;
        }
        starts.push_back(values.size());
        return starts;
    }
};

/// Without pawns, the distance to zeroing is that to mate.
std::vector<int> stored_values(const MateTable& table, TableKind kind, Color to_move, File file) {
    const engine::syzygy::PositionIndex index({{Color::white, table.kind()},
                                               {Color::white, PieceKind::king},
                                               {Color::black, PieceKind::king}},
                                              {}, file);
    const engine::Bitboard places =
        table.kind() == PieceKind::pawn
            ? engine::squares_of(file) & engine::Bitboard(0x00FFFFFFFFFFFF00)
            : engine::Bitboard(0x080C0E0F);
    std::vector<int> values(index.size());
    for (const Square piece : places)
        for (const Square king : engine::everywhere.without(piece))
            for (const Square bare_king : engine::everywhere.without(piece).without(king)) {
                const auto moves = table.moves_to_mate(to_move, {king, piece}, bare_king);
                const int result = !moves ? 2 : to_move == Color::white ? 4 : 0;
                values[index.number_of({piece, king, bare_king})] =
                    kind == TableKind::wdl ? result : 2 * moves.value_or(1) - 2;
            }
    return values;
}

std::string syzygy_file_of(const MateTable& table, TableKind kind) {
    constexpr int wins_in_plies = 4;
    const bool has_pawn = table.kind() == PieceKind::pawn;
    std::string bytes;
    append_number(bytes, engine::syzygy::table_magic[kind], 4);
    bytes += has_pawn ? '\x33' : '\x31';
    std::vector<PackedList> lists;
    for (int file = 0; file < (has_pawn ? 4 : 1); ++file) {
        bytes += {0, static_cast<char>(0x11 * (index_of(table.kind()) + 1)), '\x66', '\xEE'};
        for (const Color to_move : both_colors)
            if (kind == TableKind::wdl || to_move == Color::white)
                lists.emplace_back(stored_values(table, kind, to_move, static_cast<File>(file)),
                                   kind == TableKind::dtz ? wins_in_plies : 0);
    }
    pad_to(bytes, 2);
    for (const auto part :
         {&PackedList::header, &PackedList::index, &PackedList::lengths, &PackedList::blocks})
        for (const PackedList& list : lists) {
            pad_to(bytes, part == &PackedList::blocks ? 64 : 1);
            bytes += list.*part;
        }
    return with_syzygy_checksum(bytes);
}

} // namespace

std::string with_syzygy_checksum(std::string body) {
    pad_to(body, 64);
    for (const std::uint64_t word : engine::syzygy::checksum_of(body))
        append_number(body, word, 8);
    return body;
}

const std::map<std::string, std::string>& small_syzygy_files() {
    static const std::map<std::string, std::string> files = [] {
        MateTable queen(PieceKind::queen);
        MateTable rook(PieceKind::rook);
        MateTable pawn(PieceKind::pawn, MateTable::Helper::none, {&queen, &rook});
        std::map<std::string, std::string> made;
        for (MateTable* table : {&queen, &rook, &pawn}) {
            while (!table->is_complete())
                table->add_round();
            const std::string name = std::string("K") + letter_of(table->kind()) + "vK";
            made[name + ".rtbw"] = syzygy_file_of(*table, TableKind::wdl);
            if (table != &pawn)
                made[name + ".rtbz"] = syzygy_file_of(*table, TableKind::dtz);
        }
        return made;
    }();
    return files;
}

std::shared_ptr<const engine::Tablebases>
tablebases_of(const std::map<std::string, std::string>& files) {
    std::vector<engine::TablebaseFile> opened;
    for (const auto& [name, bytes] : files) {
        const auto copy = std::make_shared<std::pair<std::string, std::string_view>>(bytes, "");
        copy->second = copy->first;
        opened.push_back({name, bytes.size(), [copy] {
                              return std::shared_ptr<const std::string_view>(copy, &copy->second);
                          }});
    }
    return std::make_shared<const engine::Tablebases>(opened);
}

std::string write_small_syzygy_files(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (const auto& [name, bytes] : small_syzygy_files())
        std::ofstream(folder / name, std::ios::binary) << bytes;
    return folder.string();
}

} // namespace heatmate
