#pragma once

#include "core/expected.hpp"
#include "core/setup.hpp"
#include "rules/pieces/piece.hpp"

#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// The board of `Piece` objects on which every game is played and its rules are enforced. It always
/// holds a valid position.
///
/// The board keeps no move list: undo, castling rights, en passant and the fifty-move count are all
/// derived from the pieces' histories.
class Board {
public:
    using Pieces = std::vector<std::unique_ptr<Piece>>;

    /// The standard starting position.
    Board();

    /// Validates a position and builds a board from it. Castling rights and an en passant square
    /// that the position contradicts are dropped; any other defect is an error.
    static Expected<Board> from_setup(const PositionSetup& setup);
    static Expected<Board> from_fen(std::string_view fen);
    static Expected<Board> from_fen(std::string_view fen, Variant variant);

    Board(const Board& other);
    Board(Board&&) noexcept = default;
    Board& operator=(const Board& other) { return *this = Board(other); }
    Board& operator=(Board&&) noexcept = default;
    ~Board() = default;

    /// The piece on a square, or null.
    const Piece* at(Square square) const {
        return squares_[index_of(square.rank())][index_of(square.file())];
    }

    bool holds(Square square, ColoredPiece piece) const {
        return at(square) != nullptr && at(square)->colored_piece() == piece;
    }

    /// Every piece that a side has had, including captured pieces and promoted pawns. The king is
    /// first.
    const Pieces& pieces(Color color) const { return pieces_[color]; }

    /// The pieces of a side that are still on the board.
    std::vector<const Piece*> pieces_in_play(Color color) const;

    Square king_square(Color color) const { return pieces_[color].front()->square(); }

    Variant variant() const { return origin_.variant; }
    Ply ply() const { return ply_; }
    Color side_to_move() const {
        return ply_ % 2 == 0 ? origin_.side_to_move : opposite(origin_.side_to_move);
    }
    int move_number() const;

    /// The plies since the last capture or pawn move.
    int halfmove_clock() const;

    /// Whether a side still had the right to castle on `wing` after `ply`, with neither king nor
    /// rook having moved.
    bool had_castling_right(Color color, Wing wing, Ply ply) const;
    CastlingRights castling_rights_after(Ply ply) const;

    /// The king and rook moves of a side's castling from their starting squares, whether or not it
    /// is legal now.
    Castling castling(Color color, Wing wing) const {
        return origin_.castling.castling(color, wing, origin_.kings[color]);
    }

    /// The piece that a pseudo-legal move captures, including en passant; null if it captures
    /// nothing.
    const Piece* victim_of(Move move) const;

    /// The wing on which a move castles; empty if the move is not castling.
    std::optional<Wing> castling_wing(Move move) const;

    /// The square on which the moving piece ends up: `move.to`, except for castling in Chess960.
    Square destination_of(Move move) const;

    /// Plays a legal move.
    void play(Move move);

    /// Plays a null move, which gives the turn to the opponent. The side to move must not be in
    /// check.
    void pass() { ++ply_; }

    /// Takes back the last ply, whatever kind of move it was.
    void undo();

    /// The current position as plain data. It has an en passant square only if the capture is
    /// legal.
    PositionSetup setup() const;
    std::string fen() const;

private:
    /// The state of the position in which the board was set up (ply 0), which the pieces' histories
    /// cannot tell.
    struct StartingState {
        Color side_to_move = Color::white;
        CastlingRights castling;
        int halfmove_clock = 0;
        int move_number = 1;
        Variant variant = Variant::standard;
        ByColor<Square> kings{"e1"_sq, "e8"_sq};
    };

    explicit Board(const PositionSetup& setup);

    Piece*& cell(Square square) {
        return squares_[index_of(square.rank())][index_of(square.file())];
    }
    void add_piece(ColoredPiece colored_piece, std::initializer_list<PieceHistoryEntry> history);
    void relocate(Square from, std::optional<Square> to);
    void castle(const Castling& castling);

    std::vector<std::vector<Piece*>> squares_{board_size, std::vector<Piece*>(board_size)};
    ByColor<Pieces> pieces_;
    StartingState origin_;
    Ply ply_ = 0;
};

/// A copy of the board with a legal move played on it.
inline Board board_after(Board board, Move move) {
    board.play(move);
    return board;
}

} // namespace heatmate
