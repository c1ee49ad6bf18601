#include "library/library.hpp"

#include "core/text.hpp"
#include "library/game_sorting.hpp"
#include "library/index/opening_names.hpp"
#include "library/my_games.hpp"
#include "library/query_runner.hpp"
#include "library/study_links.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace heatmate::library {

/// A game that was found, before any of its texts is read.
struct Library::Hit {
    LibraryGameId id;
    const LibrarySegment* part;
    GameMetadata row;

    const IndexedFile& file() const { return part->volume->file_of(row); }
    auto place() const {
        return std::tuple(file().modified, part->volume.get(), row.file, row.offset);
    }
    auto moment() const { return std::tuple(row.start_time(), place()); }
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
          folders.cache.empty() ? "" : cache_of(GameFolder::imported, folders) / "duplicates"),
      deleted_(read_deleted_imports(folders)) {
    for (const GameFolder game_folder : game_folders)
        indexes_.emplace_back(game_folder, folders, limits).refresh(job_control);
}

/// Runs `ask`, and retries after rebuilding each corrupt volume that it meets. The retries are
/// limited, in case the disk corrupts new volumes too.
auto Library::with_repair(const auto& ask) {
    std::size_t tries = 2;
    for (const FolderIndex& index : indexes_)
        tries += index.volumes().size();
    for (;;) {
        try {
            if (!catalog_)
                catalog_ = std::make_shared<GameCatalog>(indexes_, duplicates_cache_, deleted_);
            return ask();
        } catch (const CorruptData& damage) {
            if (--tries == 0)
                throw;
            catalog_.reset();
            study_links_.reset();
            for (FolderIndex& index : indexes_)
                index.repair(damage, {});
        }
    }
}

/// Returns up to `wanted` matches from each segment, and adds the number of all matches to `count`.
std::vector<Library::Hit> Library::hits_for(const Query& query, std::size_t wanted,
                                            std::size_t& count) const {
    std::vector<Hit> hits;
    const QueryRunner runner(catalog_->segments(), query, limits_);
    for (std::size_t segment = 0; segment < catalog_->segments().size(); ++segment) {
        const GamesMatchedInSegment selection = runner.select(segment, wanted);
        count += selection.count;
        for (const GameNumber number : selection.games) {
            const LibraryGameId id{static_cast<std::uint16_t>(segment), number};
            hits.push_back({id, &catalog_->segment_of(id), catalog_->row(id)});
        }
    }
    return hits;
}

FoundGames Library::find(const Query& query, std::size_t first, std::size_t count) {
    return with_repair([&] {
        FoundGames found;
        std::vector<Hit> hits = hits_for(query, first + count, found.count);
        std::ranges::sort(hits, std::greater(), &Hit::moment);
        for (std::size_t index = first; index < std::min(first + count, hits.size()); ++index)
            found.games.push_back(catalog_->described(hits[index].id));
        return found;
    });
}

/// The games that match a query or whose studies do, and the other studies that match, newest
/// first.
std::vector<LibraryGameId> Library::rows_matching(const Query& query, const std::stop_token& stop) {
    if (!study_links_) {
        newest_first_ = newest_first(*catalog_);
        study_links_ = std::make_shared<StudyLinks>(*catalog_);
    }
    const QueryRunner runner(catalog_->segments(), query, limits_, stop);
    ByGame<bool> is_listed(*catalog_);
    for (std::size_t segment = 0; segment < catalog_->segments().size(); ++segment) {
        if (stop.stop_requested())
            return {};
        const bool has_studies = catalog_->segments()[segment].game_folder == GameFolder::studies;
        for (const GameNumber number : runner.select(segment, all_games).games) {
            const LibraryGameId id{static_cast<std::uint16_t>(segment), number};
            is_listed[has_studies ? study_links_->game_of(id).value_or(id) : id] = true;
        }
    }
    std::vector<LibraryGameId> rows;
    std::ranges::copy_if(newest_first_, std::back_inserter(rows),
                         [&](LibraryGameId id) { return std::as_const(is_listed)[id]; });
    return rows;
}

