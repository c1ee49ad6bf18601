#pragma once

#include "library/index/folder_index.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::library {

/// Where a record of a game is in the index: its place in a list of segments, and its number there.
struct RecordId {
    std::uint16_t segment = 0;
    GameNumber number = 0;

    auto operator<=>(const RecordId&) const = default;
};

/// A record that is a further copy of a game, and the record that stands for that game.
struct Duplicate {
    RecordId original;
    RecordId copy;

    auto operator<=>(const Duplicate&) const = default;
};

/// A segment as the library searches it.
struct LibrarySegment {
    const FolderIndex* game_folder;
    const Volume* volume;
    const Segment* segment;
    /// For each record that is a further copy, its original. Empty if the segment has no such one.
    std::vector<std::optional<RecordId>> originals{};

    bool is_copy(GameNumber number) const { return number < originals.size() && originals[number]; }
    /// Whether a record is not to be counted: it is a further copy, or its file has changed.
    bool hides(GameNumber number) const {
        return is_copy(number) ||
               (volume->has_stale_files() && volume->is_stale(segment->row(number).file));
    }
    bool hides_any() const { return !originals.empty() || volume->has_stale_files(); }
};

/// The one definition of "the same game". Two records are copies of one game if
///  - they have the same id from their site; or
///  - they have the same players, date and moves; or
///  - they have the same players and day, and one is unfinished and the other goes on from it;
/// and in the last two cases no id, result or `GameIdentity::details` that both have differ. Two
/// games that were played here are never one, and studies take no part.
///
/// The original is the longest copy. The answer is sorted, and does not depend on the order of
/// the imports.
std::vector<Duplicate> find_duplicates(std::span<const LibrarySegment> segments);

/// The same from a file of the cache, which is written anew whenever the segments have changed.
std::vector<Duplicate> cached_duplicates(std::span<const LibrarySegment> segments,
                                         const std::filesystem::path& cache);

} // namespace heatmate::library
