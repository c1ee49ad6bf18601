#include "library/import.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "library/deleted_imports.hpp"
#include "library/import_files.hpp"
#include "library/library.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "storage/game_listing.hpp"
#include "storage/user_file.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace heatmate::library {

namespace {

/// One game of an import after parsing on a worker thread. It has no entry if it was refused.
struct ParsedImport {
    std::optional<IndexEntry> entry{};
    std::string text{};
    std::vector<PgnError> messages{};
};

ParsedImport parse_for_import(const ScannedGame& scanned, const PgnReadOptions& pgn_options) {
    auto read = read_game(scanned, pgn_options);
    if (!read)
        return {.messages = {read.error()}};
    auto text = to_readable_pgn(read->game);
    if (!text)
        return {.messages = {{scanned.first_line, scanned.number, "", text.error().message}}};
    return {entry_of(read->game), *std::move(text), std::move(read->warnings)};
}

/// Finds the player who is in nearly every game. Only names from the first few games are counted,
/// since such a player must be among them.
class FrequentPlayerFinder {
public:
    void count(const IndexEntry& entry) {
        constexpr int first_few = 20;
        ++games_;
        for (const Color side : both_colors)
            if (const std::string& name = entry.texts[name_field(side)];
                games_ <= first_few || counts_.contains(name))
                ++counts_[name];
    }

    std::optional<std::string> only_one() const {
        constexpr int fewest_games = 3;
        std::vector<std::string> names;
        for (const auto& [name, count] : counts_)
            if (!name.empty() && games_ >= fewest_games && 10 * count >= 9 * games_)
                names.push_back(name);
        return names.size() == 1 ? std::optional(names.front()) : std::nullopt;
    }

private:
    std::int64_t games_ = 0;
    std::map<std::string, std::int64_t> counts_;
};

class Importer {
public:
    Importer(const DataPaths& folders, const IndexLimits& limits, const JobControl& job_control,
             const std::function<void(const std::string&)>& tell)
        : folders_(folders), limits_(limits), job_control_(job_control), tell_(tell),
          deleted_(read_deleted_imports(folders)) {
        Library library(folders, job_control, folders_without_studies, limits);
        games_before_ = static_cast<std::int64_t>(library.count_imported());
        auto stored = library.imported_records();
        for (const auto& [origin, files] : imports_in(folders.library())) {
            for (const std::filesystem::path& file : files.games)
                for (const ImportedGameOffset& record : stored[file.filename().string()])
                    note_stored(record.content_hash, origin);
            for (const ImportedGameOffset& record : shared_records_of(files))
                claimed_.insert(claim_of(record.content_hash, origin));
        }
    }

    /// Imports one source. A large file is indexed while it is written. A small one is left until
    /// the library is next opened, which puts many small files into one volume.
    void take(const ImportSource& import_source) {
        const auto no_index = std::make_error_code(std::errc::operation_canceled);
        bool has_begun = false;
        const platform::ContentWriter with_index = [&](const platform::ByteSink& sink) {
            has_begun = true;
            VolumeWriter index(sink, limits_);
            const auto file = write_games(import_source, index);
            if (!file || file->size < limits_.large_file)
                return no_index;
            index.end_file(*file, file->size, {});
            return index.finish();
        };
        if (const auto path = new_volume_path(GameFolder::imported, folders_); !path.empty())
            platform::AtomicFile(path).create(with_index);
        if (!has_begun)
            with_index([&](std::string_view) { return no_index; });
        if (import_source.deleted == DeletedGames::stay_deleted)
            returning_.clear();
        if (!error_)
            bring_back_deleted();
    }

    bool goes_on() const { return !error_ && !job_control_.stop.stop_requested() && !is_full_; }
    /// Only the index can tell which of the stored records are new games and which are duplicates.
    ImportReport report() const {
        ImportReport report = report_;
        if (report.games > 0) {
            const auto games_now = static_cast<std::int64_t>(
                Library(folders_, {}, folders_without_studies, limits_).count_imported());
            report.merged =
                std::clamp<std::int64_t>(games_before_ + report.games - games_now, 0, report.games);
            report.games -= report.merged;
            report.duplicates += report.merged;
        }
        report.frequent_player = frequent_players_.only_one();
        return report;
    }

private:
    static std::uint64_t claim_of(ContentHash content_hash, const std::string& origin) {
        return hash_of(origin, static_cast<std::uint64_t>(content_hash));
    }

    void note_stored(ContentHash content_hash, const std::string& origin) {
        known_.insert(content_hash);
        claimed_.insert(claim_of(content_hash, origin));
    }

