#include "library/index/indexer.hpp"

#include "core/parallel.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/game_listing.hpp"
#include "storage/game_store.hpp"
#include "storage/paths.hpp"

#include <utility>

namespace heatmate::library {

namespace {

/// The index entry of one game, if it could be read, and any warnings.
struct IndexedGame {
    std::optional<IndexEntry> entry{};
    std::vector<std::string> complaints{};
};

IndexedGame read_played_game(const std::filesystem::path& path) {
    IndexedGame indexed;
    const auto game = summarize_saved_game(path, indexed.complaints);
    if (!game)
        return indexed;
    IndexEntry& entry = indexed.entry.emplace(entry_of(game->record));
    const SavedGameSummary& summary = game->summary;
    if (const auto person = summary.human_side()) {
        entry.texts[GameTextField::bot] = summary.players[opposite(*person)];
        entry.row.person = *person;
        if (summary.is_whole_game && summary.result != GameResult::unfinished &&
            entry.row.counted[*person] == CountsInStats::yes)
            entry.row.play_status = PlayedGameStatus::counts_in_record;
    }
    if (summary.is_resumable())
        entry.row.play_status = PlayedGameStatus::is_resumable;
    return indexed;
}

IndexedGame read_scanned_game(const ScannedGame& scanned, const std::filesystem::path& path) {
    const auto game = parse_game(scanned);
    if (!game)
        return {.complaints = {game.error().message(path.string())}};
    IndexEntry entry = entry_of(*game);
    entry.row.offset = scanned.begin;
    entry.row.length = static_cast<std::uint32_t>(scanned.end - scanned.begin);
    return {std::move(entry)};
}

class VolumeIndexer {
public:
    VolumeIndexer(const platform::ByteSink& sink, std::filesystem::path folder,
                  std::span<const platform::FileInfo> files, const IndexLimits& limits,
                  const JobControl& job_control)
        : writer_(sink, limits), folder_(std::move(folder)), files_(files),
          job_control_(job_control) {
        for (const platform::FileInfo& file : files)
            total_bytes_ += file.size;
    }

    /// Indexes files of one game each, several files in parallel.
    void read_played_games() {
        constexpr std::size_t files_in_a_batch = 200;
        std::size_t handed_out = 0;
        const auto next = [&] {
            std::vector<std::filesystem::path> paths;
            while (goes_on(0) && handed_out < files_.size() && paths.size() < files_in_a_batch)
                paths.push_back(folder_ / files_[handed_out++].name);
            return paths;
        };
        in_batches(next, read_played_game, [this](IndexedGame indexed) {
            take(std::move(indexed));
            end_file(0);
        });
    }

    /// Indexes files of many games, parsing each file's games in parallel.
    void read_files_of_games() {
        for (const platform::FileInfo& file : files_) {
            const std::filesystem::path path = folder_ / file.name;
            const auto input = open_to_read(path);
            if (!input) {
                take({.complaints = {input.error().message}});
                end_file(0);
                continue;
            }
            PgnScanner scanner(**input);
            in_batches(
                [&] {
                    return goes_on(scanner.bytes_read()) ? next_batch(scanner)
                                                         : std::vector<ScannedGame>();
                },
                [&](const ScannedGame& scanned) { return read_scanned_game(scanned, path); },
                [this](IndexedGame indexed) { take(std::move(indexed)); });
            end_file(scanner.bytes_read());
        }
    }

    std::error_code finish() {
        return job_control_.stop.stop_requested()
                   ? std::make_error_code(std::errc::operation_canceled)
                   : writer_.finish();
    }

private:
    bool goes_on(std::uint64_t bytes_of_this_file) const {
        job_control_.on_progress(
            games_, static_cast<int>(100 * (done_bytes_ + bytes_of_this_file) / total_bytes_));
        return !job_control_.stop.stop_requested();
    }

    void take(IndexedGame indexed) {
        constexpr std::size_t most_complaints = 20;
        for (const std::string& complaint : indexed.complaints)
            if (complaints_.size() < most_complaints)
                complaints_.push_back(printable(complaint));
        if (indexed.entry)
            writer_.add(*std::move(indexed.entry));
        ++games_;
    }

    void end_file(std::uint64_t text_size) {
        done_bytes_ += files_[done_files_].size;
        writer_.end_file(files_[done_files_++], text_size, std::exchange(complaints_, {}));
    }

    VolumeWriter writer_;
    std::filesystem::path folder_;
    std::span<const platform::FileInfo> files_;
    const JobControl& job_control_;
    std::vector<std::string> complaints_;
    std::size_t done_files_ = 0;
    std::int64_t games_ = 0;
    std::uint64_t done_bytes_ = 0;
    std::uint64_t total_bytes_ = 1;
};

} // namespace

std::error_code write_volume(const platform::ByteSink& sink, GameFolder game_folder,
                             const std::filesystem::path& folder,
                             std::span<const platform::FileInfo> files, const IndexLimits& limits,
                             const JobControl& job_control) {
    VolumeIndexer indexer(sink, folder, files, limits, job_control);
    if (game_folder == GameFolder::played)
        indexer.read_played_games();
    else
        indexer.read_files_of_games();
    return indexer.finish();
}

} // namespace heatmate::library
