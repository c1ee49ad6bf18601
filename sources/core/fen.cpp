#include "core/fen.hpp"

#include "core/castling_field.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

namespace {

constexpr int largest_counter = 1'000'000;

/// The words of a pasted FEN, without whatever was copied along with it.
std::vector<std::string> fen_fields(std::string_view pasted) {
    std::string text = with_plain_punctuation(pasted);
    text = replace_all(replace_all(text, "%20", " "), "%2F", "/");
    for (char& letter : text)
        if (std::string_view("_\"'`[]").find(letter) != std::string_view::npos)
            letter = ' ';
    std::vector<std::string> fields = split_words(text);
    while (!fields.empty() && is_one_of(to_lower(fields.front()), {"position", "fen", "fen:"}))
        fields.erase(fields.begin());
    return fields;
}

/// The eight ranks at the end of a web address, or the field itself if it is no address.
std::vector<std::string> rank_texts(std::string_view field) {
    const bool is_address = field.find('.') != std::string_view::npos;
    if (is_address && field.find("fen=") != std::string_view::npos)
        field.remove_prefix(field.find("fen=") + 4);
    if (field.ends_with('/'))
        field.remove_suffix(1);
    std::vector<std::string> ranks = split(field, '/');
    if (is_address && ranks.size() > board_size)
        ranks.erase(ranks.begin(), ranks.end() - board_size);
    return ranks;
}

std::optional<Error> read_rank(std::string_view text, Rank rank, PositionSetup& setup) {
    int squares = 0;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '9') {
            squares += letter - '0';
            continue;
        }
        const auto kind = parse_kind(letter);
        if (!kind)
            return Error{in_quotes({&letter, 1}) + " on rank " + digit_of(rank) +
                         " is not a piece (the letters are K, Q, R, B, N and P)"};
        if (squares < board_size)
            setup.pieces[Square(static_cast<File>(squares), rank)] =
                ColoredPiece{letter == letter_of(*kind) ? Color::white : Color::black, *kind};
        ++squares;
    }
    if (squares != board_size)
        return Error{std::string("rank ") + digit_of(rank) + " has " + counted(squares, "square") +
                     ", not 8"};
    return std::nullopt;
}

std::optional<Error> read_placement(std::string_view field, PositionSetup& setup) {
    const std::vector<std::string> ranks = rank_texts(field);
    if (ranks.size() != board_size)
        return Error{"the board has " + counted(std::ssize(ranks), "rank") + ", not 8"};
    for (int row = 0; row < board_size; ++row)
        if (auto error = read_rank(ranks[row], static_cast<Rank>(board_size - 1 - row), setup))
            return error;
    return std::nullopt;
}

std::optional<Error> read_side(std::string_view field, PositionSetup& setup) {
    const std::string side = to_lower(field);
    if (!is_one_of(side, {"w", "b", "white", "black"}))
        return Error{"the side to move is " + in_quotes(field) + ", not w or b"};
    setup.side_to_move = side.front() == 'w' ? Color::white : Color::black;
    return std::nullopt;
}

std::optional<Error> read_en_passant(std::string_view field, PositionSetup& setup) {
    setup.en_passant = parse_square(field);
    if (!setup.en_passant && field != "-")
        return Error{"the en passant square is " + in_quotes(field) + ", not - or a square"};
    return std::nullopt;
}

std::optional<Error> read_counter(std::string_view field, std::string_view name, int& counter) {
    const auto number = parse_integer(field);
    if (!number || *number < 0 || *number > largest_counter)
        return Error{"the " + std::string(name) + " is " + in_quotes(field) +
                     ", not a number from 0 to " + std::to_string(largest_counter)};
    counter = static_cast<int>(*number);
    return std::nullopt;
}

std::optional<Error> read_halfmove_clock(std::string_view field, PositionSetup& setup) {
    return read_counter(field, "halfmove clock", setup.halfmove_clock);
}

std::optional<Error> read_move_number(std::string_view field, PositionSetup& setup) {
    return read_counter(field, "move number", setup.move_number);
}

/// Drops the operations of an EPD line, which follow its four fields and end in a semicolon.
void drop_epd_operations(std::vector<std::string>& fields) {
    constexpr std::size_t epd_fields = 4;
    const bool has_semicolon = std::ranges::any_of(
        fields, [](const std::string& field) { return field.find(';') != std::string::npos; });
    for (std::size_t index = 0; index < fields.size(); ++index) {
        std::string& field = fields[index];
        const bool is_operation = index >= epd_fields && is_letter(field.front()) &&
                                  (has_semicolon || is_one_of(field, {"bm", "am", "id"}));
        if (is_operation || field.front() == ';')
            return fields.resize(index);
        if (const std::size_t end = field.find(';'); end != std::string::npos) {
            field.resize(end);
            return fields.resize(index + 1);
        }
    }
}

/// EPD has the two counters as operations.
void read_epd_counters(const std::vector<std::string>& fields, PositionSetup& setup) {
    for (std::size_t index = 1; index < fields.size(); ++index) {
        const auto number = parse_in_range(replace_all(fields[index], ";", ""), 0, largest_counter);
        if (number && fields[index - 1].ends_with("hmvc"))
            setup.halfmove_clock = *number;
        if (number && fields[index - 1].ends_with("fmvn"))
            setup.move_number = *number;
    }
}

std::string rank_to_fen(const PositionSetup& setup, Rank rank) {
    std::string text;
    for (int file = 0; file < board_size; ++file) {
        if (const auto piece = setup.pieces[Square(static_cast<File>(file), rank)])
            text += letter_of(*piece);
        else if (!text.empty() && is_digit(text.back()))
            ++text.back();
        else
            text += '1';
    }
    return text;
}

} // namespace

Expected<PositionSetup> parse_fen(std::string_view text, Variant variant) {
    constexpr std::array readers{read_placement,  read_side,           read_castling_field,
                                 read_en_passant, read_halfmove_clock, read_move_number};
    std::vector<std::string> fields = fen_fields(text);
    PositionSetup setup{.variant = variant};
    read_epd_counters(fields, setup);
    drop_epd_operations(fields);
    if (fields.empty())
        return Error{"the FEN is empty"};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (index == readers.size())
            return Error{in_quotes(fields[index]) + " follows the six fields of the FEN"};
        if (auto error = readers[index](fields[index], setup))
            return *error;
    }
    setup.move_number = std::max(setup.move_number, 1);
    return setup;
}

std::string to_fen(const PositionSetup& setup) {
    std::vector<std::string> ranks;
    for (int rank = board_size - 1; rank >= 0; --rank)
        ranks.push_back(rank_to_fen(setup, static_cast<Rank>(rank)));
    return join({join(ranks, "/"), setup.side_to_move == Color::white ? "w" : "b",
                 castling_field_of(setup), setup.en_passant ? name_of(*setup.en_passant) : "-",
                 std::to_string(setup.halfmove_clock), std::to_string(setup.move_number)},
                " ");
}

} // namespace heatmate
