#include "bots/book/polyglot_book.hpp"

#include "core/unicode.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <fstream>
#include <span>
#include <string>
#include <system_error>

namespace heatmate {

namespace {

constexpr std::size_t entry_size = 16;

std::uint64_t big_endian(std::span<const char> bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes)
        number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

} // namespace

Expected<std::shared_ptr<const Book>> PolyglotBook::open(const std::filesystem::path& path) {
    const std::string refusal = "cannot use the book " + printable(path.string()) + ": ";
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
        return Error{refusal + (error ? error.message() : "it is not a file")};
    auto book = read_from(std::make_unique<std::ifstream>(path, std::ios::binary));
    if (!book)
        return Error{refusal + book.error().message};
    return book;
}

Expected<std::shared_ptr<const Book>> PolyglotBook::read_from(std::unique_ptr<std::istream> input) {
    const std::streamoff size = input->seekg(0, std::ios::end).tellg();
    if (size <= 0)
        return Error{size < 0 ? "it cannot be read" : "it is empty"};
    const auto book = std::make_shared<const PolyglotBook>(std::move(input), size / entry_size);
    if (!book->looks_like_a_book())
        return Error{"it is not a Polyglot book"};
    if (size % entry_size != 0)
        return Error{"it is cut off, or not a Polyglot book: its size is no multiple of 16 bytes"};
    return std::shared_ptr<const Book>(book);
}

std::vector<BookMove> PolyglotBook::moves_for(const Board& board) const {
    constexpr std::uint64_t most_entries_of_a_position = 1024;
    const PolyglotKey key = polyglot_key(board);
    std::uint64_t first = 0;
    for (std::uint64_t end = entries_; first < end;) {
        const std::uint64_t middle = first + (end - first) / 2;
        if (const auto entry = entry_at(middle); entry && entry->key < key)
            first = middle + 1;
        else
            end = middle;
    }
    std::vector<BookMove> moves;
    for (std::uint64_t index = first; index < first + most_entries_of_a_position; ++index) {
        const auto entry = entry_at(index);
        if (!entry || entry->key != key)
            break;
        if (const Move move = polyglot_move(board, entry->move); is_legal(board, move))
            moves.push_back({move, entry->weight});
    }
    return moves;
}

std::optional<PolyglotBook::PolyglotEntry> PolyglotBook::entry_at(std::uint64_t index) const {
    std::array<char, entry_size> bytes{};
    const std::scoped_lock lock(mutex_);
    input_->clear();
    if (!input_->seekg(static_cast<std::streamoff>(index * entry_size))
             .read(bytes.data(), bytes.size()))
        return std::nullopt;
    const auto field = [&](std::size_t offset) {
        return static_cast<std::uint16_t>(big_endian(std::span(bytes).subspan(offset, 2)));
    };
    return PolyglotEntry{PolyglotKey{big_endian(std::span(bytes).first(8))}, field(8), field(10)};
}

/// The format has no signature. But a sample of a real book has rising keys and possible moves,
/// apart from the entries under key zero, in which some books keep a header.
bool PolyglotBook::looks_like_a_book() const {
    constexpr std::uint64_t samples = 256;
    constexpr int highest_promotion = 4;
    PolyglotKey last{};
    for (std::uint64_t index = 0; index < entries_;
         index += std::max<std::uint64_t>(entries_ / samples, 1)) {
        const auto entry = entry_at(index);
        if (!entry || entry->key < last ||
            (entry->key != PolyglotKey{} && entry->move >> 12 > highest_promotion))
            return false;
        last = entry->key;
    }
    return last != PolyglotKey{} || entries_ == 0;
}

Move polyglot_move(const Board& board, std::uint16_t bits) {
    const Color mover = board.side_to_move();
    Move move{Square(bits >> 6 & 63), Square(bits & 63)};
    if (const int promotion = bits >> 12 & 7; promotion != 0)
        move.promotion = static_cast<PieceKind>(std::min(promotion, index_of(PieceKind::king)));
    // Castling is stored as the king's move onto its rook.
    for (const Wing wing : both_wings)
        if (const Castling castling = board.castling(mover, wing);
            move.from == board.king_square(mover) && move == castling.move_in(Variant::chess960))
            return board.holds(move.to, {mover, PieceKind::rook})
                       ? castling.move_in(board.variant())
                       : move;
    return move;
}

} // namespace heatmate
