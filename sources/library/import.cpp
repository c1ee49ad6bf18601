#include "library/import.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "library/library.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "storage/game_picker.hpp"
#include "storage/game_writer.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <unordered_set>

namespace heatmate::library {

namespace {

/// The first line of a library's file. PGN has readers pass over a line that begins so.
constexpr std::string_view origin_prefix = "% Imported from ";

std::string origin_of(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
    return path == "-" ? "-"
                       : printable((whole.has_filename() ? whole : whole.parent_path()).string());
}

/// It has only the plain letters of the origin's name, and no other file has it.
std::filesystem::path free_path_for(const std::string& origin,
                                    const std::filesystem::path& folder) {
    constexpr std::size_t longest_stem = 80;
    std::string stem = std::filesystem::path(origin).stem().string().substr(0, longest_stem);
    std::erase_if(stem, [](char letter) {
        return !is_letter(letter) && !is_digit(letter) && letter != '_' && letter != '-';
    });
    stem = stem.find_first_not_of('-') == 0 ? stem : "games";
    std::filesystem::path path = folder / (stem + ".pgn");
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(path, ignored); ++number)
        path = folder / (stem + "_" + std::to_string(number) + ".pgn");
    return path;
}

/// What became of one game, on whichever core read it.
struct Arrival {
    std::optional<Entry> entry{};
    std::string text{};
    std::vector<PgnError> messages{};
};

Arrival arrival_of(const ScannedGame& scanned, const Dialect& dialect) {
    auto read = read_game(scanned, dialect);
    if (!read)
        return {.messages = {read.error()}};
    auto text = to_readable_pgn(read->game);
    if (!text)
        return {.messages = {{scanned.first_line, scanned.number, "", text.error().message}}};
    return {entry_of(read->game), *std::move(text), std::move(read->doubts)};
}

/// Finds the player of nearly every game. Such a one plays in the first few too.
class Regulars {
public:
    void count(const Entry& entry) {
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
    Importer(const Folders& folders, const Watch& watch,
             const std::function<void(const std::string&)>& tell)
        : folders_(folders), watch_(watch), tell_(tell) {
        const std::vector<GameId> ids = Library(folders, watch).ids();
        known_.insert(ids.begin(), ids.end());
    }

    /// The index of a large file is written as its games go by. A small one is left for the next
    /// reader, who puts many into one volume.
    void take(const Delivery& delivery) {
        const auto no_index = std::make_error_code(std::errc::operation_canceled);
        bool has_begun = false;
        const platform::Filler with_index = [&](const platform::Sink& sink) {
            has_begun = true;
            VolumeWriter index(sink);
            const auto file = write_games(delivery, index);
            if (!file || file->size < large_file)
                return no_index;
            index.end_file(*file, file->size, {});
            return index.finish();
        };
        if (const auto path = new_volume_path(Shelf::imported, folders_); !path.empty())
            platform::AtomicFile(path).create(with_index);
        if (!has_begun)
            with_index([&](std::string_view) { return no_index; });
    }

    bool goes_on() const { return !error_ && !watch_.stop.stop_requested() && !is_full_; }
    ImportReport report() const {
        ImportReport report = report_;
        report.regular = regulars_.only_one();
        return report;
    }

private:
    /// None if there was no new game, or if it could not be written.
    std::optional<platform::FileFacts> write_games(const Delivery& delivery, VolumeWriter& index) {
        const std::filesystem::path path = free_path_for(delivery.origin, folders_.library());
        const std::int64_t games_before = report_.games;
        const auto nothing_new = std::make_error_code(std::errc::operation_canceled);
        const std::error_code error =
            platform::AtomicFile(path).create([&](const platform::Sink& sink) {
                waiting_ = std::string(origin_prefix) + delivery.origin + "\n\n";
                written_ = bytes_read_ = 0;
                for (const GameSource& source : delivery.sources)
                    if (goes_on())
                        copy_games(source, delivery.size, sink, index);
                return error_                          ? error_
                       : report_.games == games_before ? nothing_new
                                                       : sink(waiting_);
            });
        if (error && error != nothing_new) {
            error_ = error;
            report_.games = games_before;
            fail(unwritable(path, error).message + "; the library is as it was");
        }
        return error ? std::nullopt : platform::facts_of(path);
    }

    void copy_games(const GameSource& source, std::uintmax_t size, const platform::Sink& sink,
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
            const std::uint64_t bytes = std::min(bytes_read_ + scanner.bytes_read(), size);
            watch_.on_progress(seen(), size == 0
                                           ? std::nullopt
                                           : std::optional(static_cast<int>(100 * bytes / size)));
            std::vector<ScannedGame> batch =
                goes_on() ? next_batch(scanner) : std::vector<ScannedGame>();
            // Ctrl-C also ends whatever writes into a pipe, perhaps in the middle of a game.
            return goes_on() ? std::move(batch) : std::vector<ScannedGame>();
        };
        in_batches(
            next, [&](const ScannedGame& game) { return arrival_of(game, source.dialect); },
            [&](Arrival arrival) { admit(std::move(arrival), source.name, index); });
        bytes_read_ += scanner.bytes_read();
        if (seen() == seen_before && goes_on())
            fail(source.name + " holds no game");
    }

