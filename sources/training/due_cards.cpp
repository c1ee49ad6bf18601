#include "training/due_cards.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "library/index/volume.hpp"
#include "platform/atomic_file.hpp"
#include "platform/mapped_file.hpp"
#include "training/stock.hpp"

#include <algorithm>

namespace heatmate::training {
namespace {

/// For each kind, when its cards fall due, in seconds.
using DueTimes = EnumArray<Kind, std::vector<std::int64_t>, all_card_kinds.size()>;

struct DueTimesHead {
    /// Of all that the times depend on, with the log up to `log_size`.
    std::uint64_t key;
    std::uint64_t log_size;
    /// The time of the log's last line. A clock that is set before it changes the times.
    std::int64_t settled_at;
    library::TextSections repertoires;
    EnumArray<Kind, library::Section<std::int64_t>, all_card_kinds.size()> times;
};

std::uint64_t with_file(std::uint64_t key, const std::filesystem::path& file) {
    const auto facts = platform::facts_of(file);
    return scrambled(key + (facts ? static_cast<std::uint64_t>(library::stamp_of(*facts)) : 0));
}

std::uint64_t key_for(std::string_view log, const Premises& premises) {
    return hash_of(log, hash_of(HEATMATE_VERSION, index_of(premises.dialect.letters)));
}

/// Whether the lines that a log has gained leave its due times alone, as games and new cards do.
bool changes_no_times(std::string_view lines, Moment settled_at) {
    return std::ranges::all_of(split(lines, '\n'), [settled_at](const std::string& line) {
        const auto entry = parse_progress_line(line);
        return !entry ||
               (is_one_of(entry->kind, {"game", "card", "drill"}) && entry->time >= settled_at);
    });
}

std::optional<DueTimes> read_due_times(const std::filesystem::path& cache, std::string_view log,
                                       const Premises& premises) try {
    const library::CheckedReader reader(platform::map_file(cache));
    const auto head = reader.last<DueTimesHead>();
    const Moment settled_at{std::chrono::seconds{head.settled_at}};
    reader.require(head.log_size <= log.size() && settled_at <= premises.calendar() &&
                   changes_no_times(log.substr(head.log_size), settled_at));
    std::uint64_t key = key_for(log.substr(0, head.log_size), premises);
    for (std::size_t index = 0; index < head.repertoires.ends.count; ++index)
        key = with_file(key, text_in(reader, head.repertoires, index));
    reader.require(head.key == key);
    DueTimes times;
    for (const Kind kind : all_card_kinds)
        times[kind] = reader.slice(head.times[kind], 0, head.times[kind].count);
    return times;
} catch (const library::Damage&) {
    return std::nullopt;
}

DueTimes work_out_due_times(const std::filesystem::path& cache, std::string_view log,
                            const Premises& premises) {
    DueTimes times;
    // Should the log grow meanwhile, its new lines are looked at when the cache is read.
    log = log.substr(0, log.rfind('\n') + 1);
    std::uint64_t key = key_for(log, premises);
    auto journal = Journal::open(premises.folders.progress(), premises.calendar);
    if (!journal)
        return times;
    std::vector<std::string> repertoires;
    for (const KeptFile& file : journal->files())
        if (file.kind == Kind::opening)
            key = with_file(key, repertoires.emplace_back(file.path.string()));
    const std::optional<Moment> settled_at = journal->settled_at();
    const auto stock = Stock::open({}, premises, *std::move(journal));
    for (const Card& card : stock ? stock->due_at(Moment::max()) : std::vector<Card>())
        times[card.kind].push_back(
            stock->journal().histories().at(card).memory.due().time_since_epoch().count());
    if (settled_at && !cache.empty() && !platform::make_private_folder(cache.parent_path()))
        platform::AtomicFile(cache).replace([&](const platform::Sink& sink) {
            library::CheckedWriter writer(sink);
            DueTimesHead head{key, log.size(), settled_at->time_since_epoch().count(),
                              add_texts(writer, repertoires)};
            for (const Kind kind : all_card_kinds)
                head.times[kind] = writer.add<std::int64_t>(times[kind]);
            writer.add<DueTimesHead>({&head, 1});
            return writer.finish();
        });
    return times;
}

} // namespace

EnumArray<Kind, int, all_card_kinds.size()> count_due(const Premises& premises, Moment time) {
    EnumArray<Kind, int, all_card_kinds.size()> counts{};
    const Folders& folders = premises.folders;
    const auto log =
        platform::id_of_file(folders.progress()) ? platform::map_file(folders.progress()) : nullptr;
    if (!log)
        return counts;
    const std::filesystem::path cache = folders.cache.empty() ? "" : folders.cache / "due";
    auto times = read_due_times(cache, *log, premises);
    if (!times)
        times = work_out_due_times(cache, *log, premises);
    for (const Kind kind : all_card_kinds)
        counts[kind] = static_cast<int>(
            std::ranges::upper_bound((*times)[kind], time.time_since_epoch().count()) -
            (*times)[kind].begin());
    return counts;
}

} // namespace heatmate::training
