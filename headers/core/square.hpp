#pragma once

#include "core/color.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate {

enum class File : std::uint8_t { a, b, c, d, e, f, g, h };
enum class Rank : std::uint8_t { first, second, third, fourth, fifth, sixth, seventh, eighth };

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;

/// A displacement on the board in files and ranks, from White's point of view.
struct Offset {
    int files = 0;
    int ranks = 0;

    constexpr bool operator==(const Offset&) const = default;
};

/// One of the 64 squares, numbered from a1 = 0 along the ranks to h8 = 63.
class Square {
public:
    constexpr Square() = default;
    constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
    constexpr Square(File file, Rank rank) : Square(index_of(rank) * board_size + index_of(file)) {}

    constexpr int index() const { return index_; }
    constexpr File file() const { return static_cast<File>(index_ % board_size); }
    constexpr Rank rank() const { return static_cast<Rank>(index_ / board_size); }

    /// The colour of the square itself: a1 is black.
    constexpr Color shade() const {
        return (index_of(file()) + index_of(rank())) % 2 == 0 ? Color::black : Color::white;
    }

    /// The square one `offset` away, unless that is off the board.
    constexpr std::optional<Square> shifted(Offset offset) const {
        const int to_file = index_of(file()) + offset.files;
        const int to_rank = index_of(rank()) + offset.ranks;
        if (to_file < 0 || to_file >= board_size || to_rank < 0 || to_rank >= board_size)
            return std::nullopt;
        return Square(to_rank * board_size + to_file);
    }

    /// The square mirrored vertically if `color` is Black: e1 for White is e8 for Black.
    constexpr Square seen_by(Color color) const {
        return color == Color::white ? *this : Square(index_ ^ (square_count - board_size));
    }

    constexpr auto operator<=>(const Square&) const = default;

private:
    std::uint8_t index_ = 0;
};

/// An array with one value for each of the 64 squares, indexed by `Square`.
template <typename Value>
struct BySquare {
    std::array<Value, square_count> values;

    constexpr Value& operator[](Square square) { return values[square.index()]; }
    constexpr const Value& operator[](Square square) const { return values[square.index()]; }
    bool operator==(const BySquare&) const = default;
};

inline constexpr auto all_squares = [] {
    std::array<Square, square_count> squares;
    for (int index = 0; index < square_count; ++index)
        squares[index] = Square(index);
    return squares;
}();

constexpr Offset operator-(Square to, Square from) {
    return {index_of(to.file()) - index_of(from.file()),
            index_of(to.rank()) - index_of(from.rank())};
}

/// The number of king moves between two squares.
constexpr int distance(Square one, Square other) {
    const auto [files, ranks] = one - other;
    return std::max({files, -files, ranks, -ranks});
}

/// How far a square lies outside the four centre squares: 0 to 6, files and ranks added up.
constexpr int distance_from_centre(Square square) {
    const auto outside = [](int line) { return std::max(3 - line, line - 4); };
    return outside(index_of(square.file())) + outside(index_of(square.rank()));
}

/// One step in the direction in which the pawns of `color` move.
constexpr Offset forward(Color color) {
    return {0, color == Color::white ? 1 : -1};
}

constexpr char letter_of(File file) {
    return static_cast<char>('a' + index_of(file));
}
constexpr char digit_of(Rank rank) {
    return static_cast<char>('1' + index_of(rank));
}

/// Reads a file's letter in either case.
constexpr std::optional<File> parse_file(char letter) {
    if (letter >= 'a' && letter <= 'h')
        return static_cast<File>(letter - 'a');
    if (letter >= 'A' && letter <= 'H')
        return static_cast<File>(letter - 'A');
    return std::nullopt;
}

constexpr std::optional<Rank> parse_rank(char digit) {
    if (digit >= '1' && digit <= '8')
        return static_cast<Rank>(digit - '1');
    return std::nullopt;
}

constexpr std::optional<Square> parse_square(std::string_view text) {
    if (text.size() != 2 || !parse_file(text[0]) || !parse_rank(text[1]))
        return std::nullopt;
    return Square(*parse_file(text[0]), *parse_rank(text[1]));
}

inline std::string name_of(Square square) {
    return {letter_of(square.file()), digit_of(square.rank())};
}

/// A square literal, such as `"e4"_sq`. A name that is not a square does not compile.
consteval Square operator""_sq(const char* name, std::size_t length) {
    return parse_square({name, length}).value();
}

} // namespace heatmate
