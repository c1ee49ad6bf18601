#include "rules/board.hpp"

#include "core/fen.hpp"
#include "rules/attacks.hpp"
#include "rules/legality.hpp"
#include "rules/setup_check.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

Board::Board() : Board(standard_setup()) {}

Board::Board(const PositionSetup& setup)
    : origin_{setup.side_to_move, plausible_castling_rights(setup), setup.halfmove_clock,
              setup.move_number, setup.variant} {
    const std::optional<Move> double_step = plausible_double_step(setup);
    for (const Square square : all_squares) {
        const std::optional<ColoredPiece> piece = setup.pieces[square];
        if (!piece)
            continue;
        if (double_step && double_step->to == square)
            add_piece(*piece, {{-1, double_step->from}, {0, square}});
        else
            add_piece(*piece, {{0, square}});
        if (piece->kind == PieceKind::king)
            std::swap(pieces_[piece->color].front(), pieces_[piece->color].back());
    }
    if (setup.variant == Variant::chess960)
        origin_.kings = {king_square(Color::white), king_square(Color::black)};
}

Board::Board(const Board& other) : origin_(other.origin_), ply_(other.ply_) {
    for (const Color color : both_colors) {
        for (const auto& original : other.pieces_[color]) {
            Piece& piece = *pieces_[color].emplace_back(original->clone());
            if (piece.is_on_board())
                cell(piece.square()) = &piece;
        }
    }
}

Expected<Board> Board::from_setup(const PositionSetup& setup) {
    if (auto error = find_impossible_material(setup))
        return *error;
    Board board(setup);
    const Color waiting = opposite(setup.side_to_move);
    if (is_attacked(board, board.king_square(waiting), setup.side_to_move))
        return Error{name_of(waiting) + " is in check, but " + name_of(setup.side_to_move) +
                     " is to move"};
    return board;
}

Expected<Board> Board::from_fen(std::string_view fen) {
    return from_fen(fen, Variant::standard);
}

Expected<Board> Board::from_fen(std::string_view fen, Variant variant) {
    const Expected<PositionSetup> setup = parse_fen(fen, variant);
    if (!setup)
        return setup.error();
    return from_setup(*setup);
}

std::vector<const Piece*> Board::pieces_in_play(Color color) const {
    std::vector<const Piece*> in_play;
    for (const auto& piece : pieces_[color])
        if (piece->is_on_board())
            in_play.push_back(piece.get());
    return in_play;
}

int Board::move_number() const {
    return origin_.move_number + (ply_ + index_of(origin_.side_to_move)) / 2;
}

int Board::halfmove_clock() const {
    int quiet_plies = origin_.halfmove_clock + ply_;
    for (const Pieces& side : pieces_)
        for (const auto& piece : side)
            if (piece->last_change() > 0 &&
                (piece->kind() == PieceKind::pawn || !piece->is_on_board()))
                quiet_plies = std::min(quiet_plies, ply_ - piece->last_change());
    return quiet_plies;
}

bool Board::had_castling_right(Color color, Wing wing, Ply ply) const {
    const auto stayed_home = [ply](const Piece& piece) {
        return piece.history().size() == 1 || piece.history()[1].ply > ply;
    };
    if (!origin_.castling.has(color, wing) || !stayed_home(*pieces_[color].front()))
        return false;
    const auto rook =
        std::ranges::find(pieces_[color], origin_.castling.rook(color, wing),
                          [](const auto& piece) { return piece->history().front().square; });
    return stayed_home(**rook);
}

CastlingRights Board::castling_rights_after(Ply ply) const {
    CastlingRights rights;
    for (const Color color : both_colors)
        for (const Wing wing : both_wings)
            if (had_castling_right(color, wing, ply))
                rights.grant(color, wing, origin_.castling.rook(color, wing).file());
    return rights;
}

