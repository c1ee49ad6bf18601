#pragma once

#include "library/index/folder_index.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace heatmate::library {

/// Identifies one stored copy of a game in the index: which segment it is in, and its game number
/// there.
struct LibraryGameId {
    std::uint16_t segment = 0;
    GameNumber number = 0;

    auto operator<=>(const LibraryGameId&) const = default;
};

/// A duplicate copy of a game, paired with the main copy (the original) that represents the game in
/// searches.
struct DuplicatePair {
    LibraryGameId original;
    LibraryGameId copy;

    auto operator<=>(const DuplicatePair&) const = default;
};

/// An index segment with what a search needs around it: its folder, its index file, and which of
/// its games are duplicates or deleted.
struct LibrarySegment {
    GameFolder game_folder;
    std::filesystem::path folder;
    std::shared_ptr<const IndexVolume> volume;
    const IndexSegment* segment;
    /// For each game that is a duplicate, the id of its main copy. The vector is empty if the
    /// segment has no duplicates.
    std::vector<std::optional<LibraryGameId>> originals{};
    /// For each game, whether the user has deleted it. The vector is empty if none is deleted.
    std::vector<bool> deleted{};

    bool is_copy(GameNumber number) const { return number < originals.size() && originals[number]; }
    bool is_deleted(GameNumber number) const { return number < deleted.size() && deleted[number]; }
    /// Whether a game's PGN file has changed since it was indexed.
    bool is_stale(GameNumber number) const {
        return volume->has_stale_files() && volume->is_stale(segment->row(number).file);
    }
    /// Whether searches must skip a game.
    bool hides(GameNumber number) const {
        return is_copy(number) || is_deleted(number) || is_stale(number);
    }
    bool hides_any() const {
        return !originals.empty() || !deleted.empty() || volume->has_stale_files();
    }
};

/// Finds the duplicate games in the library. Two records are copies of one game if
///  - they have the same id from their site; or
///  - they have the same players, date and moves; or
///  - they have the same players and day, and one is unfinished and the other continues it.
/// In the last two cases they must also agree on any id, result or `GameIdentity::details` that
/// both have. Two games played in Heatmate are never duplicates, and studies are ignored.
///
/// The longest copy is the original. The result is sorted, and does not depend on the order of
/// the imports.
std::vector<DuplicatePair> find_duplicates(std::span<const LibrarySegment> segments);

/// Returns the result of `find_duplicates` from a cache file, which is rewritten whenever the index
/// segments have changed.
std::vector<DuplicatePair> cached_duplicates(std::span<const LibrarySegment> segments,
                                             const std::filesystem::path& cache);

} // namespace heatmate::library
