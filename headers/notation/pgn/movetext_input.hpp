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

/// Movetext as a person types or pastes it, on its way into a tree: any number of moves, with or
/// without numbers, marks, comments and variations. It stops at a bad move, and can go on later.
class MovetextInput {
public:
    struct Played {
        Color mover;
        std::string san;
        /// "knight from g1 to f3".
        std::string words;
    };
    struct Progress {
        std::vector<Played> moves{};
        /// What stands at the end of the main line.
        std::optional<GameResult> result{};
        /// Its reason names the move, unless that was the whole text.
        std::optional<MoveError> refusal{};
    };

    MovetextInput(std::string_view text, PieceLetters letters);
    /// A line with its notes and variations that waits to be resumed after so many plies.
    MovetextInput(const PgnLine& line, std::size_t ply);

    /// Plays from the cursor; or from an earlier position of its line, if the first number says so.
    Progress play(Cursor& cursor);
    /// Goes on from the bad move, on the cursor's line. It is left out if the cursor is beyond its
    /// place, since another has been played there.
    Progress resume(Cursor& cursor);
    /// Lets the next line of the same paste wait behind a bad move.
    void append(const MovetextInput& later);
    /// The word at which it has stopped.
    std::string next_word() const { return tokens_.empty() ? "" : tokens_.front().text; }
    /// How many words that look like moves are still to be played.
    std::size_t moves_left() const;

    /// Whether the text ends inside a comment or a variation, so that more lines belong to it.
    bool is_open() const { return is_open_; }
    /// Whether its numbers show that it belongs further on than the cursor is.
    bool is_ahead_of(const Cursor& cursor) const;

private:
    struct Token {
        enum class Kind : std::uint8_t { number, word, mark, result, comment, open, close };

        Kind kind;
        std::string text{};
    };

    struct Rival {
        std::size_t ply;
        std::optional<Move> move;
    };

    void add_tokens_of(const PgnLine& line);
    void cut_word(std::string_view word);
    void go_to_first_number(Cursor& cursor) const;
    Progress take_all(Cursor& cursor);
    std::optional<MoveError> take_next(Cursor& cursor, Progress& progress);
    std::optional<MoveError> take_move(Cursor& cursor, Progress& progress);
    std::pair<TypedMove, std::size_t> read_next_move(const Board& board, bool is_first) const;

    PieceLetters letters_;
    std::deque<Token> tokens_;
    bool is_open_ = false;
    /// For each open variation, the move that it is a rival of.
    std::vector<Rival> rivals_;
    std::size_t ply_of_bad_move_ = 0;
};

} // namespace heatmate
