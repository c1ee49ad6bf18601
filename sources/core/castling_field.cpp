#include "core/castling_field.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace heatmate {

namespace {

struct CastlingRight {
    Color color;
    Wing wing;
    File rook;
};

/// The files, from a to h, on which a piece of this colour and kind stands on its back rank.
std::vector<File> home_files_of(const PositionSetup& setup, ColoredPiece piece) {
    std::vector<File> files;
    for (const Square square : all_squares)
        if (square.rank() == Rank::first && setup.pieces[square.seen_by(piece.color)] == piece)
            files.push_back(square.file());
    return files;
}

/// The right of the rook on a file, if it and its king are both on the back rank.
std::optional<CastlingRight> right_on(const PositionSetup& setup, Color color, File file) {
    const std::vector<File> kings = home_files_of(setup, {color, PieceKind::king});
    if (kings.empty() || setup.pieces[Square(file, Rank::first).seen_by(color)] !=
                             ColoredPiece{color, PieceKind::rook})
        return std::nullopt;
    return CastlingRight{color, file > kings.front() ? Wing::kingside : Wing::queenside, file};
}

/// What K and Q stand for: the corner, or in Chess960 the rook that is nearest to it.
File outermost_rook(const PositionSetup& setup, Color color, Wing wing) {
    const std::vector<File> rooks = home_files_of(setup, {color, PieceKind::rook});
    if (setup.variant == Variant::standard || rooks.empty())
        return castling_rook_move(color, wing).from.file();
    return wing == Wing::kingside ? rooks.back() : rooks.front();
}

Color owner_of(char letter) {
    return is_upper(letter) ? Color::white : Color::black;
}

std::optional<CastlingRight> right_by_file(const PositionSetup& setup, char letter) {
    const auto file = parse_file(letter);
    return file ? right_on(setup, owner_of(letter), *file) : std::nullopt;
}

bool is_usual(const PositionSetup& setup, const CastlingRight& right) {
    return right.rook == castling_rook_move(right.color, right.wing).from.file() &&
           home_files_of(setup, {right.color, PieceKind::king}).front() == File::e;
}

std::optional<CastlingRight> right_of(const PositionSetup& setup, char letter) {
    if (const auto right = right_by_file(setup, letter))
        return right;
    const Color color = owner_of(letter);
    const std::size_t index = std::string_view("KQkqHAha").find(letter);
    if (index == std::string_view::npos)
        return std::nullopt;
    const Wing wing = both_wings[index % 2];
    return CastlingRight{color, wing,
                         parse_file(letter).value_or(outermost_rook(setup, color, wing))};
}

} // namespace

std::optional<Error> read_castling_field(std::string_view field, PositionSetup& setup) {
    for (const char letter : field)
        if (const auto right = right_by_file(setup, letter); right && !is_usual(setup, *right))
            setup.variant = Variant::chess960;
    for (const char letter : field) {
        if (const auto right = right_of(setup, letter))
            setup.castling.grant(right->color, right->wing, right->rook);
        else if (letter != '-')
            return Error{"the castling rights are " + in_quotes(field) +
                         ", not - or letters of KQkq, or the files of rooks beside their king"};
    }
    return std::nullopt;
}

std::string castling_field_of(const PositionSetup& setup) {
    std::string text;
    for (const Color color : both_colors) {
        for (const Wing wing : both_wings) {
            if (!setup.castling.has(color, wing))
                continue;
            const File rook = setup.castling.rook(color, wing).file();
            const std::string letter{rook != outermost_rook(setup, color, wing) ? letter_of(rook)
                                     : wing == Wing::kingside                   ? 'k'
                                                                                : 'q'};
            text += color == Color::white ? capitalized(letter) : letter;
        }
    }
    return text.empty() ? "-" : text;
}

} // namespace heatmate
