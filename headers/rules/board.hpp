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

/// The board of pieces that referees every game. It always holds a sound position.
///
/// The pieces' histories are its only memory: undo, castling rights, en passant and the
/// fifty-move count are all read from them.
class Board {
public:
    using Pieces = std::vector<std::unique_ptr<Piece>>;

    /// The standard starting position.
    Board();

    /// Checks a description once. Castling rights and an en passant square that the position
    /// contradicts are dropped; anything worse is refused.
    static Expected<Board> from_setup(const Setup& setup);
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

    bool holds(Square square, ColoredPiece man) const {
        return at(square) != nullptr && at(square)->man() == man;
    }

    /// Every piece that a side has had, those off the board too. The king is first.
    const Pieces& pieces(Color color) const { return pieces_[color]; }

    /// Only those that are on the board.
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

    /// Whether the king and that rook had both stayed at home up to and including `ply`.
    bool had_castling_right(Color color, Wing wing, Ply ply) const;
    CastlingRights castling_rights_after(Ply ply) const;

    /// How a side's king and rook would castle from their first squares, whether or not they may.
    Castling castling(Color color, Wing wing) const {
        return origin_.castling.castling(color, wing, origin_.kings[color]);
    }

    /// The piece that a pseudo-legal move takes, en passant too, or null.
    const Piece* victim_of(Move move) const;

    /// The wing on which a move castles, if it does.
    std::optional<Wing> castling_wing(Move move) const;

    /// Where the piece that makes a move ends up: `move.to`, but for castling in Chess960.
    Square destination_of(Move move) const;

    /// Plays a legal move.
    void play(Move move);

    /// Hands the turn over without a move, to ask "what if?". The king must not be in check.
    void pass() { ++ply_; }

    /// Takes back the last ply, whatever kind of move it was.
    void undo();

    /// The position now, with an en passant square only where the capture is legal.
    Setup setup() const;
    std::string fen() const;

private:
    /// The facts from before ply 0, which no history reaches.
    struct Origin {
        Color side_to_move = Color::white;
        CastlingRights castling;
        int halfmove_clock = 0;
        int move_number = 1;
        Variant variant = Variant::standard;
        ByColor<Square> kings{"e1"_sq, "e8"_sq};
    };

    explicit Board(const Setup& setup);

    Piece*& cell(Square square) {
        return squares_[index_of(square.rank())][index_of(square.file())];
    }
    void add_piece(ColoredPiece man, std::initializer_list<Placement> history);
    void relocate(Square from, std::optional<Square> to);
    void castle(const Castling& castling);

    std::vector<std::vector<Piece*>> squares_{board_size, std::vector<Piece*>(board_size)};
    ByColor<Pieces> pieces_;
    Origin origin_;
    Ply ply_ = 0;
};

/// A copy on which a legal move has been played.
inline Board board_after(Board board, Move move) {
    board.play(move);
    return board;
}

} // namespace heatmate
