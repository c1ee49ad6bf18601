#include "tuning/network/record.hpp"

#include "core/random.hpp"
#include "rules/board.hpp"

#include <algorithm>

namespace heatmate::tuning {

namespace {

bool may_castle_with(const PositionSetup& setup, Color color, Square rook) {
    return std::ranges::any_of(both_wings, [&](Wing wing) {
        return setup.castling.has(color, wing) && setup.castling.rook(color, wing) == rook;
    });
}

} // namespace

TrainingRecord::TrainingRecord(const PositionSetup& setup)
    : side_to_move_(setup.side_to_move), variant_(setup.variant) {
    int index = 0;
    for (const Square square : all_squares) {
        const auto piece = setup.pieces[square];
        if (!piece)
            continue;
        const Code kind =
            may_castle_with(setup, piece->color, square) ? castling_rook : index_of(piece->kind);
        const std::uint64_t code = black_bit * index_of(piece->color) + kind;
        occupied_ |= std::uint64_t{1} << square.index();
        codes_.at(index / 16) |= code << 4 * (index % 16);
        ++index;
    }
}

PositionSetup TrainingRecord::setup() const {
    PositionSetup setup{.side_to_move = side_to_move_, .variant = variant_};
    // A rank is gone through from a to h, so a rook that comes before its king is on the queenside.
    ByColor<Wing> wing{Wing::queenside, Wing::queenside};
    int index = 0;
    for_each_piece([&](ColoredPiece piece, Square square) {
        setup.pieces[square] = piece;
        if (piece.kind == PieceKind::king)
            wing[piece.color] = Wing::kingside;
        if (code_at(index++) % black_bit == castling_rook)
            setup.castling.grant(piece.color, wing[piece.color], square.file());
    });
    return setup;
}

std::uint64_t TrainingRecord::hash() const {
    return mix_bits(mix_bits(mix_bits(occupied_) ^ codes_[0]) ^ codes_[1]) ^
           index_of(side_to_move_);
}

void TrainingRecord::label(int centipawns) {
    centipawns_ =
        static_cast<std::int16_t>(std::clamp(centipawns, -max_centipawns, max_centipawns));
}

std::optional<GameResult> TrainingRecord::result() const {
    if (result_code_ == 0)
        return std::nullopt;
    return static_cast<GameResult>(result_code_ - 1);
}

void TrainingRecord::set_result(GameResult result) {
    result_code_ = static_cast<std::uint8_t>(index_of(result) + 1);
}

bool TrainingRecord::is_valid() const {
    return is_well_formed() && Board::from_setup(setup());
}

bool TrainingRecord::is_well_formed() const {
    if (piece_count() > max_pieces || side_to_move_ > Color::black ||
        variant_ > Variant::chess960 || result() > GameResult::white_won)
        return false;
    std::array<int, 2 * black_bit> counts{};
    for (int index = 0; index < piece_count(); ++index)
        ++counts[code_at(index)];
    return std::ranges::all_of(std::array<Code, 2>{0, black_bit}, [&](Code color) {
        return counts[color + index_of(PieceKind::king)] == 1 &&
               counts[color + castling_rook + 1] == 0;
    });
}

} // namespace heatmate::tuning
