#pragma once

#include "library/deleted_imports.hpp"
#include "library/found_game.hpp"
#include "library/index/duplicates.hpp"
#include "library/index/folder_index.hpp"

#include <filesystem>
#include <span>
#include <vector>

namespace heatmate::library {

/// All index segments of a library, with their duplicates and deleted games marked. A game is
/// deleted if all of its copies are. The catalog never changes and keeps its index files open, so
/// threads may share it. Its construction and every read may throw `CorruptData`.
class GameCatalog {
public:
    GameCatalog(std::span<const FolderIndex> indexes, const std::filesystem::path& duplicates_cache,
                const DeletedImports& deleted);

    const std::vector<LibrarySegment>& segments() const { return segments_; }
    const std::vector<DuplicatePair>& duplicates() const { return duplicates_; }

    const LibrarySegment& segment_of(LibraryGameId id) const { return segments_[id.segment]; }
    GameMetadata row(LibraryGameId id) const { return segment_of(id).segment->row(id.number); }
    GameIdentity identity(LibraryGameId id) const {
        return segment_of(id).segment->identity(id.number);
    }
    /// The main copy of a game, which is the given record itself unless that is a duplicate.
    LibraryGameId original_of(LibraryGameId id) const;
    GameLocation location(LibraryGameId id) const;
    /// A game with its texts and the locations of its duplicates.
    FoundGame described(LibraryGameId id) const;
    /// The records that have a search term, hidden ones too.
    std::vector<LibraryGameId> records_with(IndexTerm term) const;
    /// The games of one folder, without those that searches skip.
    std::vector<LibraryGameId> games_in(GameFolder game_folder) const;

private:
    std::span<const DuplicatePair> copies_of(LibraryGameId original) const;
    void mark_duplicates(const std::filesystem::path& cache);
    void mark_deleted(const DeletedImports& deleted);

    std::vector<LibrarySegment> segments_;
    std::vector<DuplicatePair> duplicates_;
};

/// A value for each game of a `GameCatalog`.
template <typename Value>
class ByGame {
public:
    explicit ByGame(const GameCatalog& catalog) {
        for (const LibrarySegment& part : catalog.segments())
            values_.emplace_back(part.segment->size());
    }

    decltype(auto) operator[](LibraryGameId id) { return values_[id.segment][id.number]; }
    Value operator[](LibraryGameId id) const { return values_[id.segment][id.number]; }

private:
    std::vector<std::vector<Value>> values_;
};

} // namespace heatmate::library
