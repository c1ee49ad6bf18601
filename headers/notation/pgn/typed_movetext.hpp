#pragma once

#include "notation/move_reader.hpp"
#include "notation/pgn/cursor.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate {

/// Typed or pasted PGN movetext that is being entered into a game tree: any number of moves, with
/// or without move numbers, NAGs, comments and variations. Entry stops at a bad move, and can be
/// resumed later.
class TypedMovetext {
public:
    /// A move that was entered into the game tree, in SAN and in words.
    struct AcceptedMove {
        Color mover;
        std::string san;
        /// The move in spoken words: "knight from g1 to f3".
        std::string words;
    };
    /// The result of entering movetext: the moves that were played, and the error that stopped it,
    /// if any.
    struct EnteredMoves {
        std::vector<AcceptedMove> moves{};
        /// The game result at the end of the main line, if the text has one.
        std::optional<GameResult> result{};
        /// The error that stopped the entry. Its message names the move, unless that move was the
        /// whole text.
        std::optional<MoveError> refusal{};
    };

    TypedMovetext(std::string_view text, PieceLetters letters);
    /// Creates pending input from a line with its annotations and variations, to be resumed after
    /// `ply` plies.
    TypedMovetext(const PgnLine& line, std::size_t ply);

    /// Plays the movetext from the cursor, or from an earlier position of the cursor's line if the
    /// first move number points there.
    EnteredMoves play(Cursor& cursor);
    /// Resumes entry at the bad move, on the cursor's line. If the cursor is past that ply, the
    /// user has played a replacement, and the bad move is skipped.
    EnteredMoves resume(Cursor& cursor);
    /// Queues a later line of the same paste behind the input that stopped at a bad move.
    void append(const TypedMovetext& later);
    /// The word of the movetext at which entry stopped; empty if nothing is left.
    std::string next_word() const { return tokens_.empty() ? "" : tokens_.front().text; }
    /// How many words that look like moves are still to be played.
    std::size_t moves_left() const;

    /// Whether the text ends inside a comment or a variation, so that more lines belong to it.
    bool is_open() const { return is_open_; }
    /// Whether the text's move numbers show that it starts later in the game than the cursor's
    /// position.
    bool is_ahead_of(const Cursor& cursor) const;

private:
    struct TypedMovetextToken {
        enum class Kind : std::uint8_t { number, word, mark, result, comment, open, close };

        Kind kind;
        std::string text{};
    };

    /// A variation that is still being entered: the ply at which it branches, and the move that it
    /// is an alternative to.
    struct OpenVariation {
        std::size_t ply;
        std::optional<Move> move;
    };

    void add_tokens_of(const PgnLine& line);
    void cut_word(std::string_view word);
    void go_to_first_number(Cursor& cursor) const;
    EnteredMoves take_all(Cursor& cursor);
    std::optional<MoveError> take_next(Cursor& cursor, EnteredMoves& progress);
    std::optional<MoveError> take_move(Cursor& cursor, EnteredMoves& progress);
    std::pair<TypedMove, std::size_t> read_next_move(const Board& board, bool is_first) const;

    PieceLetters letters_;
    std::deque<TypedMovetextToken> tokens_;
    bool is_open_ = false;
    /// The variations that have been opened and not yet closed, the innermost last.
    std::vector<OpenVariation> open_variations_;
    std::size_t ply_of_bad_move_ = 0;
};

} // namespace heatmate
