#include "storage/game_store.hpp"

#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "notation/san.hpp"
#include "storage/paths.hpp"
#include "storage/user_file.hpp"

#include <algorithm>
#include <chrono>
#include <functional>

namespace heatmate {

namespace {

Text last_move_of(Game game) {
    if (game.turns().empty())
        return "no move";
    const Move move = game.turns().back().move;
    game.undo();
    return line_text(game.board(), {&move, 1});
}

Expected<StoredGame> read_stored(const std::filesystem::path& path, PgnScanner::ScanDepth scope,
                                 std::vector<std::string>& warnings) {
    const auto file = open_to_read(path);
    if (!file)
        return file.error();
    PgnScanner scanner(**file, scope);
    const std::optional<ScannedGame> scanned = scanner.next_game();
    if (!scanned)
        return Error{path.string() + ": it holds no game"};
    auto read = read_game(*scanned);
    if (!read)
        return Error{read.error().message(path.string())};
    if (!scanned->result)
        return Error{path.string() + ": it is cut off before its result"};
    for (const PgnError& warning : read->warnings)
        warnings.push_back(warning.message(path.string()));

    // The file is written anew with each move, so the lines around the game become its comments.
    const std::optional<ScannedGame> rest = scanner.next_game();
    const bool has_more_games =
        rest && (!rest->tags.empty() || !rest->tokens.empty() || rest->skipped_lines.empty());
    PgnLine& line = read->game.main_line;
    for (const auto* skipped : {&scanned->inner_skipped_lines, &scanned->skipped_lines})
        line.comments_before.insert(line.comments_before.begin(), skipped->begin(), skipped->end());
    if (!has_more_games)
        std::ranges::copy(rest ? rest->skipped_lines : scanner.closing_lines(),
                          std::back_inserter(line.closing_comments()));

    auto stored = from_record(read->game);
    if (!stored)
        return Error{path.string() + ": " + stored.error().message};
    if (has_more_games) {
        stored->players = {};
        warnings.push_back(path.string() +
                           " holds more than one game. Only the first is listed, and "
                           "it cannot go on there; load the file to see them all");
    }
    return stored;
}

} // namespace

std::shared_ptr<AutosaveFile> AutosaveFile::claim(const std::filesystem::path& path) {
    auto claimed = std::make_shared<AutosaveFile>(path.parent_path());
    claimed->has_unknown_encoding_ = !has_known_encoding(path);
    return claimed->file_.emplace(path).claim() ? claimed : nullptr;
}

std::optional<Error> AutosaveFile::save(const PgnGame& record) {
    const std::string failure = "cannot save the game in " + folder_.string() + ": ";
    const auto text = to_readable_pgn(record);
    if (!text)
        return Error{failure + text.error().message};
    const std::filesystem::path clashing =
        file_ && (has_unknown_encoding_ || file_->was_changed_outside()) ? file_->path() : "";
    std::error_code error = platform::make_private_folder(folder_);
    if (!error)
        error = file_ && clashing.empty() ? file_->replace(*text) : create(*text);
    if (error)
        return Error{failure + error.message()};
    if (!clashing.empty())
        return Error{clashing.string() +
                     (std::exchange(has_unknown_encoding_, false)
                          ? " is not UTF-8"
                          : " was changed by another program") +
                     ", and is left as it is; the game is now saved in " +
                     file_->path().filename().string()};
    return std::nullopt;
}

bool AutosaveFile::is_at(const std::filesystem::path& path) const {
    return file_ && platform::id_of_file(path) &&
           platform::id_of_file(path) == platform::id_of_file(file_->path());
}

std::error_code AutosaveFile::create(std::string_view text) {
    platform::remove_abandoned_temp_files(folder_);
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

// File names begin with their creation time, which breaks ties between coarse file times.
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

std::optional<Color> SavedGameSummary::human_side() const {
    return human_side_among(players);
}

std::optional<SavedGameWithRecord> summarize_saved_game(const std::filesystem::path& path,
                                                        std::vector<std::string>& complaints) {
    auto stored = read_stored(path, PgnScanner::ScanDepth::main_lines, complaints);
    if (!stored) {
        complaints.push_back(stored.error().message + "; the file is left as it is");
        return std::nullopt;
    }
    const std::vector<PgnTag>& tags = stored->origin.tags;
    return SavedGameWithRecord{{path,
                                tag_value(tags, "Date"),
                                {tag_value(tags, "White"), tag_value(tags, "Black")},
                                stored->players,
                                stored->origin.result,
                                last_move_of(stored->game),
                                is_whole_game(stored->game, stored->given_plies),
                                stored->game.board().move_number()},
                               std::move(stored->origin)};
}

Expected<StoredGame> read_stored_game(const std::filesystem::path& path) {
    std::vector<std::string> warnings;
    return read_stored(path, PgnScanner::ScanDepth::whole_games, warnings);
}

} // namespace heatmate
