#include "library/deletion.hpp"

#include "core/text.hpp"
#include "library/deleted_imports.hpp"
#include "library/import.hpp"
#include "notation/pgn/scanner.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "storage/backups.hpp"
#include "storage/user_file.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>

namespace heatmate::library {
namespace {

using RemovedFile = DeletedGame::RemovedFile;

bool is_unchanged(const std::filesystem::path& path, FileChangeStamp stamp) {
    const auto facts = platform::file_info_of(path);
    return facts && stamp_of(*facts) == stamp;
}

std::string bytes_of_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

bool holds_several_games(const std::string& pgn) {
    std::istringstream text(pgn);
    PgnScanner scanner(text);
    return scanner.next_game() && scanner.next_game();
}

/// Reads the file of a played game or a study, which stays locked for as long as `lock` lives.
Expected<RemovedFile> claim_for_removal(const std::filesystem::path& path, FileChangeStamp stamp,
                                        platform::AtomicFile& lock) {
    const bool is_claimed = lock.claim();
    std::error_code error;
    RemovedFile file{path, bytes_of_file(path), std::filesystem::last_write_time(path, error)};
    if (!is_claimed && platform::is_held(path))
        return Error{path.string() + " is open in Heatmate; close it first"};
    if (!is_unchanged(path, stamp))
        return Error{path.string() + " has changed since the search; search again"};
    if (!is_claimed || file.contents.size() != std::filesystem::file_size(path, error))
        return Error{"cannot read " + path.string()};
    if (holds_several_games(file.contents))
        return Error{path.string() + " holds other games too, and is left as it is"};
    return file;
}

/// Reads all that deleting a row would take away, and locks its files by adding to `locks`.
Expected<DeletedGame> gather_for_deletion(const GameRow& row,
                                          std::vector<platform::AtomicFile>& locks) {
    if (row.found.path.empty())
        return Error{"there is no such game"};
    DeletedGame deleted;
    std::vector<GameLocation> records{static_cast<const GameLocation&>(row.found)};
    records.insert(records.end(), row.found.copies.begin(), row.found.copies.end());
    if (!row.study.empty())
        records.push_back({GameFolder::studies, row.study, {.stamp = row.study_stamp}});
    for (const GameLocation& record : records) {
        if (record.game_folder == GameFolder::imported) {
            deleted.imported.push_back(record);
            continue;
        }
        auto file =
            claim_for_removal(record.path, record.file.stamp, locks.emplace_back(record.path));
        if (!file)
            return file.error();
        deleted.files.push_back(*std::move(file));
    }
    if (const std::vector<GameLocation>& imported = deleted.imported; !imported.empty()) {
        const auto game =
            GameReader().read({imported.front(), {}, {imported.begin() + 1, imported.end()}});
        if (!game)
            return game.error();
        deleted.imported_pgn = to_pgn(*game);
    }
    return deleted;
}

std::optional<Error> back_up_deleted(const DataPaths& folders, const DeletedGame& deleted) {
    std::vector<RemovedFile> files = deleted.files;
    if (!deleted.imported.empty())
        files.push_back({deleted.imported.front().path, deleted.imported_pgn});
    for (const RemovedFile& file : files) {
        const auto backup = keep_backup(folders, "deleted-" + file.path.filename().string(),
                                        platform::writer_of(file.contents));
        if (!backup)
            return backup.error();
    }
    return std::nullopt;
}

enum class RecordState : std::uint8_t { deleted, present };

/// Puts imported records on the list of deleted ones, or takes them off it.
std::optional<Error> mark_records(const DataPaths& folders,
                                  const std::vector<GameLocation>& records, RecordState state) {
    if (records.empty())
        return std::nullopt;
    const platform::FolderLock lock(folders.library());
    if (lock.is_contested())
        return Error{"an import is at work; try again when it has ended"};
    DeletedImports deleted = read_deleted_imports(folders);
    for (const GameLocation& record : records)
        if (state == RecordState::deleted)
            deleted.insert(record.content_hash);
        else
            deleted.erase(record.content_hash);
    return write_deleted_imports(folders, deleted);
}

/// Writes a removed file again. If another file has taken its name, it gets a numbered one.
std::optional<Error> put_back(const RemovedFile& file) {
    platform::make_private_folder(file.path.parent_path());
    std::filesystem::path path = file.path;
    for (int number = 2;; ++number) {
        std::error_code error = platform::AtomicFile(path).create(file.contents);
        if (error && error != std::errc::file_exists)
            return unwritable(path, error);
        if (!error)
            std::filesystem::last_write_time(path, file.modified, error);
        if (error != std::errc::file_exists || bytes_of_file(path) == file.contents)
            return std::nullopt;
        path.replace_filename(file.path.stem().string() + "_" + std::to_string(number) + ".pgn");
    }
}

/// Imports a deleted game anew, since the import that held it may have been removed or edited.
std::optional<Error> import_again(const DataPaths& folders, const std::string& pgn) {
    std::vector<std::string> messages;
    const ImportReport report =
        import_games(folders, {ImportSource::of_text("restored games", pgn, {})}, {},
                     [&](const std::string& message) { messages.push_back(message); });
    return report.has_failed || report.refused > 0 ? std::optional(Error{join(messages, "; ")})
                                                   : std::nullopt;
}

} // namespace

Expected<DeletedGame> delete_game(const DataPaths& folders, const GameRow& row) {
    std::vector<platform::AtomicFile> locks;
    Expected<DeletedGame> deleted = gather_for_deletion(row, locks);
    if (!deleted)
        return deleted;
    if (const auto error = back_up_deleted(folders, *deleted))
        return *error;
    if (const auto error = mark_records(folders, deleted->imported, RecordState::deleted))
        return *error;
    for (const RemovedFile& file : deleted->files) {
        if (std::error_code error; !std::filesystem::remove(file.path, error) && error) {
            restore_game(folders, *deleted);
            return Error{"cannot delete " + file.path.string() + ": " + error.message()};
        }
    }
    return deleted;
}

std::optional<Error> restore_game(const DataPaths& folders, const DeletedGame& deleted) {
    std::optional<Error> failure = mark_records(folders, deleted.imported, RecordState::present);
    const bool is_still_stored =
        std::ranges::all_of(deleted.imported, [](const GameLocation& record) {
            return is_unchanged(record.path, record.file.stamp);
        });
    if (!failure && !is_still_stored)
        failure = import_again(folders, deleted.imported_pgn);
    for (const RemovedFile& file : deleted.files)
        if (const auto error = put_back(file))
            failure = error;
    return failure;
}

} // namespace heatmate::library
