#include "storage/game_store.hpp"

#include "core/text.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "storage/paths.hpp"

#include <algorithm>
#include <chrono>
#include <functional>

namespace heatmate {

namespace {

std::string last_move_of(Game game) {
    if (game.turns().empty())
        return "no move";
    const Move move = game.turns().back().move;
    game.undo();
    return numbered_line(game.board(), {&move, 1});
}

/// The newest first. Names begin with their time, and decide where file times are coarse.
std::vector<std::filesystem::path> game_files_in(const std::filesystem::path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (to_lower(entry->path().extension().string()) == ".pgn" &&
            entry->is_regular_file(ignored))
            files.emplace_back(entry->last_write_time(ignored), entry->path());
    std::ranges::sort(files, std::greater());
    std::vector<std::filesystem::path> paths;
    for (auto& [time, path] : files)
        paths.push_back(std::move(path));
    return paths;
}

} // namespace

std::shared_ptr<GameFile> GameFile::claim(const std::filesystem::path& path) {
    auto claimed = std::make_shared<GameFile>(path.parent_path());
    return claimed->file_.emplace(path).claim() ? claimed : nullptr;
}

std::optional<Error> GameFile::save(const PgnGame& record) {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (!error)
        error = file_ ? file_->replace(to_pgn(record)) : create(to_pgn(record));
    return error ? std::optional(Error{"cannot save the game in " + folder_.string() + ": " +
                                       error.message()})
                 : std::nullopt;
}

std::error_code GameFile::create(std::string_view text) {
    platform::remove_abandoned_drafts(folder_);
    const std::string stem = local_time_text(std::chrono::system_clock::now(), "%Y-%m-%d-%H%M%S");
    for (int attempt = 1;; ++attempt) {
        platform::AtomicFile file(
            folder_ / (stem + (attempt == 1 ? "" : "_" + std::to_string(attempt)) + ".pgn"),
            fault_);
        const std::error_code error = file.create(text);
        if (!error)
            file_.emplace(std::move(file));
        if (error != std::errc::file_exists)
            return error;
    }
}

GameListing list_games(const std::filesystem::path& folder) {
    GameListing listing;
    for (const std::filesystem::path& path : game_files_in(folder)) {
        const auto stored = read_stored_game(path);
        if (!stored) {
            listing.complaints.push_back(stored.error().message + "; the file is left as it is");
            continue;
        }
        const std::vector<Tag>& tags = stored->origin.tags;
        listing.games.push_back({path,
                                 tag_value(tags, "Date"),
                                 {tag_value(tags, "White"), tag_value(tags, "Black")},
                                 stored->players,
                                 stored->origin.result,
                                 last_move_of(stored->game),
                                 is_whole_game(stored->game, stored->given_plies)});
    }
    return listing;
}

Expected<StoredGame> read_stored_game(const std::filesystem::path& path) {
    const auto file = open_to_read(path);
    if (!file)
        return file.error();
    PgnScanner scanner(**file);
    const std::optional<ScannedGame> scanned = scanner.next_game();
    if (!scanned)
        return Error{path.string() + ": it holds no game"};
    const auto record = parse_game(*scanned);
    if (!record)
        return Error{record.error().message(path.string())};
    if (!scanned->result)
        return Error{path.string() + ": it is cut off before its result"};
    auto stored = from_record(*record);
    if (!stored)
        return Error{path.string() + ": " + stored.error().message};
    // Going on would write the first game over the others.
    if (scanner.next_game())
        stored->players = {};
    return stored;
}

std::map<std::string, TrackRecord> track_records(const GameListing& listing) {
    std::map<std::string, TrackRecord> records;
    for (const GameSummary& game : listing.games) {
        if (game.result == GameResult::unfinished || !game.is_whole_game)
            continue;
        for (const Color person : both_colors) {
            const std::string& bot = game.players[opposite(person)];
            if (game.players[person] != "human" || bot == "human")
                continue;
            TrackRecord& record = records[bot];
            ++(game.result == GameResult::drawn   ? record.draws
               : winner_of(game.result) == person ? record.wins
                                                  : record.losses);
        }
    }
    return records;
}

} // namespace heatmate
