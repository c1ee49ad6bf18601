#include "library/query_runner.hpp"

#include "core/text.hpp"
#include "library/index/opening_names.hpp"
#include "storage/text_search.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace heatmate::library {

namespace {

using SearchCriterion = QueryRunner::SearchCriterion;

void add_term(SearchCriterion& criterion, const IndexSegment& segment, IndexTerm term) {
    if (const IndexSegment::PostingRange range = segment.range_of(term); range.size() > 0)
        criterion.ranges.push_back(range);
}

void add_texts_with(SearchCriterion& criterion, const IndexSegment& segment,
                    const std::string& part, std::initializer_list<GameTextField> fields,
                    std::size_t most_lookups) {
    const std::vector<GameNumber> texts = segment.texts_with(part);
    if (texts.size() <= most_lookups) {
        for (const GameNumber text : texts)
            for (const GameTextField field : fields)
                if (field != GameTextField::black && field != GameTextField::place)
                    add_term(criterion, segment,
                             term_for(term_kind_of(field), segment.folded_text(text)));
        return;
    }
    std::vector<bool> is_wanted(std::size_t{std::numeric_limits<GameNumber>::max()} + 1);
    for (const GameNumber text : texts)
        is_wanted[text] = true;
    for (GameNumber game = 0, games = static_cast<GameNumber>(segment.size()); game < games; ++game)
        if (std::ranges::any_of(fields, [&, row = segment.row(game)](GameTextField field) {
                return is_wanted[row.texts[field]];
            }))
            criterion.scanned.push_back(game);
}

/// The text criteria, which a game meets if any of its copies does.
std::vector<SearchCriterion> text_criteria_of(const Query& query, const IndexSegment& segment,
                                              std::size_t most_lookups) {
    std::vector<SearchCriterion> criteria;
    const auto add = [&](const std::string& key, std::initializer_list<GameTextField> fields) {
        add_texts_with(criteria.back(), segment, key, fields, most_lookups);
    };
    const auto add_opening = [&](const std::string& word) {
        for (const std::string& key : opening_keys_for(word))
            add(key, {GameTextField::opening});
    };
    if (const std::string name = search_key(query.player); !name.empty()) {
        criteria.emplace_back();
        add(name, {GameTextField::white, GameTextField::black});
        // Files have "Kasparov, Garry" for Garry Kasparov, and the other way round.
        for (const std::size_t space : {name.find(' '), name.rfind(' ')})
            if (space != std::string::npos)
                add(name.substr(space + 1) + " " + name.substr(0, space),
                    {GameTextField::white, GameTextField::black});
    }
    const auto needed = [](std::vector<std::string> words) {
        if (!std::ranges::all_of(words, is_optional_in_names))
            std::erase_if(words, is_optional_in_names);
        return words;
    };
    for (const std::string& word : needed(query.opening)) {
        criteria.emplace_back();
        add_opening(word);
    }
    for (const std::string& word : needed(query.words)) {
        criteria.emplace_back();
        add(search_key(word), {GameTextField::white, GameTextField::black, GameTextField::title,
                               GameTextField::place});
        add_opening(word);
        if (const auto keyword = keyword_named(search_key(word)))
            add_term(criteria.back(), segment, term_for(*keyword));
    }
    return criteria;
}

/// The criterion that all games of a segment meet if it is in one of the folders, and else none.
SearchCriterion folder_criterion_of(const std::vector<GameFolder>& folders,
                                    const LibrarySegment& part) {
    const bool is_wanted = std::ranges::count(folders, part.game_folder) > 0;
    std::vector<GameNumber> games(is_wanted ? part.segment->size() : 0);
    std::iota(games.begin(), games.end(), GameNumber{0});
    return {.scanned = std::move(games)};
}

SearchCriterion player_criterion_of(const MyGamesFilter& filter, const IndexSegment& segment) {
    SearchCriterion criterion{.mine = &filter};
    if (filter.player == MyGamesFilter::Player::user)
        add_term(criterion, segment, term_for(TermKind::person));
    for (const std::string& name : filter.names)
        add_term(criterion, segment, term_for(TermKind::player, folded(name)));
    return criterion;
}

/// Adds the criteria that a game's original must meet.
void add_fact_criteria(std::vector<SearchCriterion>& criteria, const Query& query,
                       const IndexSegment& segment) {
    if (!query.positions.empty())
        criteria.push_back({.next_move = query.next_move});
    for (const PositionKey position : query.positions)
        add_term(criteria.back(), segment, term_for(position));
    if (query.result)
        add_term(criteria.emplace_back(), segment,
                 term_for(TermKind::result, to_string(*query.result)));
    if (query.mine)
        criteria.push_back(player_criterion_of(*query.mine, segment));
}

bool fits(const MyGamesFilter& mine, const Posting& posting) {
    const Color side = posting.side();
    return mine.side.value_or(side) == side &&
           (!mine.outcome ||
            winner_of(posting.result()) == (mine.outcome == MyResult::won ? side : opposite(side)));
}

bool fits(const RatingFilter& filter, const GameMetadata& game) {
    return std::abs(points_of(game.rating(filter.side).value_or(filter.rating)) -
                    points_of(filter.rating)) <= RatingFilter::tolerance;
}

std::vector<GameNumber> games_with(const SearchCriterion& criterion, const IndexSegment& segment) {
    std::vector<GameNumber> games = criterion.scanned;
    for (const IndexSegment::PostingRange& range : criterion.ranges)
        for (const Posting& posting : segment.postings_in(range))
            if ((criterion.mine == nullptr || fits(*criterion.mine, posting)) &&
                (!criterion.next_move || criterion.next_move == posting.next_move()))
                games.push_back(posting.number());
    if (std::ranges::adjacent_find(games, std::greater_equal()) == games.end())
        return games;
    // A short word has thousands of posting lists, and marking their games is faster than a sort.
    std::vector<bool> is_found(std::size_t{std::ranges::max(games)} + 1);
    for (const GameNumber game : std::exchange(games, {}))
        is_found[game] = true;
    for (std::size_t game = 0; game < is_found.size(); ++game)
        if (is_found[game])
            games.push_back(static_cast<GameNumber>(game));
    return games;
}

/// The rows are in order of time, so a period is a range of them.
IndexSegment::PostingRange rows_in_period(const Query& query, const IndexSegment& segment) {
    if (!query.since && !query.until)
        return {0, segment.size()};
    const auto first_before = [&](int date) {
        return first_where({0, segment.size()}, [&](std::size_t number) {
            return index_of(segment.row(static_cast<GameNumber>(number)).date) < date;
        });
    };
    const Date too_late = date_after(query.until.value_or(Date{9999'00'00}));
    const std::size_t first = first_before(index_of(too_late));
    return {first, std::max(first, first_before(index_of(query.since.value_or(Date{1}))))};
}

} // namespace

