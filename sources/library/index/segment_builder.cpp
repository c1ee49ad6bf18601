#include "library/index/segment_builder.hpp"

#include "storage/text_search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace heatmate::library {

namespace {

constexpr std::uint64_t detail_mask = (1 << Posting::detail_bits) - 1;

void write_tallies(std::span<const Posting> postings, std::span<const std::uint32_t> buckets,
                   std::size_t postings_worth_a_tally, ChecksummedWriter& writer,
                   SegmentHeader& head) {
    std::vector<std::uint32_t> tallied;
    std::vector<MoveStatistics> tallies;
    for (std::size_t bucket = 0; bucket + 1 < buckets.size(); ++bucket) {
        const std::uint32_t last = buckets[bucket + 1];
        for (std::uint32_t first = buckets[bucket], end = first;
             last - first >= postings_worth_a_tally; first = end) {
            while (end < last && postings[end].rest() == postings[first].rest())
                ++end;
            if (end - first >= postings_worth_a_tally)
                std::ranges::copy(tallies_of(postings.subspan(first, end - first)),
                                  std::back_inserter(tallies));
            tallied.resize(tallies.size(), first);
        }
    }
    head.tallied = writer.add<std::uint32_t>(tallied);
    head.tallies = writer.add<MoveStatistics>(tallies);
}

} // namespace

bool SegmentBuilder::is_full() const {
    constexpr std::size_t most_numbers = std::numeric_limits<GameNumber>::max();
    return games_.size() == std::min(most_numbers, limits_.games_in_a_segment) ||
           texts_.size() + field_count > most_numbers ||
           occurrences_ > limits_.postings_in_a_segment;
}

void SegmentBuilder::add(const IndexEntry& entry) {
    PendingGame game{entry.identity, entry.row, {}};
    const std::array terms{term_for(TermKind::result, to_string(entry.row.result)),
                           term_for(entry.identity.content_hash), term_for(entry.identity)};
    game.occurrences.reserve(entry.visits.size() + entry.keywords.size() + field_count +
                             terms.size());
    const auto add_occurrence = [&](IndexTerm term, int more) {
        game.occurrences.push_back(occurrence_of(term, Posting::detail_of(entry.row.result, more)));
    };
    const auto add_text_occurrence = [&](GameTextField field, Color side) {
        const TermKind term_kind = term_kind_of(field);
        game.row.texts[field] = number_of(entry.texts[field]);
        const std::string_view searched = searched_texts_[game.row.texts[field]];
        if (!entry.texts[field].empty())
            add_occurrence(term_kind == TermKind::person
                               ? term_for(term_kind)
                               : term_for(term_kind, searched.substr(0, searched.find('\n'))),
                           index_of(side));
    };
    for (const Color side : both_colors)
        add_text_occurrence(name_field(side), side);
    for (const GameTextField field :
         {GameTextField::opening, GameTextField::title, GameTextField::place})
        add_text_occurrence(field, {});
    for (const GameKeyword keyword : entry.keywords)
        add_occurrence(term_for(keyword), 0);
    add_text_occurrence(GameTextField::bot, entry.row.person);
    for (const IndexTerm term : terms)
        add_occurrence(term, 0);
    for (const auto& [position, next] : entry.visits)
        add_occurrence(term_for(position), index_of(next));
    occurrences_ += game.occurrences.size();
    games_.push_back(std::move(game));
}

SegmentHeader SegmentBuilder::write(ChecksummedWriter& writer) {
    // Among games with the same date and time, the one added last counts as the newest.
    std::ranges::reverse(games_);
    std::ranges::stable_sort(games_, std::greater(),
                             [](const PendingGame& game) { return game.row.start_time(); });
    std::vector<GameMetadata> rows(games_.size());
    std::vector<GameIdentity> identities(games_.size());
    std::ranges::transform(games_, rows.begin(), &PendingGame::row);
    std::ranges::transform(games_, identities.begin(), &PendingGame::identity);
    SegmentHeader head{writer.add<GameMetadata>(rows), writer.add<GameIdentity>(identities),
                       add_texts(writer, texts_), add_texts(writer, searched_texts_)};
    write_postings(writer, head);
    return head;
}

SegmentBuilder::TermOccurrence SegmentBuilder::occurrence_of(IndexTerm term, std::uint16_t detail) {
    return TermOccurrence{(static_cast<std::uint64_t>(term) & ~detail_mask) | detail};
}

GameNumber SegmentBuilder::number_of(const std::string& text) {
    const auto [known, is_new] = numbers_.try_emplace(text, static_cast<GameNumber>(texts_.size()));
    if (is_new) {
        texts_.push_back(text);
        occurrences_ += searched_texts_.emplace_back(searchable(text)).size();
    }
    return known->second;
}

void SegmentBuilder::for_each_occurrence(const auto& visit) const {
    for (std::size_t number = 0; number < games_.size(); ++number)
        for (const TermOccurrence occurrence : games_[number].occurrences)
            visit(static_cast<IndexTerm>(occurrence), number,
                  static_cast<std::uint64_t>(occurrence) & detail_mask);
    for (std::size_t number = 0; number < searched_texts_.size(); ++number) {
        const std::string_view text = searched_texts_[number];
        for (std::size_t start = 0; start + trigram_size <= text.size(); ++start)
            if (const std::string_view trigram = text.substr(start, trigram_size);
                text.find(trigram) == start)
                visit(term_for(TermKind::trigram, trigram), number, 0);
    }
}

/// A counting sort brings the postings into their buckets, and leaves little to sort in each.
void SegmentBuilder::write_postings(ChecksummedWriter& writer, SegmentHeader& head) const {
    const PostingBuckets bucketing = PostingBuckets::for_postings(occurrences_);
    std::vector<std::uint32_t> buckets(bucketing.count() + 1);
    for_each_occurrence([&](IndexTerm term, std::size_t, std::uint64_t) {
        ++buckets[bucketing.bucket_of(term) + 1];
    });
    std::partial_sum(buckets.begin(), buckets.end(), buckets.begin());
    std::vector<Posting> postings(buckets.back());
    std::vector<std::uint32_t> next = buckets;
    for_each_occurrence([&](IndexTerm term, std::size_t number, std::uint64_t detail) {
        postings[next[bucketing.bucket_of(term)]++] = {bucketing.rest_of(term),
                                                       static_cast<GameNumber>(number),
                                                       static_cast<std::uint16_t>(detail)};
    });
    for (std::size_t bucket = 0; bucket < bucketing.count(); ++bucket)
        std::ranges::sort(postings.begin() + buckets[bucket],
                          postings.begin() + buckets[bucket + 1], {},
                          [](const Posting& posting) { return posting.bits(); });
    head.buckets = writer.add<std::uint32_t>(buckets);
    head.postings = writer.add<Posting>(postings);
    write_tallies(postings, buckets, limits_.postings_worth_a_tally, writer, head);
}

} // namespace heatmate::library
