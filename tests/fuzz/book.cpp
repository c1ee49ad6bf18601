#include "bots/book/polyglot_book.hpp"
#include "fuzz/fuzzing.hpp"
#include "rules/legality.hpp"

#include <cstdint>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>

namespace heatmate {

/// Reads the input as a Polyglot book: as it is, and again prefixed with the key of the position
/// that is looked up.
void fuzz(std::string_view bytes) {
    static const Board board = *Board::from_fen("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6");
    std::string key;
    for (int shift = 56; shift >= 0; shift -= 8)
        key += static_cast<char>(static_cast<std::uint64_t>(polyglot_key(board)) >> shift);
    Random random(Seed{});
    for (const std::string& file : {std::string(bytes), key + std::string(bytes)})
        if (const auto book = PolyglotBook::read_from(std::make_unique<std::istringstream>(file)))
            if (const auto move = (*book)->pick(board, 10, random))
                require(is_legal(board, *move));
}

} // namespace heatmate