    /// Takes the records that were imported again off the list of deleted ones.
    void bring_back_deleted() {
        if (returning_.empty())
            return;
        std::int64_t still_stored = 0;
        for (const auto& [content_hash, is_stored] : std::exchange(returning_, {})) {
            deleted_.erase(content_hash);
            still_stored += is_stored ? 1 : 0;
        }
        if (const auto error = write_deleted_imports(folders_, deleted_))
            return fail(error->message);
        report_.games += still_stored;
        report_.duplicates -= still_stored;
    }

    /// Writes a source's new games to a library file. Returns none if there were none, or if the
    /// write failed.
    std::optional<platform::FileInfo> write_games(const ImportSource& import_source,
                                                  VolumeWriter& index) {
        const std::filesystem::path path =
            free_path_for(origin_ = import_source.origin, folders_.library(), ".pgn");
        const std::filesystem::path list =
            free_path_for(origin_, folders_.library(), shared_ending);
        const std::int64_t games_before = report_.games;
        const auto nothing_new = std::make_error_code(std::errc::operation_canceled);
        const std::error_code error =
            platform::AtomicFile(path).create([&](const platform::ByteSink& sink) {
                waiting_ = heading_for(origin_);
                written_ = bytes_read_ = 0;
                for (const GameSource& source : import_source.sources)
                    if (goes_on())
                        copy_games(source, import_source.size, sink, index);
                if (!error_ && !shared_.empty())
                    error_ = platform::AtomicFile(list).create(
                        shared_file_text(origin_, std::exchange(shared_, {})));
                return error_                          ? error_
                       : report_.games == games_before ? nothing_new
                                                       : sink(waiting_);
            });
        if (error && error != nothing_new) {
            error_ = error;
            std::error_code ignored;
            std::filesystem::remove(list, ignored);
            report_.games = games_before;
            fail(unwritable(path, error).message + "; the library is as it was");
        }
        return error ? std::nullopt : platform::file_info_of(path);
    }

    void copy_games(const GameSource& source, std::uintmax_t size, const platform::ByteSink& sink,
                    VolumeWriter& index) {
        const auto input = source.read();
        if (!input)
            return fail(input.error().message);
        PgnScanner scanner(**input);
        const std::int64_t seen_before = seen();
        has_told_of_encoding_ = false;
        const auto next = [&] {
            written_ += waiting_.size();
            error_ = error_ ? error_ : sink(std::exchange(waiting_, {}));
            const std::uint64_t bytes =
                std::min<std::uintmax_t>(bytes_read_ + scanner.bytes_read(), size);
            job_control_.on_progress(
                seen(),
                size == 0 ? std::nullopt : std::optional(static_cast<int>(100 * bytes / size)));
            std::vector<ScannedGame> batch =
                goes_on() ? next_batch(scanner) : std::vector<ScannedGame>();
            // Ctrl-C also ends whatever writes into a pipe, perhaps in the middle of a game.
            return goes_on() ? std::move(batch) : std::vector<ScannedGame>();
        };
        in_batches(
            next,
            [&](const ScannedGame& game) { return parse_for_import(game, source.pgn_options); },
            [&](ParsedImport parsed) { admit(std::move(parsed), source.name, index); });
        bytes_read_ += scanner.bytes_read();
        if (seen() == seen_before && goes_on())
            fail(source.name + " holds no game");
    }

    void admit(ParsedImport parsed, const std::string& file, VolumeWriter& index) {
        const bool is_known = parsed.entry && known_.contains(parsed.entry->identity.content_hash);
        for (const PgnError& message : parsed.messages)
            if (!is_known &&
                (message.cause != not_utf8 || !std::exchange(has_told_of_encoding_, true)))
                tell_(message.message(file) +
                      (message.cause == not_utf8 ? "; and import --forget this copy" : ""));
        if (parsed.entry)
            frequent_players_.count(*parsed.entry);
        if (parsed.entry && deleted_.contains(parsed.entry->identity.content_hash))
            returning_.emplace(parsed.entry->identity.content_hash, is_known);
        if (!parsed.entry) {
            ++report_.refused;
        } else if (const GameIdentity& identity = parsed.entry->identity; is_known) {
            ++report_.duplicates;
            if (claimed_.insert(claim_of(identity.content_hash, origin_)).second)
                shared_.push_back({0, identity.content_hash, identity.moves});
        } else if (known_.size() < limits_.most_games) {
            ++report_.games;
            note_stored(identity.content_hash, origin_);
            parsed.entry->row.offset = written_ + waiting_.size();
            parsed.entry->row.length = static_cast<std::uint32_t>(parsed.text.size());
            waiting_ += parsed.text;
            index.add(*std::move(parsed.entry));
        } else if (!std::exchange(is_full_, true)) {
            fail("the library is at its limit of " +
                 counted(static_cast<std::int64_t>(limits_.most_games), "game") + "; the rest of " +
                 file + " is left out");
        }
    }

    std::int64_t seen() const { return report_.games + report_.duplicates + report_.refused; }

