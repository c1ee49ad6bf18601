#include "training/due_cards.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "library/index/volume.hpp"
#include "platform/atomic_file.hpp"
#include "platform/mapped_file.hpp"
#include "training/deck.hpp"

#include <algorithm>

namespace heatmate::training {
namespace {

/// For each kind, when its cards fall due, in seconds.
using DueTimes = EnumArray<CardKind, std::vector<std::int64_t>, all_card_kinds.size()>;

struct DueTimesHeader {
    /// A hash of everything that the due times depend on, including the log up to `log_size`.
    std::uint64_t key;
    std::uint64_t log_size;
    /// The time of the log's last line. A clock that is set before it changes the times.
    std::int64_t settled_at;
    library::StringTable repertoires;
    EnumArray<CardKind, library::ArrayInFile<std::int64_t>, all_card_kinds.size()> times;
};

std::uint64_t with_file(std::uint64_t key, const std::filesystem::path& file) {
    const auto facts = platform::file_info_of(file);
    return mix_bits(key + (facts ? static_cast<std::uint64_t>(library::stamp_of(*facts)) : 0));
}

std::uint64_t key_for(std::string_view log, const TrainingConfig& config) {
    return hash_of(log, hash_of(HEATMATE_VERSION, index_of(config.pgn_options.letters)));
}

/// Whether the lines that a log has gained leave its due times alone, as games and new cards do.
bool changes_no_times(std::string_view lines, Timestamp settled_at) {
    return std::ranges::all_of(split(lines, '\n'), [settled_at](const std::string& line) {
        const auto entry = parse_progress_line(line);
        return !entry ||
               (is_one_of(entry->kind, {"game", "card", "drill", "habit", "start", "streak"}) &&
                entry->time >= settled_at);
    });
}

std::optional<DueTimes> read_due_times(const std::filesystem::path& cache, std::string_view log,
                                       const TrainingConfig& config) try {
    const library::ChecksummedReader reader(platform::map_file(cache));
    const auto head = reader.last<DueTimesHeader>();
    const Timestamp settled_at{std::chrono::seconds{head.settled_at}};
    reader.require(head.log_size <= log.size() && settled_at <= config.wall_clock() &&
                   changes_no_times(log.substr(head.log_size), settled_at));
    std::uint64_t key = key_for(log.substr(0, head.log_size), config);
    for (std::size_t index = 0; index < head.repertoires.ends.count; ++index)
        key = with_file(key, text_in(reader, head.repertoires, index));
    reader.require(head.key == key);
    DueTimes times;
    for (const CardKind kind : all_card_kinds)
        times[kind] = reader.slice(head.times[kind], 0, head.times[kind].count);
    return times;
} catch (const library::CorruptData&) {
    return std::nullopt;
}

DueTimes work_out_due_times(const std::filesystem::path& cache, std::string_view log,
                            const TrainingConfig& config) {
    DueTimes times;
    // Should the log grow meanwhile, its new lines are looked at when the cache is read.
    log = log.substr(0, log.rfind('\n') + 1);
    std::uint64_t key = key_for(log, config);
    auto training_log = TrainingLog::open(config.folders.progress(), config.wall_clock);
    if (!training_log)
        return times;
    std::vector<std::string> repertoires;
    for (const TrainingSourceFile& file : training_log->files())
        if (file.kind == CardKind::opening)
            key = with_file(key, repertoires.emplace_back(file.path.string()));
    const std::optional<Timestamp> settled_at = training_log->settled_at();
    const auto deck = Deck::open({}, config, *std::move(training_log));
    for (const Card& card : deck ? deck->due_at(Timestamp::max()) : std::vector<Card>())
        times[card.kind].push_back(
            deck->training_log().histories().at(card).memory.due().time_since_epoch().count());
    if (settled_at && !cache.empty() && !platform::make_private_folder(cache.parent_path()))
        platform::AtomicFile(cache).replace([&](const platform::ByteSink& sink) {
            library::ChecksummedWriter writer(sink);
            DueTimesHeader head{key, log.size(), settled_at->time_since_epoch().count(),
                                add_texts(writer, repertoires)};
            for (const CardKind kind : all_card_kinds)
                head.times[kind] = writer.add<std::int64_t>(times[kind]);
            writer.add<DueTimesHeader>({&head, 1});
            return writer.finish();
        });
    return times;
}

} // namespace

EnumArray<CardKind, int, all_card_kinds.size()> count_due(const TrainingConfig& config,
                                                          Timestamp time) {
    EnumArray<CardKind, int, all_card_kinds.size()> counts{};
    const DataPaths& folders = config.folders;
    const auto log =
        platform::id_of_file(folders.progress()) ? platform::map_file(folders.progress()) : nullptr;
    if (!log)
        return counts;
    const std::filesystem::path cache = folders.cache.empty() ? "" : folders.cache / "due";
    auto times = read_due_times(cache, *log, config);
    if (!times)
        times = work_out_due_times(cache, *log, config);
    for (const CardKind kind : all_card_kinds)
        counts[kind] = static_cast<int>(
            std::ranges::upper_bound((*times)[kind], time.time_since_epoch().count()) -
            (*times)[kind].begin());
    return counts;
}

} // namespace heatmate::training
