#include "notation/board_words.hpp"

#include "core/text.hpp"
#include "notation/move_pattern.hpp"
#include "rules/attacks.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace heatmate {

namespace {

template <typename Test>
std::string line_in_words(const PositionSetup& position, const std::string& title,
                          const Test& is_on_line) {
    std::vector<std::string> pieces;
    for (const Square square : all_squares)
        if (position.pieces[square] && is_on_line(square))
            pieces.push_back(name_of(*position.pieces[square]) + " on " + name_of(square));
    return pieces.empty() ? title + " is empty." : title + ": " + join(pieces, ", ") + ".";
}

/// "knights on c3 and f3"; empty if there is none.
std::string locations_in_words(const PositionSetup& position, ColoredPiece piece) {
    std::vector<std::string> squares;
    for (const Square square : all_squares)
        if (position.pieces[square] == piece)
            squares.push_back(name_of(square));
    std::ranges::sort(squares);
    return squares.empty()
               ? ""
               : name_of(piece.kind) + (squares.size() > 1 ? "s on " : " on ") + listed(squares);
}

std::string san_in_words(std::string_view word) {
    if (const std::size_t sign = word.find('#');
        sign != std::string_view::npos && sign + 1 < word.size())
        return replace_all(replace_all(word, "#-", "Black mates in "), "#", "White mates in ");
    const std::string_view move = without_suffixes(word);
    const std::string check = word.ends_with('#')   ? " checkmate"
                              : word.ends_with('+') ? " check"
                                                    : "";
    if (move == "O-O" || move == "O-O-O")
        return (move == "O-O" ? "castles kingside" : "castles queenside") + check;
    const std::vector<MovePattern> patterns = move.find('-') == std::string_view::npos
                                                  ? parse_patterns(move)
                                                  : std::vector<MovePattern>();
    if (patterns.empty() || !patterns.front().kind ||
        (is_lower(move.front()) && patterns.front().kind != PieceKind::pawn))
        return std::string(word);
    const MovePattern& pattern = patterns.front();
    std::string words = pattern.kind == PieceKind::pawn ? "" : name_of(*pattern.kind) + " ";
    // A speech synthesiser takes an "a" that stands alone for the article.
    if (pattern.from_file == File::a && !pattern.from_rank)
        words = "a-" + name_of(*pattern.kind) + " ";
    else if (pattern.from_file)
        words += {letter_of(*pattern.from_file), pattern.from_file == File::a ? '-' : ' '};
    if (pattern.from_rank)
        words += {digit_of(*pattern.from_rank), ' '};
    return words + (pattern.claims_capture ? "takes " : "") + name_of(pattern.to) +
           (pattern.promotion ? " promotes to " + name_of(*pattern.promotion) : "") + check;
}

std::string without_punctuation(const std::string& word) {
    return word.substr(0, word.find_last_not_of(".,;:") + 1);
}

bool is_move_word(const std::string& word) {
    const std::string core = without_punctuation(word);
    return parse_square(core) || san_in_words(core) != core;
}

} // namespace

std::string square_in_words(const PositionSetup& position, Square square) {
    const std::optional<ColoredPiece> piece = position.pieces[square];
    return piece ? "On " + name_of(square) + " is a " + name_of(*piece) + "."
                 : "Square " + name_of(square) + " is empty.";
}

std::string rank_in_words(const PositionSetup& position, Rank rank) {
    return line_in_words(position, std::string("Rank ") + digit_of(rank),
                         [rank](Square square) { return square.rank() == rank; });
}

std::string file_in_words(const PositionSetup& position, File file) {
    return replace_all(line_in_words(position, std::string("File ") + letter_of(file),
                                     [file](Square square) { return square.file() == file; }),
                       "File a is", "The a-file is");
}

std::string pieces_in_words(const PositionSetup& position, ColoredPiece piece) {
    const std::string places = locations_in_words(position, piece);
    const bool is_one = places.starts_with(name_of(piece.kind) + " ");
    return name_of(piece.color) + " has " +
           (places.empty() ? "no " + name_of(piece.kind)
            : is_one       ? "a " + places
                           : places) +
           ".";
}

std::string side_in_words(const PositionSetup& position, Color color) {
    std::vector<std::string> parts;
    for (const PieceKind kind : all_kinds)
        if (const std::string places = locations_in_words(position, {color, kind}); !places.empty())
            parts.insert(parts.begin(), places);
    return name_of(color) + ": " + (parts.empty() ? "no pieces" : join(parts, "; ")) + ".";
}

std::string attackers_in_words(const Board& board, Square square) {
    std::vector<std::string> sentences;
    for (const Color color : both_colors) {
        std::vector<std::string> names;
        for (const Piece* piece : attackers_of(board, square, color))
            names.push_back(describe(*piece));
        const std::string verb =
            board.at(square) != nullptr && board.at(square)->color() == color ? "defend" : "attack";
        sentences.push_back(name_of(color) +
                            (names.empty()
                                 ? " does not " + verb + " " + name_of(square)
                                 : " " + verb + "s " + name_of(square) + " with " + listed(names)) +
                            ".");
    }
    return join(sentences, " ");
}

std::string with_moves_in_words(std::string_view text) {
    const std::vector<std::string> words = split_words(text);
    std::string spoken;
    bool in_numbered_line = false;
    Color mover = Color::white;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        const std::string core = without_punctuation(word);
        const bool is_number = parse_integer(core) && word.ends_with('.') &&
                               index + 1 < words.size() && is_move_word(words[index + 1]);
        if (is_number && !in_numbered_line)
            spoken += (to_lower(spoken).ends_with("move ") ? "" : "move ") + core + ", ";
        if (is_number) {
            in_numbered_line = true;
            mover = word.ends_with("...") ? Color::black : Color::white;
            continue;
        }
        const bool line_goes_on =
            in_numbered_line && core == word && index + 1 < words.size() &&
            (is_move_word(words[index + 1]) || is_digit(words[index + 1].front()));
        spoken += (in_numbered_line ? name_of(mover) + " " : "") + san_in_words(core) +
                  word.substr(core.size()) + (line_goes_on ? ", " : " ");
        in_numbered_line = line_goes_on;
        mover = opposite(mover);
    }
    return std::string(trim(spoken));
}

} // namespace heatmate
