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

/// What a stored value says of the true one.
enum class Bound : std::uint8_t { none, upper, lower, exact };

/// What an earlier visit found out about a position.
struct Finding {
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
    /// Whether it settles a search with this window.
    bool decides(Value alpha, Value beta) const { return is_at_least(beta) || is_at_most(alpha); }
};

/// The findings of all threads, shared without locks. A race or a clash of keys may hand over
/// another position's finding, so its move must be checked before it is played.
class TranspositionTable {
public:
    /// Says whether the memory could be had. Its pages cost nothing until they are written.
    bool resize(std::size_t bytes);
    std::span<std::byte> memory() const { return std::as_writable_bytes(buckets_); }
    bool is_blank() const { return is_blank_; }
    void clear();
    void begin_search();

    /// An empty finding if there is none. Mates are stored by their distance from the position, and
    /// come back by their distance from the root.
    Finding probe(Key key, int ply) const;
    void store(Key key, int ply, Finding finding);
    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }
    /// How full it is with findings of this search.
    int permille_used() const;

private:
    struct alignas(8) Entry {
        std::uint16_t move;
        std::int16_t value;
        std::int16_t static_value;
        std::uint8_t depth;
        /// Two bits of bound, one for the principal variation, and five of age.
        std::uint8_t flags;
    };

    static constexpr int bucket_size = 3;
    struct alignas(32) Bucket {
        std::array<Entry, bucket_size> entries;
        std::array<std::uint16_t, bucket_size> checks;
    };

    Bucket& bucket_of(Key key) const { return buckets_[(key >> 32) * buckets_.size() >> 32]; }
    int age_of(const Entry& entry) const;

    std::unique_ptr<void, void (*)(void*)> memory_{nullptr, std::free};
    std::span<Bucket> buckets_;
    int generation_ = 0;
    bool is_blank_ = true;
};

} // namespace heatmate::engine