    void fail(const std::string& message) {
        report_.has_failed = true;
        tell_(message);
    }

    const DataPaths& folders_;
    IndexLimits limits_;
    const JobControl& job_control_;
    const std::function<void(const std::string&)>& tell_;
    DeletedImports deleted_;
    /// The deleted records that the present source has, and whether each was still stored.
    std::map<ContentHash, bool> returning_;
    std::int64_t games_before_ = 0;
    /// The records that are stored, and for each the origins that have stored or listed it.
    std::unordered_set<ContentHash> known_;
    std::unordered_set<std::uint64_t> claimed_;
    /// The present origin, and the records that it shares with others and has not listed yet.
    std::string origin_;
    std::vector<ImportedGameOffset> shared_;
    ImportReport report_;
    FrequentPlayerFinder frequent_players_;
    /// The text of the present file that is not written yet, and the size of what is.
    std::string waiting_;
    std::uint64_t written_ = 0;
    std::uint64_t bytes_read_ = 0;
    std::error_code error_;
    bool is_full_ = false;
    bool has_told_of_encoding_ = false;
};

/// Waits for the library's lock, since two imports at once would miss each other's games. Returns
/// none if cancelled.
std::optional<platform::FolderLock>
wait_for_turn(const DataPaths& folders, const JobControl& job_control,
              const std::function<void(const std::string&)>& tell) {
    for (bool has_told = false; !job_control.stop.stop_requested(); has_told = true) {
        if (platform::FolderLock lock(folders.library()); !lock.is_contested())
            return lock;
        if (!has_told)
            tell("waiting for another import to end");
    }
    return std::nullopt;
}

/// Whether a name is that of a compressed PGN file, which a folder's import must report and not
/// skip silently.
bool is_packed_pgn_name(const std::filesystem::path& name) {
    return is_pgn_name(name.stem().string()) &&
           is_one_of(name.extension().string(), {".gz", ".xz", ".zst", ".bz2", ".zip", ".7z"});
}

} // namespace

ImportSource ImportSource::of_path(const std::filesystem::path& path, PgnReadOptions pgn_options) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::recursive_directory_iterator
             entry(path, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error))
        // macOS leaves a hidden "._" metadata file beside each file that it copies.
        if (const std::string name = entry->path().filename().string();
            (is_pgn_name(name) || is_packed_pgn_name(name)) && !name.starts_with("._") &&
            entry->is_regular_file(ignored))
            files.push_back(entry->path());
    if (!std::filesystem::is_directory(path, ignored))
        files = {path};
    std::ranges::sort(files);
    ImportSource import_source{origin_of(path), {}};
    for (const std::filesystem::path& file : files) {
        import_source.sources.push_back(
            {file.string(), file, [file] { return open_to_read(file); }, pgn_options});
        import_source.size += platform::file_info_of(file).value_or(platform::FileInfo()).size;
    }
    if (files.empty())
        import_source.sources.push_back(
            {.read = [path] { return Error{path.string() + " holds no file that ends in .pgn"}; }});
    return import_source;
}

ImportSource ImportSource::of_text(std::string name, std::string pgn, PgnReadOptions pgn_options) {
    const std::uintmax_t size = pgn.size();
    // An empty origin would mark the games as left over from a removed import.
    std::string origin = name.empty() ? "-" : printable(name);
    return {std::move(origin),
            {GameSource::of_text(std::move(name), std::move(pgn), pgn_options)},
            size};
}

std::string script_line_for(const ImportReport& report) {
    return "Imported: " + std::to_string(report.games) + " games, " +
           std::to_string(report.duplicates) + " duplicates, " + std::to_string(report.refused) +
           " refused";
}

std::string merging_remark(const ImportReport& report) {
    return report.merged == 0
               ? ""
               : std::to_string(report.merged) + " of the duplicates " +
                     (report.merged == 1 ? "differs" : "differ") +
                     " from what the library had. It keeps all that either copy has.";
}

ImportReport import_games(const DataPaths& folders, const std::vector<ImportSource>& import_sources,
                          const JobControl& job_control,
                          const std::function<void(const std::string&)>& tell,
                          const IndexLimits& limits) {
    if (const std::error_code error = platform::make_private_folder(folders.library());
        error || folders.games.empty()) {
        tell(error ? unwritable(folders.library(), error).message
                   : "neither HOME nor XDG_DATA_HOME is set, so there is no library");
        return {.has_failed = true};
    }
    const auto turn = wait_for_turn(folders, job_control, tell);
    if (!turn)
        return {};
    platform::remove_abandoned_temp_files(folders.library(), {});
    Importer importer(folders, limits, job_control, tell);
    for (const ImportSource& import_source : import_sources)
        if (importer.goes_on())
            importer.take(import_source);

    return importer.report();
}

} // namespace heatmate::library
