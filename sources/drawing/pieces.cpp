#include "drawing/pieces.hpp"

#include "core/enum_array.hpp"

namespace heatmate::drawing {

namespace {

/// A piece before it is given a colour.
struct PieceDesign {
    /// The filled parts, from the back to the front.
    std::vector<Path> parts;
    /// The lines and the spots that are drawn on them, such as a collar or an eye.
    std::vector<Path> lines{};
    std::vector<Path> spots{};
};

/// A symmetrical part, from its right half.
Path turned(std::string_view right_half) {
    return Path::parse(right_half).with_mirror_image(50);
}

/// The foot on which every piece stands.
Path foot(float half_width) {
    const float edge = 50 + half_width;
    Path half{{{50, 79}}};
    half.line_to({edge - 6, 79});
    half.points.insert(half.points.end(), {{edge - 2, 79}, {edge, 82}, {edge, 85}});
    half.line_to({edge, 89});
    half.line_to({50, 89});
    return half.with_mirror_image(50);
}

PieceDesign pawn_design() {
    return {{turned("M 50 48 L 58.5 48 C 58.5 62 63 72 70 80 L 50 80"), Path::circle({50, 31}, 13),
             turned("M 50 42 L 62 42 C 68.5 42 68.5 51 62 51 L 50 51"), foot(26)}};
}

PieceDesign knight_design() {
    return {{Path::parse("M 42 19 C 44 14 47 11 51 9 C 53 13 54 17 53 21 Z"),
             Path::parse(
                 "M 29 80 C 29 69 38 64 44 57 C 47 54 48 51 48 47 C 45 51 41 53 36 54 C 33 56 31 "
                 "61 27 62 "
                 "C 24 63 22 61 21 60 C 17 60 13 57 13 53 C 13 50 16 46 18 43 C 21 38 23 31 27 27 "
                 "C 29 24 32 22 35 21 C 34 17 34 13 35 9 C 40 11 44 14 47 18 C 68 18 82 36 79 60 "
                 "C 78 68 76 74 76 80 Z"),
             foot(30)},
            {Path::parse("M 52 26 C 66 30 73 44 71 59 C 70 65 69 69 69 73"),
             Path::parse("M 22 59 L 26 54"), Path::parse("M 48 47 C 50 44 50.5 41 50 38")},
            {Path::parse("M 29 37 C 29 33 33 30 37 31 C 37 35 33 38 29 37 Z"),
             Path::circle({19.5F, 51}, 1.7F)}};
}

PieceDesign bishop_design() {
    return {{turned("M 50 64 L 57 64 C 57 71 61 76 69 80 L 50 80"),
             turned("M 50 17 C 60 24 71 33 71 45 C 71 52 66 57 61 60 L 50 60"),
             Path::circle({50, 13}, 5), turned("M 50 59 L 63 59 C 69 59 69 67 63 67 L 50 67"),
             foot(29)},
            {Path::parse("M 59 30 L 49 45")}};
}

PieceDesign rook_design() {
    return {{turned("M 50 36 L 65 36 C 65 52 66 64 69 73 L 50 73"),
             turned("M 50 15 L 56 15 L 56 24 L 63 24 L 63 15 L 74 15 L 74 31 L 66 39 L 50 39"),
             turned("M 50 71 L 70 71 C 73 71 74 75 74 80 L 50 80"), foot(30)},
            {Path::parse("M 32 32 L 68 32")}};
}

PieceDesign queen_design() {
    PieceDesign queen{
        {turned("M 50 15 L 57 46 L 68 19 L 69 48 L 85 28 C 81 43 76 57 70 69 L 50 69"),
         turned("M 50 67 L 70 67 C 73 70 74 75 74 80 L 50 80"), foot(31)},
        {Path::parse("M 32 60 C 43 56 57 56 68 60")}};
    for (const Point pearl : {Point{50, 13}, {68, 17}, {32, 17}, {85.5F, 26}, {14.5F, 26}})
        queen.parts.push_back(Path::circle(pearl, 5));
    return queen;
}

PieceDesign king_design() {
    return {{turned("M 50 5 L 54 5 L 54 12 L 61 12 L 61 20 L 54 20 L 54 32 L 50 32"),
             turned("M 50 40 C 56 32 64 30 71 31 C 80 33 85 40 84 47 C 83 55 74 61 70 69 L 50 69"),
             turned("M 50 28 C 56 28 60 32 60 38 C 60 45 55 53 53 68 L 50 68"),
             turned("M 50 67 L 70 67 C 73 70 74 75 74 80 L 50 80"), foot(31)}};
}

/// Both colours have a dark edge. A black piece has a thin light line inside it, which shows its
/// parts.
Shapes painted(const PieceDesign& design, Color color) {
    constexpr Paint ink = solid({24, 24, 28});
    constexpr Paint chalk = solid({214, 214, 218});
    const bool is_white = color == Color::white;
    Shapes shapes;
    if (!is_white)
        for (const Path& part : design.parts)
            shapes.push_back({part, {}, ink, 3.4F});
    for (const Path& part : design.parts)
        shapes.push_back(is_white ? Shape{part, solid({252, 250, 244}), ink, 3}
                                  : Shape{part, solid({44, 44, 50}), solid({150, 150, 158}), 1.1F});
    for (const Path& line : design.lines)
        shapes.push_back({line, {}, is_white ? ink : chalk, is_white ? 2.8F : 2.2F});
    for (const Path& spot : design.spots)
        shapes.push_back({spot, is_white ? ink : chalk});
    return shapes;
}

ByKind<Shapes> set_for(Color color) {
    return {painted(pawn_design(), color),   painted(knight_design(), color),
            painted(bishop_design(), color), painted(rook_design(), color),
            painted(queen_design(), color),  painted(king_design(), color)};
}

} // namespace

const Shapes& shapes_of(ColoredPiece piece) {
    static const ByColor<ByKind<Shapes>> sets{set_for(Color::white), set_for(Color::black)};
    return sets[piece.color][piece.kind];
}

} // namespace heatmate::drawing
