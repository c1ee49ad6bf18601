#include "notation/board_words.hpp"

#include "core/text.hpp"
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

} // namespace heatmate
