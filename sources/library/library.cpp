#include "library/library.hpp"

#include "core/text.hpp"
#include "library/index/opening_names.hpp"
#include "library/query_runner.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace heatmate::library {

/// A game that was found, before any of its texts is read.
struct Library::Hit {
    LibraryGameId id;
    const LibrarySegment* part;
    GameMetadata row;

    const IndexedFile& file() const { return part->volume->file_of(row); }
    auto place() const { return std::tuple(file().modified, part->volume, row.file, row.offset); }
    auto moment() const { return std::tuple(row.date, row.second_of_day, place()); }
    GameLocation location() const {
        return {part->game_folder->game_folder(),
                part->game_folder->folder() / part->volume->name_of_file(row.file), file(), row};
    }
};

std::string script_line_for(const ExplorerMove& explorer_move) {
    const auto& games = explorer_move.games;
    return "Explore: " + explorer_move.san + " " + std::to_string(explorer_move.total()) + " +" +
           std::to_string(games[GameResult::white_won]) + " =" +
           std::to_string(games[GameResult::drawn]) + " -" +
           std::to_string(games[GameResult::black_won]);
}

Library::Library(const DataPaths& folders, const JobControl& job_control,
                 std::initializer_list<GameFolder> game_folders, const IndexLimits& limits)
    : limits_(limits),
      duplicates_cache_(
          folders.cache.empty() ? "" : cache_of(GameFolder::imported, folders) / "duplicates") {
    for (const GameFolder game_folder : game_folders)
        indexes_.emplace_back(game_folder, folders, limits).refresh(job_control);
}

/// Runs `ask`, and retries after rebuilding each corrupt volume that it meets. The retries are
/// limited, in case the disk corrupts new volumes too.
auto Library::with_repair(const auto& ask) {
    std::size_t tries = 2;
    for (const FolderIndex& game_folder : indexes_)
        tries += game_folder.volumes().size();
    for (;;) {
        try {
            if (!segments_)
                list_segments();
            return ask();
        } catch (const CorruptData& damage) {
            if (--tries == 0)
                throw;
            segments_.reset();
            for (FolderIndex& game_folder : indexes_)
                game_folder.repair(damage, {});
        }
    }
}

void Library::list_segments() {
    std::vector<LibrarySegment> segments;
    for (const FolderIndex& game_folder : indexes_) {
        for (const FolderIndex::OpenVolume& opened : game_folder.volumes())
            for (const IndexSegment& segment : opened.volume->segments())
                segments.push_back({&game_folder, opened.volume.get(), &segment});
    }
    const auto is_imported = [](const LibrarySegment& part) {
        return part.game_folder->game_folder() == GameFolder::imported;
    };
    duplicates_.clear();
    if (std::ranges::any_of(segments, is_imported)) {
        // The duplicates cache refers to segments by index, so their order must be the same each
        // time.
        std::ranges::stable_sort(segments, {}, [](const LibrarySegment& part) {
            return std::pair(part.game_folder->game_folder() == GameFolder::studies,
                             part.volume->files().front().stamp);
        });
        duplicates_ = cached_duplicates(segments, duplicates_cache_);
    }
    for (const auto& [original, copy] : duplicates_) {
        LibrarySegment& part = segments.at(copy.segment);
        part.originals.resize(part.segment->size());
        part.originals.at(copy.number) = original;
    }
    segments_ = std::move(segments);
}

Library::Hit Library::hit_at(LibraryGameId id) const {
    const LibrarySegment& part = segments_->at(id.segment);
    return {id, &part, part.segment->row(id.number)};
}

FoundGame Library::described(const Hit& hit) const {
    FoundGame game{hit.location()};
    std::ranges::transform(hit.row.texts, game.texts.values.begin(),
                           [&hit](GameNumber text) { return hit.part->segment->text(text); });
    // The copies are merged in an order that does not depend on the order of the imports.
    std::map<ContentHash, GameLocation> copies;
    for (auto duplicate =
             std::ranges::lower_bound(duplicates_, hit.id, {}, &DuplicatePair::original);
         duplicate != duplicates_.end() && duplicate->original == hit.id; ++duplicate) {
        const Hit copy = hit_at(duplicate->copy);
        copies.emplace(copy.part->segment->identity(copy.id.number).content_hash, copy.location());
    }
    for (auto& [content_hash, location] : copies)
        game.copies.push_back(std::move(location));
    return game;
}

/// Returns up to `wanted` matches from each segment, and adds the number of all matches to `count`.
std::vector<Library::Hit> Library::hits_for(const Query& query, std::size_t wanted,
                                            std::size_t& count) const {
    std::vector<Hit> hits;
    const QueryRunner runner(*segments_, query, limits_);
    for (std::size_t segment = 0; segment < segments_->size(); ++segment) {
        const GamesMatchedInSegment selection = runner.select(segment, wanted);
        count += selection.count;
        for (const GameNumber number : selection.games)
            hits.push_back(hit_at({static_cast<std::uint16_t>(segment), number}));
    }
    return hits;
}

