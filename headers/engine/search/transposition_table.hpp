#pragma once

#include "engine/board/packed_move.hpp"
#include "engine/board/zobrist.hpp"
#include "engine/search/value.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

namespace heatmate::engine {

/// Whether a score in the transposition table is exact, an upper bound or a lower bound.
enum class Bound : std::uint8_t { none, upper, lower, exact };

/// An unpacked transposition table entry: what an earlier search found out about a position.
struct TranspositionEntry {
    PackedMove move{};
    Value value = no_value;
    Value static_value = no_value;
    Depth depth = 0;
    Bound bound = Bound::none;
    bool was_principal = false;

    bool is_at_least(Value limit) const { return bound >= Bound::lower && value >= limit; }
    bool is_at_most(Value limit) const {
        return (bound == Bound::upper || bound == Bound::exact) && value <= limit;
    }
    /// Whether the stored score and its bound prove a fail high or a fail low for this alpha-beta
    /// window.
    bool decides(Value alpha, Value beta) const { return is_at_least(beta) || is_at_most(alpha); }
};

/// The transposition table, shared by all threads without locks. A data race or a key collision may
/// return another position's entry, so an entry's move must be checked for legality before it is
/// played.
class TranspositionTable {
public:
    /// Allocates the transposition table anew, and returns whether that succeeded. Its pages use no
    /// physical memory until they are written.
    bool resize(std::size_t bytes);
    std::span<std::byte> memory() const { return std::as_writable_bytes(buckets_); }
    bool is_blank() const { return is_blank_; }
    void clear();
    void begin_search();

    /// Looks a position up in the transposition table, and returns an empty entry on a miss. Mate
    /// scores are stored as distances from the position, and returned as distances from the root.
    TranspositionEntry probe(Key key, int ply) const;
    void store(Key key, int ply, TranspositionEntry tt_entry);
    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }
    /// How full the transposition table is with entries of the current search, in permille (UCI's
    /// `hashfull`).
    int permille_used() const;

private:
    struct alignas(8) PackedTranspositionEntry {
        std::uint16_t move;
        std::int16_t value;
        std::int16_t static_value;
        std::uint8_t depth;
        /// The entry's flags: two bits for the bound, one for "was a PV node", and five for the
        /// search generation.
        std::uint8_t flags;
    };

    static constexpr int bucket_size = 3;
    struct alignas(32) EntryBucket {
        std::array<PackedTranspositionEntry, bucket_size> entries;
        std::array<std::uint16_t, bucket_size> checks;
    };

    EntryBucket& bucket_of(Key key) const { return buckets_[(key >> 32) * buckets_.size() >> 32]; }
    int age_of(const PackedTranspositionEntry& entry) const;

    std::unique_ptr<void, void (*)(void*)> memory_{nullptr, std::free};
    std::span<EntryBucket> buckets_;
    int generation_ = 0;
    bool is_blank_ = true;
};

} // namespace heatmate::engine
