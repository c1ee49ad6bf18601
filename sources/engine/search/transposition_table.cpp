#include "engine/search/transposition_table.hpp"

#include <algorithm>
#include <atomic>
#include <limits>
#include <utility>

namespace heatmate::engine {

namespace {

constexpr int generations = 32;

template <typename Word>
Word read_shared(Word& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

template <typename Word>
void write_shared(Word& word, Word value) {
    std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

Value with_mate_nearer(Value value, int plies) {
    if (value == no_value || !is_decisive(value))
        return value;
    return value > 0 ? value + plies : value - plies;
}

} // namespace

bool TranspositionTable::resize(std::size_t bytes) {
    std::size_t space = bytes + alignof(EntryBucket);
    void* start = std::calloc(space, 1);
    if (start == nullptr)
        return false;
    memory_.reset(start);
    buckets_ = {static_cast<EntryBucket*>(std::align(alignof(EntryBucket), bytes, start, space)),
                bytes / sizeof(EntryBucket)};
    generation_ = 0;
    is_blank_ = true;
    return true;
}

void TranspositionTable::clear() {
    if (!std::exchange(is_blank_, true))
        std::ranges::fill(buckets_, EntryBucket{});
    generation_ = 0;
}

void TranspositionTable::begin_search() {
    generation_ = (generation_ + 1) % generations;
    is_blank_ = false;
}

TranspositionEntry TranspositionTable::probe(Key key, int ply) const {
    EntryBucket& bucket = bucket_of(key);
    for (int slot = 0; slot < bucket_size; ++slot) {
        if (read_shared(bucket.checks[slot]) != static_cast<std::uint16_t>(key))
            continue;
        const PackedTranspositionEntry entry = read_shared(bucket.entries[slot]);
        return {PackedMove(entry.move),
                with_mate_nearer(entry.value, -ply),
                entry.static_value,
                entry.depth,
                static_cast<Bound>(entry.flags & 3),
                (entry.flags & 4) != 0};
    }
    return {};
}

void TranspositionTable::store(Key key, int ply, TranspositionEntry tt_entry) {
    constexpr int depth_per_age = 4;
    constexpr int depth_to_spare = 4;
    EntryBucket& bucket = bucket_of(key);
    const auto check = static_cast<std::uint16_t>(key);
    int chosen = 0;
    int least_worth = std::numeric_limits<int>::max();
    for (int slot = 0; slot < bucket_size; ++slot) {
        const PackedTranspositionEntry entry = read_shared(bucket.entries[slot]);
        if (read_shared(bucket.checks[slot]) == check) {
            if (tt_entry.bound != Bound::exact && age_of(entry) == 0 &&
                entry.depth >= tt_entry.depth + depth_to_spare + (tt_entry.was_principal ? 2 : 0))
                return;
            tt_entry.move = tt_entry.move.exists() ? tt_entry.move : PackedMove(entry.move);
            chosen = slot;
            break;
        }
        if (const int worth = entry.depth - depth_per_age * age_of(entry) +
                              (entry.flags == 0 ? -generations * depth_per_age : 0);
            worth < least_worth) {
            least_worth = worth;
            chosen = slot;
        }
    }
    write_shared(bucket.checks[chosen], check);
    write_shared(
        bucket.entries[chosen],
        PackedTranspositionEntry{
            tt_entry.move.bits(), static_cast<std::int16_t>(with_mate_nearer(tt_entry.value, ply)),
            static_cast<std::int16_t>(tt_entry.static_value),
            static_cast<std::uint8_t>(tt_entry.depth),
            static_cast<std::uint8_t>(index_of(tt_entry.bound) | (tt_entry.was_principal ? 4 : 0) |
                                      generation_ << 3)});
}

int TranspositionTable::permille_used() const {
    constexpr int samples = 1000;
    int used = 0;
    for (int index = 0; index < samples; ++index) {
        const PackedTranspositionEntry entry =
            read_shared(buckets_[index / bucket_size].entries[index % bucket_size]);
        used += entry.flags != 0 && age_of(entry) == 0 ? 1 : 0;
    }
    return used;
}

int TranspositionTable::age_of(const PackedTranspositionEntry& entry) const {
    return (generation_ - (entry.flags >> 3)) & (generations - 1);
}

} // namespace heatmate::engine
