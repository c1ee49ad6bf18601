#include "engine/syzygy/table.hpp"

#include "engine/board/repetition_history.hpp"

namespace heatmate::engine::syzygy {

namespace {

/// The flags of a part in a file of distances.
enum class DtzFlag : std::uint8_t {
    black_to_move = 1,
    has_lists = 2,
    wins_in_plies = 4,
    losses_in_plies = 8,
    wide_lists = 16
};

bool has_flag(const PackedValues& values, DtzFlag flag) {
    return (values.flags() & index_of(flag)) != 0;
}

/// A piece is 1 for a pawn to 6 for a king, and 8 more if it is black.
ColoredPiece piece_coded(int code) {
    expect(code % 8 >= 1 && code % 8 <= 6);
    return {code < 8 ? Color::white : Color::black, all_kinds[code % 8 - 1]};
}

bool is_symmetric(Material material) {
    return material == material.with_colors_swapped();
}

} // namespace

Table::Table(std::string_view bytes, TableKind kind, Material material)
    : sides_(kind == TableKind::wdl && !is_symmetric(material) ? 2 : 1) {
    ByteReader reader(bytes);
    expect(reader.number<std::uint32_t>() == table_magic[kind]);
    // The next byte repeats what the material tells.
    reader.byte();
    for (const File file : {File::a, File::b, File::c, File::d})
        if (file == File::a || material.has_pawns())
            read_piece_orders(reader, material, file);
    reader.align(2);
    for (Part& part : parts_)
        part.values.emplace(reader, part.index.size());
    for (Part& part : parts_)
        if (kind == TableKind::dtz && has_flag(*part.values, DtzFlag::has_lists))
            read_distances(reader, part);
    reader.align(2);
    for (const auto read :
         {&PackedValues::read_index, &PackedValues::read_block_lengths, &PackedValues::read_blocks})
        for (Part& part : parts_)
            (*part.values.*read)(reader);
}

/// Each byte has White to move in its low half, and Black to move in its high half.
void Table::read_piece_orders(ByteReader& reader, Material material, File leading_file) {
    const bool both_have_pawns = material.count({Color::white, PieceKind::pawn}) > 0 &&
                                 material.count({Color::black, PieceKind::pawn}) > 0;
    const std::string_view digits = reader.take(both_have_pawns ? 2 : 1);
    const std::string_view codes = reader.take(material.count());
    for (std::size_t side = 0; side < sides_; ++side) {
        const auto half_of = [side](char byte) {
            return static_cast<std::uint8_t>(byte) >> 4 * side & 15;
        };
        std::vector<ColoredPiece> pieces;
        Material listed;
        for (const char code : codes)
            listed.add(pieces.emplace_back(piece_coded(half_of(code))));
        if (parts_.empty())
            material_ = listed;
        expect(listed == material_ && listed.canonical() == material.canonical());
        // The same side's pawns lead in all parts.
        expect(parts_.empty() || !material.has_pawns() ||
               pieces.front() == parts_.front().index.pieces().front());
        parts_.push_back(
            {{std::move(pieces), {half_of(digits.front()), half_of(digits.back())}, leading_file}});
    }
}

void Table::read_distances(ByteReader& reader, Part& part) {
    const bool is_wide = has_flag(*part.values, DtzFlag::wide_lists);
    const auto next = [&] {
        return static_cast<std::uint16_t>(is_wide ? reader.number<std::uint16_t>() : reader.byte());
    };
    if (is_wide)
        reader.align(2);
    for (std::vector<std::uint16_t>& list : part.distances) {
        list.resize(next());
        std::ranges::generate(list, next);
    }
}

Table::Place Table::place_of(const Position& position) const {
    // The side that the file calls White. With the same pieces on both sides, it is the mover.
    const Color white = is_symmetric(material_)           ? position.us()
                        : Material(position) == material_ ? Color::white
                                                          : Color::black;
    const auto real = [white](Color color) {
        return color == Color::white ? white : opposite(white);
    };
    const auto squares_holding = [&](ColoredPiece piece) {
        return position.pieces(real(piece.color), piece.kind);
    };
    const Color to_move = real(position.us());
    const File file = material_.has_pawns()
                          ? leading_file_of(squares_holding(parts_.front().index.pieces().front()))
                          : File::a;
    const Part& part = parts_[sides_ * index_of(file) + index_of(to_move) % sides_];
    PieceSquares squares{};
    Bitboard unlisted = everywhere;
    for (std::size_t next = 0; const ColoredPiece piece : part.index.pieces()) {
        const Square square = (squares_holding(piece) & unlisted).first();
        unlisted ^= square;
        squares[next++] = square.seen_by(white);
    }
    return {part, to_move, part.index.number_of(squares)};
}

Wdl Table::stored_wdl(const Position& position) const {
    const Place place = place_of(position);
    const int value = place.part.values->at(place.number);
    expect(value <= 4);
    return static_cast<Wdl>(value + static_cast<int>(Wdl::loss));
}

std::optional<int> Table::stored_dtz(const Position& position, Wdl wdl) const {
    const Place place = place_of(position);
    const PackedValues& values = *place.part.values;
    const Color stored_side =
        has_flag(values, DtzFlag::black_to_move) ? Color::black : Color::white;
    if (place.to_move != stored_side && (material_.has_pawns() || !is_symmetric(material_)))
        return std::nullopt;
    const bool is_too_slow = by_the_rules(wdl) == Wdl::draw;
    // Some files have a stray byte where a constant list has its value.
    std::size_t value = values.is_constant() ? 0 : values.at(place.number);
    if (has_flag(values, DtzFlag::has_lists)) {
        const auto& list = place.part.distances[(is_too_slow ? 2 : 0) + (wdl < Wdl::draw ? 1 : 0)];
        expect(value < list.size());
        value = list[value];
    }
    // Where it changes no result, a file saves space by counting whole moves.
    const bool is_in_plies =
        !is_too_slow &&
        has_flag(values, wdl == Wdl::win ? DtzFlag::wins_in_plies : DtzFlag::losses_in_plies);
    return 1 + static_cast<int>(value) * (is_in_plies ? 1 : 2) +
           (is_too_slow ? fifty_move_plies : 0);
}

} // namespace heatmate::engine::syzygy
