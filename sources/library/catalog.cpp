#include "library/catalog.hpp"

#include <algorithm>
#include <map>

namespace heatmate::library {

GameCatalog::GameCatalog(std::span<const FolderIndex> indexes,
                         const std::filesystem::path& duplicates_cache,
                         const DeletedImports& deleted) {
    for (const FolderIndex& index : indexes)
        for (const FolderIndex::OpenVolume& opened : index.volumes())
            for (const IndexSegment& segment : opened.volume->segments())
                segments_.push_back({index.game_folder(), index.folder(), opened.volume, &segment});
    if (std::ranges::count(segments_, GameFolder::imported, &LibrarySegment::game_folder) > 0) {
        mark_duplicates(duplicates_cache);
        mark_deleted(deleted);
    }
}

LibraryGameId GameCatalog::original_of(LibraryGameId id) const {
    const LibrarySegment& part = segment_of(id);
    return part.is_copy(id.number) ? *part.originals[id.number] : id;
}

GameLocation GameCatalog::location(LibraryGameId id) const {
    const LibrarySegment& part = segment_of(id);
    const GameMetadata game = row(id);
    return {part.game_folder, part.folder / part.volume->name_of_file(game.file),
            part.volume->file_of(game), game, identity(id).content_hash};
}

FoundGame GameCatalog::described(LibraryGameId id) const {
    FoundGame game{location(id)};
    std::ranges::transform(game.row.texts, game.texts.values.begin(),
                           [&](GameNumber text) { return segment_of(id).segment->text(text); });
    // The copies are merged in an order that does not depend on the order of the imports.
    std::map<std::pair<ContentHash, GameFolder>, GameLocation> copies;
    for (const DuplicatePair& duplicate : copies_of(id)) {
        const GameLocation copy = location(duplicate.copy);
        copies.emplace(std::pair(copy.content_hash, copy.game_folder), copy);
    }
    for (auto& [key, copy] : copies)
        game.copies.push_back(std::move(copy));
    return game;
}

std::span<const DuplicatePair> GameCatalog::copies_of(LibraryGameId original) const {
    return {std::ranges::lower_bound(duplicates_, original, {}, &DuplicatePair::original),
            std::ranges::upper_bound(duplicates_, original, {}, &DuplicatePair::original)};
}

void GameCatalog::mark_duplicates(const std::filesystem::path& cache) {
    // The duplicates cache refers to segments by index, so their order must be the same each time.
    std::ranges::stable_sort(segments_, {}, [](const LibrarySegment& part) {
        return std::pair(part.game_folder == GameFolder::studies,
                         part.volume->files().front().stamp);
    });
    duplicates_ = cached_duplicates(segments_, cache);
    for (const auto& [original, copy] : duplicates_) {
        LibrarySegment& part = segments_.at(copy.segment);
        part.originals.resize(part.segment->size());
        part.originals.at(copy.number) = original;
    }
}

void GameCatalog::mark_deleted(const DeletedImports& deleted) {
    const auto is_deleted = [&](LibraryGameId id) {
        return segment_of(id).game_folder == GameFolder::imported &&
               deleted.contains(identity(id).content_hash);
    };
    for (const ContentHash content_hash : deleted) {
        for (const LibraryGameId id : records_with(term_for(content_hash))) {
            if (is_deleted(id) &&
                std::ranges::all_of(copies_of(id), is_deleted, &DuplicatePair::copy)) {
                LibrarySegment& part = segments_[id.segment];
                part.deleted.resize(part.segment->size());
                part.deleted[id.number] = true;
            }
        }
    }
}

std::vector<LibraryGameId> GameCatalog::records_with(IndexTerm term) const {
    std::vector<LibraryGameId> records;
    for (std::size_t segment = 0; segment < segments_.size(); ++segment)
        for (const Posting& posting : segments_[segment].segment->postings_of(term))
            records.push_back({static_cast<std::uint16_t>(segment), posting.number()});
    return records;
}

std::vector<LibraryGameId> GameCatalog::games_in(GameFolder game_folder) const {
    std::vector<LibraryGameId> games;
    for (std::size_t segment = 0; segment < segments_.size(); ++segment) {
        const LibrarySegment& part = segments_[segment];
        for (GameNumber number = 0;
             part.game_folder == game_folder && number < part.segment->size(); ++number)
            if (!part.hides(number))
                games.push_back({static_cast<std::uint16_t>(segment), number});
    }
    return games;
}

} // namespace heatmate::library