QueryRunner::QueryRunner(std::span<const LibrarySegment> segments, const Query& query,
                         const IndexLimits& limits, const std::stop_token& stop)
    : segments_(segments), query_(query) {
    for (const LibrarySegment& part : segments) {
        if (stop.stop_requested())
            return;
        criteria_.push_back(text_criteria_of(query, *part.segment, limits.most_lookups));
        if (!query.folders.empty())
            criteria_.back().push_back(folder_criterion_of(query.folders, part));
    }
    for (std::size_t place = 0; place < segments.size(); ++place) {
        const LibrarySegment& part = segments[place];
        for (std::size_t index = 0; !part.originals.empty() && index < criteria_[place].size();
             ++index)
            for (const GameNumber game : games_with(criteria_[place][index], *part.segment))
                if (const auto original = part.originals[game])
                    criteria_[original->segment][index].scanned.push_back(original->number);
    }
    for (std::size_t place = 0; place < segments.size(); ++place)
        add_fact_criteria(criteria_[place], query, *segments[place].segment);
}

/// Whether the query is answered by one position's postings alone, apart from hidden records.
bool QueryRunner::asks_position_alone(std::size_t segment) const {
    return query_.positions.size() == 1 && criteria_[segment].size() == 1 && !query_.since &&
           !query_.until && !query_.next_move && !query_.rated && !query_.except;
}

std::vector<GameNumber> QueryRunner::games_in(std::size_t place) const {
    const std::vector<SearchCriterion>& criteria = criteria_[place];
    const IndexSegment& segment = *segments_[place].segment;
    if (std::ranges::any_of(criteria, [](const SearchCriterion& one) {
            return one.ranges.empty() && one.scanned.empty();
        }))
        return {};
    const IndexSegment::PostingRange period = rows_in_period(query_, segment);
    std::vector<GameNumber> games(criteria.empty() ? period.size() : 0);
    std::iota(games.begin(), games.end(), static_cast<GameNumber>(period.first));
    for (const SearchCriterion& criterion : criteria) {
        std::vector<GameNumber> fitting = games_with(criterion, segment);
        if (&criterion != &criteria.front())
            std::erase_if(
                fitting, [&](GameNumber game) { return !std::ranges::binary_search(games, game); });
        games = std::move(fitting);
    }
    const std::vector<GameNumber> left_out =
        query_.except ? games_with(player_criterion_of(*query_.except, segment), segment)
                      : std::vector<GameNumber>();
    std::erase_if(games, [&](GameNumber game) {
        return game < period.first || game >= period.end ||
               std::ranges::binary_search(left_out, game) || segments_[place].hides(game) ||
               (query_.rated && !fits(*query_.rated, segment.row(game)));
    });
    return games;
}

GamesMatchedInSegment QueryRunner::select(std::size_t segment, std::size_t wanted) const {
    const LibrarySegment& part = segments_[segment];
    if (asks_position_alone(segment) && !part.hides_any()) {
        const IndexSegment::PostingRange all =
            part.segment->range_of(term_for(query_.positions.front()));
        return {all.size(), games_with({{{all.first, all.first + std::min(wanted, all.size())}}},
                                       *part.segment)};
    }
    std::vector<GameNumber> games = games_in(segment);
    const std::size_t count = games.size();
    games.resize(std::min(wanted, count));
    return {count, std::move(games)};
}

std::vector<MoveStatistics> QueryRunner::tallies(std::size_t segment) const {
    const LibrarySegment& part = segments_[segment];
    const IndexSegment::PostingRange all =
        part.segment->range_of(term_for(query_.positions.front()));
    const bool is_alone = asks_position_alone(segment);
    if (is_alone && !part.hides_any())
        return part.segment->tallies_in(all);
    const std::vector<GameNumber> games = is_alone ? std::vector<GameNumber>() : games_in(segment);
    std::vector<Posting> postings =
        part.segment->postings_in(is_alone || !games.empty() ? all : IndexSegment::PostingRange());
    std::erase_if(postings, [&](const Posting& posting) {
        return is_alone ? part.hides(posting.number())
                        : !std::ranges::binary_search(games, posting.number());
    });
    return tallies_of(postings);
}

} // namespace heatmate::library
