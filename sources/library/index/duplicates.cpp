#include "library/index/duplicates.hpp"

#include "platform/atomic_file.hpp"
#include "platform/mapped_file.hpp"

#include <algorithm>
#include <tuple>

namespace heatmate::library {
namespace {

/// A record, with what is known of its game from the copies that have joined it.
struct DuplicateCandidate {
    GameIdentity identity;
    LibraryGameId id;
    std::uint16_t plies = 0;
    GameResult result{};
    bool was_played_here = false;
    /// How many of its details, and of the tags that are searched, are known.
    std::uint8_t richness = 0;
    /// The index of the record that this one has been found to duplicate.
    std::optional<std::uint32_t> joined{};

    /// The highest-ranked copy becomes the original. Sorting by rank puts similar copies side by
    /// side.
    auto rank() const {
        return std::tuple(plies, result != GameResult::unfinished, was_played_here, richness,
                          identity.details, identity.site_id, identity.content_hash);
    }
};

DuplicateCandidate record_at(const LibrarySegment& part, LibraryGameId id) {
    const GameMetadata row = part.segment->row(id.number);
    DuplicateCandidate record{part.segment->identity(id.number), id, row.plies, row.result,
                              part.game_folder == GameFolder::played};
    record.richness = static_cast<std::uint8_t>(
        std::ranges::count_if(record.identity.details, [](auto detail) { return detail != 0; }) +
        (record.identity.site_id != 0 ? 1 : 0) + row.opening_tag_count);
    return record;
}

class DuplicateFinder {
public:
    explicit DuplicateFinder(std::span<const LibrarySegment> segments) : segments_(segments) {
        for (std::size_t place = 0; place < segments.size(); ++place) {
            const LibrarySegment& part = segments[place];
            for (GameNumber number = 0;
                 part.game_folder != GameFolder::studies && number < part.segment->size(); ++number)
                if (!part.hides(number))
                    records_.push_back(
                        record_at(part, {static_cast<std::uint16_t>(place), number}));
        }
    }

    std::vector<DuplicatePair> run() {
        join_where([](const GameIdentity& one) { return one.site_id; },
                   [this](const DuplicateCandidate& original, const DuplicateCandidate& copy) {
                       // Programs that number their games from 1 give many the same id.
                       return original.identity.players_and_date ==
                                  copy.identity.players_and_date ||
                              passes_through_end(original, copy);
                   });
        join_where([](const GameIdentity& one) { return one.players_date_and_moves(); },
                   are_compatible);
        join_where(
            [](const GameIdentity& one) {
                return one.pairing == GameIdentity::PairingTags::exact ? one.players_and_date : 0;
            },
            [this](const DuplicateCandidate& original, const DuplicateCandidate& copy) {
                return copy.result == GameResult::unfinished && copy.plies < original.plies &&
                       are_compatible(original, copy) && passes_through_end(original, copy);
            });
        std::vector<DuplicatePair> duplicates;
        for (const DuplicateCandidate& copy : records_) {
            const DuplicateCandidate* original = &copy;
            while (original->joined)
                original = &records_[*original->joined];
            if (original != &copy)
                duplicates.push_back({original->id, copy.id});
        }
        std::ranges::sort(duplicates);
        return duplicates;
    }

private:
    /// Whether nothing that both have tells them apart.
    static bool are_compatible(const DuplicateCandidate& original, const DuplicateCandidate& copy) {
        const auto agree = [](auto one, auto other) {
            return one == 0 || other == 0 || one == other;
        };
        GameIdentity shorter = copy.identity;
        if (copy.plies != original.plies)
            shorter.last_clock() = 0;
        return (copy.result == original.result || copy.result == GameResult::unfinished) &&
               agree(original.identity.site_id, shorter.site_id) &&
               std::ranges::equal(original.identity.details, shorter.details, agree);
    }