    void admit(Arrival arrival, const std::string& file, VolumeWriter& index) {
        const bool is_known = arrival.entry && known_.contains(arrival.entry->id);
        for (const PgnError& message : arrival.messages)
            if (!is_known &&
                (message.cause != not_utf8 || !std::exchange(has_told_of_encoding_, true)))
                tell_(message.message(file));
        if (arrival.entry)
            regulars_.count(*arrival.entry);
        if (!arrival.entry || is_known) {
            ++(is_known ? report_.duplicates : report_.refused);
        } else if (known_.size() < most_games) {
            ++report_.games;
            known_.insert(arrival.entry->id);
            arrival.entry->row.offset = written_ + waiting_.size();
            arrival.entry->row.length = static_cast<std::uint32_t>(arrival.text.size());
            waiting_ += arrival.text;
            index.add(*std::move(arrival.entry));
        } else if (!std::exchange(is_full_, true)) {
            fail("the library is at its limit of 16 million games; the rest of " + file +
                 " is left out");
        }
    }

    std::int64_t seen() const { return report_.games + report_.duplicates + report_.refused; }

    void fail(const std::string& message) {
        report_.has_failed = true;
        tell_(message);
    }

    const Folders& folders_;
    const Watch& watch_;
    const std::function<void(const std::string&)>& tell_;
    std::unordered_set<GameId> known_;
    ImportReport report_;
    Regulars regulars_;
    /// The text of the present file that is not written yet, and the size of what is.
    std::string waiting_;
    std::uint64_t written_ = 0;
    std::uint64_t bytes_read_ = 0;
    std::error_code error_;
    bool is_full_ = false;
    bool has_told_of_encoding_ = false;
};

/// One import at a time, or neither would know the other's games. None if it was stopped.
std::optional<platform::FolderLock>
wait_for_turn(const Folders& folders, const Watch& watch,
              const std::function<void(const std::string&)>& tell) {
    for (bool has_told = false; !watch.stop.stop_requested(); has_told = true) {
        if (platform::FolderLock lock(folders.library()); !lock.is_contested())
            return lock;
        if (!has_told)
            tell("waiting for another import to end");
    }
    return std::nullopt;
}

std::string origin_in(const std::filesystem::path& file) {
    std::ifstream input(file, std::ios::binary);
    TextSource text(input);
    const std::string_view start = without_blanks(text.ahead());
    const std::string_view line = start.substr(0, start.find('\n'));
    return line.starts_with(origin_prefix) ? std::string(line.substr(origin_prefix.size()))
                                           : origin_of(file);
}

} // namespace

Delivery Delivery::of_path(const std::filesystem::path& path, Dialect dialect) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::recursive_directory_iterator
             entry(path, std::filesystem::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error))
        // A Mac leaves a hidden twin beside each file that it copies.
        if (const std::string name = entry->path().filename().string();
            is_pgn_name(name) && !name.starts_with("._") && entry->is_regular_file(ignored))
            files.push_back(entry->path());
    if (!std::filesystem::is_directory(path, ignored))
        files = {path};
    std::ranges::sort(files);
    Delivery delivery{origin_of(path), {}};
    for (const std::filesystem::path& file : files) {
        delivery.sources.push_back(
            {file.string(), file, [file] { return open_to_read(file); }, dialect});
        delivery.size += platform::facts_of(file).value_or(platform::FileFacts()).size;
    }
    if (files.empty())
        delivery.sources.push_back(
            {.read = [path] { return Error{path.string() + " holds no file that ends in .pgn"}; }});
    return delivery;
}

std::string fixed_line_for(const ImportReport& report) {
    return "Imported: " + std::to_string(report.games) + " games, " +
           std::to_string(report.duplicates) + " duplicates, " + std::to_string(report.refused) +
           " refused";
}

ImportReport import_games(const Folders& folders, const std::vector<Delivery>& deliveries,
                          const Watch& watch, const std::function<void(const std::string&)>& tell) {
    if (const std::error_code error = platform::make_private_folder(folders.library());
        error || folders.games.empty()) {
        tell(error ? unwritable(folders.library(), error).message
                   : "neither HOME nor XDG_DATA_HOME is set, so there is no library");
        return {.has_failed = true};
    }
    const auto turn = wait_for_turn(folders, watch, tell);
    if (!turn)
        return {};
    platform::remove_abandoned_drafts(folders.library(), {});
    Importer importer(folders, watch, tell);
    for (const Delivery& delivery : deliveries)
        if (importer.goes_on())
            importer.take(delivery);
    FolderIndex(Shelf::imported, folders).refresh({watch.stop});
    return importer.report();
}

Expected<std::size_t> forget_import(const Folders& folders, const std::filesystem::path& origin) {
    std::map<std::string, std::vector<std::filesystem::path>> imports;
    for (const std::filesystem::path& file : game_files_in(folders.library()))
        imports[origin_in(file)].push_back(file);
    std::vector<std::string> meant;
    std::vector<std::string> all;
    for (const auto& [known, files] : imports) {
        all.push_back(known);
        if (imports.contains(origin_of(origin)) ? known == origin_of(origin)
                                                : std::filesystem::path(known).filename() == origin)
            meant.push_back(known);
    }
    constexpr std::size_t most_named = 10;
    all.resize(std::min(all.size(), most_named));
    if (meant.size() != 1)
        return Error{!meant.empty() ? origin.string() + " could be " + listed(meant, "or")
                                    : "nothing was imported from " + origin.string() +
                                          (all.empty() ? "" : "; there is " + listed(all))};
    const auto count_games = [&] {
        return Library(folders, {}, {Shelf::imported}).find({}, 0, 0).count;
    };
    const std::size_t before = count_games();
    for (const std::filesystem::path& file : imports[meant.front()])
        if (std::error_code error; !std::filesystem::remove(file, error) && error)
            return Error{"cannot remove " + file.string() + ": " + error.message()};
    return before - std::min(before, count_games());
}

} // namespace heatmate::library