std::vector<LibraryGameId> Library::rows_for(const Query& query, const std::stop_token& stop) {
    std::vector<LibraryGameId> rows = rows_matching(query, stop);
    for (const Query& completion : query.completions)
        if (rows.empty())
            rows = rows_matching(completion, stop);
    return rows;
}

GameList Library::list(const Query& query, GameOrder order,
                       const std::vector<std::string>& my_names, const Accuracies& accuracies,
                       const std::stop_token& stop) {
    return with_repair([&] {
        std::vector<LibraryGameId> games =
            sorted_games(*catalog_, rows_for(query, stop), order, my_names, accuracies, stop);
        return stop.stop_requested()
                   ? GameList()
                   : GameList(catalog_, study_links_, std::move(games), my_names, accuracies);
    });
}

ByColor<TrackRecord> Library::my_record(const Query& query,
                                        const std::vector<std::string>& my_names) {
    return with_repair([&] { return my_record_in(*catalog_, rows_for(query, {}), my_names); });
}

std::optional<Rating> Library::my_latest_rating(const std::vector<std::string>& my_names) {
    return with_repair([&] { return latest_rating_in(*catalog_, my_names); });
}

void Library::for_each(const Query& query, const std::function<bool(const FoundGame&)>& take) {
    const std::vector<Hit> hits = with_repair([&] {
        std::size_t count = 0;
        std::vector<Hit> all = hits_for(query, all_games, count);
        std::ranges::sort(all, {}, &Hit::place);
        // Any damage must show before the first game is handed over.
        for (const Hit& hit : all)
            catalog_->described(hit.id);
        return all;
    });
    for (const Hit& hit : hits)
        if (!take(catalog_->described(hit.id)))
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
        const QueryRunner runner(catalog_->segments(), query, limits_);
        for (std::size_t segment = 0; segment < catalog_->segments().size(); ++segment)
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

bool are_few(const std::vector<ExplorerMove>& moves) {
    constexpr std::int64_t enough_games = 10;
    return std::transform_reduce(moves.begin(), moves.end(), std::int64_t{0}, std::plus(),
                                 std::mem_fn(&ExplorerMove::total)) < enough_games;
}

int ExplorerMove::score_for(Color side) const {
    const std::int64_t finished = total() - games[GameResult::unfinished];
    const std::int64_t half_points = 2 * games[result_for(side)] + games[GameResult::drawn];
    return finished == 0 ? 50 : static_cast<int>((100 * half_points / finished + 1) / 2);
}

Date Library::last_played(const Board& board, Move move, Query query) {
    query.positions = {key_of(board)};
    query.next_move = code_of(board, move);
    const FoundGames latest = find(query, 0, 1);
    return latest.games.empty() ? Date{} : latest.games.front().row.date;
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
        // A game that was played here does not count, even if an imported copy is its original.
        return catalog_->games_in(GameFolder::imported).size() -
               std::ranges::count_if(catalog_->duplicates(), [this](
                                                                 const DuplicatePair& duplicate) {
                   return catalog_->segment_of(duplicate.copy).game_folder == GameFolder::played;
               });
    });
}

std::map<std::string, std::vector<ImportedGameOffset>> Library::imported_records() {
    return with_repair([&] {
        std::map<std::string, std::vector<ImportedGameOffset>> files;
        for (const LibrarySegment& part : catalog_->segments()) {
            for (GameNumber number = 0;
                 part.game_folder == GameFolder::imported && number < part.segment->size();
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
        for (const FolderIndex& index : indexes_)
            for (const FolderIndex::OpenVolume& opened : index.volumes())
                for (std::size_t file = 0; file < opened.volume->files().size(); ++file)
                    if (const auto lines = opened.volume->complaints_about(file);
                        !lines.empty() && !opened.volume->is_stale(file))
                        std::ranges::move(split(lines, '\n'), std::back_inserter(complaints));
        return complaints;
    });
}

} // namespace heatmate::library