    bool passes_through_end(const DuplicateCandidate& original,
                            const DuplicateCandidate& copy) const {
        return segments_[original.id.segment].segment->has_term(
            original.id.number, term_for(copy.identity.last_position));
    }

    /// Among the records with the same key other than zero, each joins the first that is its game.
    void join_where(const auto& key_of, const auto& is_copy_of) {
        // Bounds the work for each record when thousands of games have the same players, date and
        // moves.
        constexpr std::size_t most_compared = 256;
        std::vector<std::pair<std::uint64_t, std::uint32_t>> keyed;
        for (std::uint32_t place = 0; place < records_.size(); ++place)
            if (const std::uint64_t key = key_of(records_[place].identity);
                key != 0 && !records_[place].joined)
                keyed.emplace_back(key, place);
        std::ranges::sort(keyed, [this](const auto& one, const auto& other) {
            return one.first != other.first
                       ? one.first < other.first
                       : records_[one.second].rank() > records_[other.second].rank();
        });
        std::vector<std::uint32_t> originals;
        for (std::uint64_t last_key = 0; const auto& [key, place] : keyed) {
            if (std::exchange(last_key, key) != key)
                originals.clear();
            DuplicateCandidate& copy = records_[place];
            const auto latest =
                std::span(originals).last(std::min(originals.size(), most_compared));
            const auto original = std::ranges::find_if(latest, [&](std::uint32_t other) {
                return !(records_[other].was_played_here && copy.was_played_here) &&
                       is_copy_of(records_[other], copy);
            });
            original == latest.end() ? originals.push_back(place) : join(copy, *original);
        }
    }

    void join(DuplicateCandidate& copy, std::uint32_t place) {
        DuplicateCandidate& original = records_[*(copy.joined = place)];
        if (copy.plies != original.plies)
            copy.identity.last_clock() = 0;
        const auto either = [](auto one, auto other) { return one != 0 ? one : other; };
        GameIdentity& known = original.identity;
        std::ranges::transform(known.details, copy.identity.details, known.details.begin(), either);
        known.site_id = either(known.site_id, copy.identity.site_id);
        original.was_played_here |= copy.was_played_here;
    }

    std::span<const LibrarySegment> segments_;
    std::vector<DuplicateCandidate> records_;
};

struct DuplicatesHeader {
    /// A hash of the segments and their order, which detects a stale cache.
    std::uint64_t key;
    ArrayInFile<DuplicatePair> duplicates;
};

std::optional<std::vector<DuplicatePair>> read_duplicates(const std::filesystem::path& cache,
                                                          std::uint64_t key) try {
    const ChecksummedReader reader(platform::map_file(cache));
    const auto head = reader.last<DuplicatesHeader>();
    reader.require(head.key == key);
    return reader.slice(head.duplicates, 0, head.duplicates.count);
} catch (const CorruptData&) {
    return std::nullopt;
}

} // namespace

std::vector<DuplicatePair> find_duplicates(std::span<const LibrarySegment> segments) {
    return DuplicateFinder(segments).run();
}

std::vector<DuplicatePair> cached_duplicates(std::span<const LibrarySegment> segments,
                                             const std::filesystem::path& cache) {
    std::uint64_t key = 0;
    for (const LibrarySegment& part : segments)
        if (part.game_folder != GameFolder::studies)
            key = mix_bits(key + part.volume->key()) + part.segment->size();
    if (auto known = read_duplicates(cache, key))
        return *std::move(known);
    std::vector<DuplicatePair> duplicates = find_duplicates(segments);
    if (!cache.empty())
        platform::AtomicFile(cache).replace([&](const platform::ByteSink& sink) {
            ChecksummedWriter writer(sink);
            const DuplicatesHeader head{key, writer.add<DuplicatePair>(duplicates)};
            writer.add<DuplicatesHeader>({&head, 1});
            return writer.finish();
        });
    return duplicates;
}

} // namespace heatmate::library