FoundGames Library::find(const Query& query, std::size_t first, std::size_t count) {
    return with_repair([&] {
        FoundGames found;
        std::vector<Hit> hits = hits_for(query, first + count, found.count);
        std::ranges::sort(hits, std::greater(), &Hit::moment);
        for (std::size_t index = first; index < std::min(first + count, hits.size()); ++index)
            found.games.push_back(described(hits[index]));
        return found;
    });
}

void Library::for_each(const Query& query, const std::function<bool(const FoundGame&)>& take) {
    const std::vector<Hit> hits = with_repair([&] {
        std::size_t count = 0;
        std::vector<Hit> all = hits_for(query, all_games, count);
        std::ranges::sort(all, {}, &Hit::place);
        // Any damage must show before the first game is handed over.
        for (const Hit& hit : all)
            described(hit);
        return all;
    });
    for (const Hit& hit : hits)
        if (!take(described(hit)))
            return;
}

std::optional<std::string> Library::unknown_word_in(const Query& query) {
    for (const std::string& word : query.words)
        if (!is_optional_in_names(word) && find({.words = {word}}, 0, 0).count == 0)
            return "no name, opening, event or site has " + in_quotes(word);
    return std::nullopt;
}

std::vector<ExplorerMove> Library::explore(const Board& board, Query query) {
    query.positions = {key_of(board)};
    const std::vector<MoveStatistics> tallies = with_repair([&] {
        std::vector<MoveStatistics> all;
        const QueryRunner runner(*segments_, query, limits_);
        for (std::size_t segment = 0; segment < segments_->size(); ++segment)
            std::ranges::copy(runner.tallies(segment), std::back_inserter(all));
        return all;
    });
    std::vector<ExplorerMove> explorer_moves;
    for (const Move move : legal_moves(board)) {
        ExplorerMove explorer_move{move, ""};
        for (const EncodedMove code = code_of(board, move); const MoveStatistics& tally : tallies)
            if (tally.move == code)
                std::ranges::transform(explorer_move.games, tally.games,
                                       explorer_move.games.values.begin(), std::plus());
        if (explorer_move.total() > 0)
            explorer_moves.push_back({move, to_san(board, move), explorer_move.games});
    }
    std::ranges::sort(explorer_moves, {},
                      [](const ExplorerMove& one) { return std::pair(-one.total(), one.san); });
    return explorer_moves;
}

PlayedGames Library::play_history() {
    return with_repair([&] {
        PlayedGames play_history;
        std::size_t count = 0;
        std::vector<std::tuple<std::int64_t, std::string, PlayedGameStatus>> files;
        for (const Hit& hit : hits_for({}, all_games, count)) {
            files.emplace_back(hit.file().modified, hit.part->volume->name_of_file(hit.row.file),
                               hit.row.play_status);
            if (hit.row.play_status == PlayedGameStatus::counts_in_record)
                play_history
                    .records[std::string(
                        hit.part->segment->text(hit.row.texts[GameTextField::bot]))]
                    .add(hit.row.result, hit.row.person);
        }
        // File names begin with their creation time, which breaks ties between coarse file times.
        std::ranges::sort(files, std::greater());
        for (auto& [time, name, play_status] : files)
            (play_status == PlayedGameStatus::is_resumable ? play_history.unfinished
                                                           : play_history.finished)
                .push_back(std::move(name));
        return play_history;
    });
}

std::size_t Library::count_imported() {
    return with_repair([&] {
        std::size_t imported = 0;
        for (const LibrarySegment& part : *segments_)
            for (GameNumber number = 0; part.game_folder->game_folder() == GameFolder::imported &&
                                        number < part.segment->size();
                 ++number)
                imported += part.hides(number) ? 0 : 1;
        // A game that was played here does not count, even if an imported copy is its original.
        return imported -
               std::ranges::count_if(duplicates_, [this](const DuplicatePair& duplicate) {
                   return segments_->at(duplicate.copy.segment).game_folder->game_folder() ==
                          GameFolder::played;
               });
    });
}

std::map<std::string, std::vector<ImportedGameOffset>> Library::imported_records() {
    return with_repair([&] {
        std::map<std::string, std::vector<ImportedGameOffset>> files;
        for (const LibrarySegment& part : *segments_) {
            for (GameNumber number = 0; part.game_folder->game_folder() == GameFolder::imported &&
                                        number < part.segment->size();
                 ++number) {
                const GameMetadata row = part.segment->row(number);
                const GameIdentity identity = part.segment->identity(number);
                if (!part.volume->is_stale(row.file))
                    files[part.volume->name_of_file(row.file)].push_back(
                        {row.offset, identity.content_hash, identity.moves});
            }
        }
        return files;
    });
}

std::vector<std::string> Library::complaints() {
    return with_repair([&] {
        std::vector<std::string> complaints;
        for (const FolderIndex& game_folder : indexes_)
            for (const FolderIndex::OpenVolume& opened : game_folder.volumes())
                for (std::size_t file = 0; file < opened.volume->files().size(); ++file)
                    if (const auto lines = opened.volume->complaints_about(file);
                        !lines.empty() && !opened.volume->is_stale(file))
                        std::ranges::move(split(lines, '\n'), std::back_inserter(complaints));
        return complaints;
    });
}

} // namespace heatmate::library
