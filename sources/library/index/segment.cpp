#include "library/index/segment.hpp"

#include "notation/pgn/scanner.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace heatmate::library {

std::vector<MoveStatistics> tallies_of(std::span<const Posting> postings) {
    std::vector<MoveStatistics> tallies;
    for (const Posting& posting : postings) {
        auto tally = std::ranges::find(tallies, posting.next_move(), &MoveStatistics::move);
        if (tally == tallies.end())
            tally = tallies.insert(tally, {posting.next_move()});
        ++tally->games[posting.result()];
    }
    return tallies;
}

GameMetadata IndexSegment::row(GameNumber number) const {
    const GameMetadata row = reader_->at(head_.rows, number);
    reader_->require(row.result <= GameResult::unfinished && row.person <= Color::black &&
                     row.length <= 2 * longest_game_text);
    return row;
}

std::string_view IndexSegment::folded_text(GameNumber number) const {
    const std::string_view spellings = text_in(*reader_, head_.searched_texts, number);
    return spellings.substr(0, spellings.find('\n'));
}

IndexSegment::PostingRange IndexSegment::range_of(IndexTerm term) const {
    reader_->require(head_.buckets.count > 2 && head_.buckets.count < std::uint64_t{1} << 32);
    const PostingBuckets bucketing{static_cast<int>(std::bit_width(head_.buckets.count)) - 1};
    const PostingRange bucket{reader_->at(head_.buckets, bucketing.bucket_of(term)),
                              reader_->at(head_.buckets, bucketing.bucket_of(term) + 1)};
    const auto first_from = [&](std::uint64_t rest) {
        return first_where(bucket, [&](std::size_t index) {
            return reader_->at(head_.postings, index).rest() >= rest;
        });
    };
    return {first_from(bucketing.rest_of(term)), first_from(bucketing.rest_of(term) + 1)};
}

bool IndexSegment::has_term(GameNumber game, IndexTerm term) const {
    const PostingRange range = range_of(term);
    const auto number_at = [this](std::size_t index) {
        return reader_->at(head_.postings, index).number();
    };
    const std::size_t first =
        first_where(range, [&](std::size_t index) { return number_at(index) >= game; });
    return first < range.end && number_at(first) == game;
}

std::vector<MoveStatistics> IndexSegment::tallies_in(PostingRange range) const {
    const auto first_from = [&](std::size_t posting) {
        return first_where({0, head_.tallied.count}, [&](std::size_t index) {
            return reader_->at(head_.tallied, index) >= posting;
        });
    };
    std::vector<MoveStatistics> stored =
        reader_->slice(head_.tallies, first_from(range.first), first_from(range.first + 1));
    return stored.empty() || range.size() == 0 ? tallies_of(postings_in(range)) : stored;
}

std::vector<GameNumber> IndexSegment::texts_with(const std::string& part) const {
    // Only the texts with the part's rarest trigram need be read.
    std::optional<PostingRange> rarest;
    for (std::size_t start = 0; start + trigram_size <= part.size(); ++start) {
        const PostingRange range =
            range_of(term_for(TermKind::trigram, part.substr(start, trigram_size)));
        if (!rarest || range.size() < rarest->size())
            rarest = range;
        if (rarest->size() <= 1)
            break;
    }
    std::vector<GameNumber> texts;
    const auto try_text = [&](std::size_t number) {
        if (text_in(*reader_, head_.searched_texts, number).find(part) != std::string::npos)
            texts.push_back(static_cast<GameNumber>(number));
    };
    for (const Posting& posting : postings_in(rarest.value_or(PostingRange())))
        try_text(posting.number());
    for (std::size_t number = 0; !rarest && number < head_.texts.ends.count; ++number)
        try_text(number);
    return texts;
}

} // namespace heatmate::library