const Piece* Board::victim_of(Move move) const {
    const Piece& mover = *at(move.from);
    if (const Piece* occupant = at(move.to))
        return occupant->color() == mover.color() ? nullptr : occupant;
    const bool is_en_passant =
        mover.kind() == PieceKind::pawn && move.from.file() != move.to.file();
    return is_en_passant ? at(Square(move.to.file(), move.from.rank())) : nullptr;
}

std::optional<Wing> Board::castling_wing(Move move) const {
    const Color side = side_to_move();
    // Once the rook has gone, a king's move to its square is an ordinary one.
    if (move.from != origin_.kings[side] || move.to.rank() != move.from.rank() ||
        move.from != king_square(side) ||
        (variant() == Variant::chess960 && !holds(move.to, {side, PieceKind::rook})))
        return std::nullopt;
    const Wing wing = move.to > move.from ? Wing::kingside : Wing::queenside;
    return move == castling(side, wing).move_in(variant()) ? std::optional(wing) : std::nullopt;
}

Square Board::destination_of(Move move) const {
    const auto wing = castling_wing(move);
    return wing ? castling(side_to_move(), *wing).king.to : move.to;
}

void Board::play(Move move) {
    const Color mover = side_to_move();
    assert(at(move.from) != nullptr && at(move.from)->color() == mover);
    const Piece* victim = victim_of(move);
    const std::optional<Wing> wing = castling_wing(move);
    ++ply_;
    if (victim != nullptr)
        relocate(victim->square(), std::nullopt);
    if (wing) {
        castle(castling(mover, *wing));
    } else if (move.promotion) {
        relocate(move.from, std::nullopt);
        add_piece({mover, *move.promotion}, {{ply_, move.to}});
    } else {
        relocate(move.from, move.to);
    }
}

void Board::undo() {
    assert(ply_ > 0);
    // All are lifted before any is placed, because a victim returns to its captor's square.
    constexpr std::size_t most_pieces_in_a_move = 3;
    std::array<Piece*, most_pieces_in_a_move> lifted{};
    std::size_t count = 0;
    for (const Pieces& side : pieces_) {
        for (const auto& piece : side) {
            if (piece->last_change() != ply_)
                continue;
            if (piece->is_on_board())
                cell(piece->square()) = nullptr;
            piece->forget_last_placement();
            lifted[count++] = piece.get();
        }
    }
    for (Piece* piece : std::span(lifted).first(count)) {
        if (!piece->history().empty())
            cell(piece->square()) = piece;
        else
            std::erase_if(pieces_[piece->color()],
                          [piece](const auto& owned) { return owned.get() == piece; });
    }
    --ply_;
}

PositionSetup Board::setup() const {
    PositionSetup setup{.side_to_move = side_to_move(),
                        .castling = castling_rights_after(ply_),
                        .en_passant = legal_en_passant_square(*this, ply_),
                        .halfmove_clock = halfmove_clock(),
                        .move_number = move_number(),
                        .variant = variant()};
    for (const Square square : all_squares)
        if (const Piece* piece = at(square))
            setup.pieces[square] = piece->colored_piece();
    return setup;
}

std::string Board::fen() const {
    return to_fen(setup());
}

void Board::add_piece(ColoredPiece colored_piece,
                      std::initializer_list<PieceHistoryEntry> history) {
    Piece& piece = *pieces_[colored_piece.color].emplace_back(make_piece(colored_piece));
    for (const PieceHistoryEntry& placement : history)
        piece.record(placement);
    cell(piece.square()) = &piece;
}

void Board::relocate(Square from, std::optional<Square> to) {
    Piece* piece = std::exchange(cell(from), nullptr);
    piece->record({ply_, to});
    if (to)
        cell(*to) = piece;
}

/// The rook is lifted first, because in Chess960 the king may land on its square.
void Board::castle(const Castling& castling) {
    Piece* rook = std::exchange(cell(castling.rook.from), nullptr);
    relocate(castling.king.from, castling.king.to);
    rook->record({ply_, castling.rook.to});
    cell(castling.rook.to) = rook;
}

} // namespace heatmate
