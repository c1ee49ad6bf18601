#pragma once

#include "core/hash.hpp"
#include "library/index/entry.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>

namespace heatmate::library {

// The library's index is an inverted index: for each search term, it lists the games that have the
// term. Terms are stored as truncated hashes, so about one lookup in two million in a segment gives
// a false match.

/// The hash of something that can be searched for, such as a position, a player's name or a result.
enum class IndexTerm : std::uint64_t {};

/// The kinds of search term other than positions. `person` marks games of a human against a bot,
/// and trigrams serve substring search.
enum class TermKind : std::uint8_t { player, opening, event, result, person, keyword, trigram };

constexpr TermKind term_kind_of(GameTextField field) {
    return EnumArray<GameTextField, TermKind, field_count>{
        TermKind::player, TermKind::player, TermKind::opening,
        TermKind::event,  TermKind::event,  TermKind::person}[field];
}

inline IndexTerm term_for(PositionKey position) {
    return IndexTerm{mix_bits(static_cast<std::uint64_t>(position))};
}

/// The search term for a text of some kind. The text must already be normalised by `folded`.
inline IndexTerm term_for(TermKind term_kind, std::string_view text = "") {
    return IndexTerm{hash_of(text, index_of(term_kind))};
}

inline IndexTerm term_for(GameKeyword keyword) {
    return term_for(TermKind::keyword, std::to_string(index_of(keyword)));
}

inline IndexTerm term_for(ContentHash content_hash) {
    return IndexTerm{static_cast<std::uint64_t>(content_hash)};
}

/// The search term that all records with the same players, date and main line have.
inline IndexTerm term_for(const GameIdentity& game) {
    return IndexTerm{game.players_date_and_moves()};
}

inline constexpr std::size_t trigram_size = 3;

/// A game's number within its index segment. In a trigram's postings, it is the number of a string
/// instead.
using GameNumber = std::uint16_t;

/// One entry of the inverted index, in seven bytes: a game that has a search term. Postings sort by
/// term and then by game.
class Posting {
public:
    static constexpr int term_bits = 26;

    Posting() = default;
    /// `rest` is the part of the term's hash that follows the bits which select its bucket.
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

    // A posting's detail bits hold the game's result, plus the next move (for a position) or the
    // colour (for a player).
    static constexpr int detail_bits = 14;
    static std::uint16_t detail_of(GameResult result, int more) {
        return static_cast<std::uint16_t>(more << 2 | index_of(result));
    }
    GameResult result() const { return static_cast<GameResult>(bits() & 3); }
    EncodedMove next_move() const { return static_cast<EncodedMove>(bits() >> 2 & 0xFFF); }
    Color side() const { return static_cast<Color>(bits() >> 2 & 1); }

private:
    static constexpr int number_bits = 16;

    using Low = std::array<std::uint8_t, 4>;
    using High = std::array<std::uint8_t, 2>;

    Low low_{};
    High high_{};
    std::uint8_t top_ = 0;
};

/// Splits a search term's hash: the top bits select a bucket, and the next bits are stored in the
/// term's postings.
struct PostingBuckets {
    int bits;

    /// Chooses the number of hash buckets so that each holds at most eight postings on average.
    static PostingBuckets for_postings(std::size_t count) {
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
