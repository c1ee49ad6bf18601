#pragma once

#include "core/hash.hpp"
#include "library/index/entry.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>

namespace heatmate::library {

// Whatever can be asked for is a term, and the index lists what has each term. A term is a hash,
// of which enough is kept that one question in two million to a segment meets a stranger.

enum class IndexTerm : std::uint64_t {};

enum class TermKind : std::uint8_t { player, opening, event, result, person, keyword, trigram };

constexpr TermKind topic_of(TextField field) {
    return EnumArray<TextField, TermKind, field_count>{TermKind::player,  TermKind::player,
                                                       TermKind::opening, TermKind::event,
                                                       TermKind::event,   TermKind::person}[field];
}

inline IndexTerm term_for(PositionKey position) {
    return IndexTerm{scrambled(static_cast<std::uint64_t>(position))};
}

/// The text must be folded.
inline IndexTerm term_for(TermKind topic, std::string_view text = "") {
    return IndexTerm{hash_of(text, index_of(topic))};
}

inline IndexTerm term_for(Keyword keyword) {
    return term_for(TermKind::keyword, std::to_string(index_of(keyword)));
}

inline constexpr std::size_t trigram_size = 3;

/// A game's number in its segment; or for a trigram, that of a text.
using GameNumber = std::uint16_t;

/// One game that has a term, in seven bytes. They sort by the term, and then by the game.
class Posting {
public:
    static constexpr int term_bits = 26;

    Posting() = default;
    /// `rest` is the part of the term that the posting's bucket does not tell.
    Posting(std::uint64_t rest, GameNumber number, std::uint16_t detail) {
        const std::uint64_t bits = (rest << number_bits | number) << detail_bits | detail;
        low_ = std::bit_cast<Low>(static_cast<std::uint32_t>(bits));
        high_ = std::bit_cast<High>(static_cast<std::uint16_t>(bits >> 32));
        top_ = static_cast<std::uint8_t>(bits >> 48);
    }

    std::uint64_t bits() const {
        return std::bit_cast<std::uint32_t>(low_) |
               std::uint64_t{std::bit_cast<std::uint16_t>(high_)} << 32 | std::uint64_t{top_} << 48;
    }
    std::uint64_t rest() const { return bits() >> (number_bits + detail_bits); }
    GameNumber number() const { return static_cast<GameNumber>(bits() >> detail_bits); }

    // The detail is the result, and with it the next move of a position or the side of a player.
    static constexpr int detail_bits = 14;
    static std::uint16_t detail_of(GameResult result, int more) {
        return static_cast<std::uint16_t>(more << 2 | index_of(result));
    }
    GameResult result() const { return static_cast<GameResult>(bits() & 3); }
    MoveCode next_move() const { return static_cast<MoveCode>(bits() >> 2 & 0xFFF); }
    Color side() const { return static_cast<Color>(bits() >> 2 & 1); }

private:
    static constexpr int number_bits = 16;

    using Low = std::array<std::uint8_t, 4>;
    using High = std::array<std::uint8_t, 2>;

    Low low_{};
    High high_{};
    std::uint8_t top_ = 0;
};

/// A term's first bits choose its bucket, and the next ones are kept in its postings.
struct Bucketing {
    int bits;

    /// A bucket gets eight postings or fewer, on average.
    static Bucketing for_postings(std::size_t count) {
        return {static_cast<int>(std::bit_width(count / 8 | 1))};
    }
    std::size_t count() const { return std::size_t{1} << bits; }
    std::size_t bucket_of(IndexTerm term) const {
        return static_cast<std::uint64_t>(term) >> (64 - bits);
    }
    std::uint64_t rest_of(IndexTerm term) const {
        return static_cast<std::uint64_t>(term) << bits >> (64 - Posting::term_bits);
    }
};

} // namespace heatmate::library
