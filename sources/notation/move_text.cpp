#include "notation/move_text.hpp"

#include "core/text.hpp"
#include "notation/move_pattern.hpp"
#include "notation/san.hpp"

#include <vector>

namespace heatmate {

namespace {

/// The piece that moves, and the file or rank that tells it from its twin: "knight b ".
std::string mover_in_words(const MovePattern& pattern) {
    std::string words = pattern.kind == PieceKind::pawn ? "" : name_of(*pattern.kind) + " ";
    // A speech synthesiser takes an "a" that stands alone for the article.
    if (pattern.from_file == File::a && !pattern.from_rank)
        words = "a-" + name_of(*pattern.kind) + " ";
    else if (pattern.from_file)
        words += {letter_of(*pattern.from_file), pattern.from_file == File::a ? '-' : ' '};
    if (pattern.from_rank)
        words += {digit_of(*pattern.from_rank), ' '};
    return words;
}

std::optional<MovePattern> pattern_of_san(std::string_view san) {
    const std::string_view move = without_suffixes(san);
    const std::vector<MovePattern> patterns = move.find('-') == std::string_view::npos
                                                  ? parse_patterns(move)
                                                  : std::vector<MovePattern>();
    if (patterns.empty() || !patterns.front().kind ||
        (is_lower(move.front()) && patterns.front().kind != PieceKind::pawn))
        return std::nullopt;
    return patterns.front();
}

/// A move as a beginner reads it: "knight to f3", "pawn takes d5".
std::string san_for_beginners(const std::string& san, std::optional<Move> move) {
    const std::optional<MovePattern> pattern = pattern_of_san(san);
    if (!pattern)
        return replace_all(san_in_words(san), "castles", "castling");
    const bool has_twin =
        pattern->kind != PieceKind::pawn && move && (pattern->from_file || pattern->from_rank);
    return name_of(*pattern->kind) + (has_twin ? " on " + name_of(move->from) : "") +
           (pattern->claims_capture ? " takes " : " to ") + name_of(pattern->to) +
           (san.ends_with('#') ? " with mate" : "");
}

/// Words that only join the moves of a line, and read differently in each form of a text.
Text joining_words(std::string written, std::string spoken, std::string for_beginners) {
    return Text(
        Span{Span::Kind::words, std::move(written), std::move(spoken), std::move(for_beginners)});
}

} // namespace

std::string san_in_words(std::string_view san) {
    const std::string_view move = without_suffixes(san);
    const std::string check = san.ends_with('#')   ? " checkmate"
                              : san.ends_with('+') ? " check"
                                                   : "";
    if (move == "O-O" || move == "O-O-O")
        return (move == "O-O" ? "castles kingside" : "castles queenside") + check;
    const std::optional<MovePattern> pattern = pattern_of_san(san);
    if (!pattern)
        return std::string(san);
    return mover_in_words(*pattern) + (pattern->claims_capture ? "takes " : "") +
           name_of(pattern->to) +
           (pattern->promotion ? " promotes to " + name_of(*pattern->promotion) : "") + check;
}

Text move_text(const std::string& san, std::optional<Move> move) {
    return Text(Span{Span::Kind::move, san, san_in_words(san), san_for_beginners(san, move), move});
}

Text move_text(const Board& board, Move move) {
    return move_text(to_san(board, move), move);
}

Text numbered_move_text(int number, Color mover, const Text& move) {
    return joining_words(move_label(number, mover) + " ",
                         "move " + std::to_string(number) + ", " + name_of(mover) + " ", "") +
           move;
}

Text line_text(Board board, std::span<const Move> moves) {
    Text line;
    for (const Move move : moves) {
        const Color mover = board.side_to_move();
        const int number = board.move_number();
        const Text played = move_text(play_as_san(board, move), move);
        if (line.empty())
            line = numbered_move_text(number, mover, played);
        else
            line +=
                joining_words(mover == Color::white ? " " + move_label(number, mover) + " " : " ",
                              ", " + name_of(mover) + " ", ", then " + name_of(mover) + "'s ") +
                played;
    }
    return line;
}

Text leading_move_text(const Board& board, Move move) {
    return joining_words("Move " + move_label(board) + " ",
                         "Move " + std::to_string(board.move_number()) + ", " +
                             name_of(board.side_to_move()) + " ",
                         "For " + name_of(board.side_to_move()) + ", ") +
           move_text(board, move);
}

} // namespace heatmate
