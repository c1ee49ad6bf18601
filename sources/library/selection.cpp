#include "library/selection.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace heatmate::library {

namespace {

/// One thing that is asked for. A game has it if it is in any of the ranges.
struct Criterion {
    std::vector<Segment::Range> ranges{};
    /// If it is about me, each posting must fit this too.
    const Mine* mine = nullptr;
    /// Games that have it too, and were found without the postings.
    std::vector<Number> scanned{};
};

void add_term(Criterion& criterion, const Segment& segment, Term term) {
    if (const Segment::Range range = segment.range_of(term); range.size() > 0)
        criterion.ranges.push_back(range);
}

/// Where very many texts fit, reading all rows is quicker than looking each text up.
void add_texts_with(Criterion& criterion, const Segment& segment, const std::string& part,
                    std::initializer_list<Field> fields) {
    constexpr std::size_t most_lookups = 1000;
    const std::vector<Number> texts = segment.texts_with(part);
    if (texts.size() <= most_lookups) {
        for (const Number text : texts)
            for (const Field field : fields)
                if (field != Field::black)
                    add_term(criterion, segment,
                             term_for(topic_of(field), folded(segment.text(text))));
        return;
    }
    std::vector<bool> is_wanted(std::size_t{std::numeric_limits<Number>::max()} + 1);
    for (const Number text : texts)
        is_wanted[text] = true;
    for (Number game = 0, games = static_cast<Number>(segment.size()); game < games; ++game)
        if (std::ranges::any_of(fields, [&, row = segment.row(game)](Field field) {
                return is_wanted[row.texts[field]];
            }))
            criterion.scanned.push_back(game);
}

std::vector<Criterion> criteria_of(const Query& query, const Segment& segment) {
    std::vector<Criterion> criteria;
    if (query.position)
        add_term(criteria.emplace_back(), segment, term_for(*query.position));
    if (query.result)
        add_term(criteria.emplace_back(), segment,
                 term_for(Topic::result, to_string(*query.result)));
    if (const std::string name = folded(query.player); !name.empty()) {
        add_texts_with(criteria.emplace_back(), segment, name, {Field::white, Field::black});
        // Files have "Kasparov, Garry" for Garry Kasparov.
        if (const std::size_t space = name.rfind(' '); space != std::string::npos)
            add_texts_with(criteria.back(), segment,
                           name.substr(space + 1) + " " + name.substr(0, space),
                           {Field::white, Field::black});
    }
    for (const std::string& word : query.opening)
        add_texts_with(criteria.emplace_back(), segment, folded(word), {Field::opening});
    for (const std::string& word : query.words)
        add_texts_with(criteria.emplace_back(), segment, folded(word),
                       {Field::white, Field::black, Field::opening, Field::event});
    if (query.mine) {
        add_term(criteria.emplace_back(Criterion{.mine = &*query.mine}), segment,
                 term_for(Topic::person));
        for (const std::string& name : query.mine->names)
            add_term(criteria.back(), segment, term_for(Topic::player, folded(name)));
    }
    return criteria;
}

bool fits(const Mine& mine, const Posting& posting) {
    const Color side = posting.side();
    return mine.side.value_or(side) == side &&
           (!mine.fate ||
            winner_of(posting.result()) == (mine.fate == Fate::won ? side : opposite(side)));
}

std::vector<Number> games_with(const Criterion& criterion, const Segment& segment) {
    std::vector<Number> games = criterion.scanned;
    for (const Segment::Range& range : criterion.ranges)
        for (const Posting& posting : segment.postings_in(range))
            if (criterion.mine == nullptr || fits(*criterion.mine, posting))
                games.push_back(posting.number());
    if (!std::ranges::is_sorted(games))
        std::ranges::sort(games);
    games.erase(std::unique(games.begin(), games.end()), games.end());
    return games;
}

/// The rows are in order of time, so a period is a range of them.
Segment::Range rows_in_period(const Query& query, const Segment& segment) {
    if (!query.since && !query.until)
        return {0, segment.size()};
    const auto first_before = [&](int date) {
        return first_where({0, segment.size()}, [&](std::size_t number) {
            return index_of(segment.row(static_cast<Number>(number)).date) < date;
        });
    };
    const int last = index_of(query.until.value_or(Date{9999'00'00}));
    const std::size_t first = first_before(last + (last % 10'000 == 0 ? 10'000
                                                   : last % 100 == 0  ? 100
                                                                      : 1));
    return {first, std::max(first, first_before(index_of(query.since.value_or(Date{1}))))};
}

/// Whether the postings of one position are the answer as they stand, however many they are.
bool asks_position_alone(const Query& query, const std::vector<Criterion>& criteria,
                         const Volume& volume) {
    return query.position && criteria.size() == 1 && !query.since && !query.until &&
           !volume.has_stale_files();
}

std::vector<Number> games_for(const Volume& volume, const Segment& segment, const Query& query,
                              const std::vector<Criterion>& criteria) {
    if (std::ranges::any_of(criteria, [](const Criterion& one) {
            return one.ranges.empty() && one.scanned.empty();
        }))
        return {};
    const Segment::Range period = rows_in_period(query, segment);
    std::vector<Number> games(criteria.empty() ? period.size() : 0);
    std::iota(games.begin(), games.end(), static_cast<Number>(period.first));
    for (const Criterion& criterion : criteria) {
        std::vector<Number> fitting = games_with(criterion, segment);
        if (&criterion != &criteria.front())
            std::erase_if(fitting,
                          [&](Number game) { return !std::ranges::binary_search(games, game); });
        games = std::move(fitting);
    }
    std::erase_if(games, [&](Number game) {
        return game < period.first || game >= period.end ||
               (volume.has_stale_files() && volume.is_stale(segment.row(game).file));
    });
    return games;
}

} // namespace

Selection select(const Volume& volume, const Segment& segment, const Query& query,
                 std::size_t wanted) {
    const std::vector<Criterion> criteria = criteria_of(query, segment);
    if (asks_position_alone(query, criteria, volume) && !criteria.front().ranges.empty()) {
        const Segment::Range all = criteria.front().ranges.front();
        return {all.size(),
                games_with({{{all.first, all.first + std::min(wanted, all.size())}}}, segment)};
    }
    std::vector<Number> games = games_for(volume, segment, query, criteria);
    const std::size_t count = games.size();
    games.resize(std::min(wanted, count));
    return {count, std::move(games)};
}

std::vector<MoveTally> tallies_for(const Volume& volume, const Segment& segment,
                                   const Query& query) {
    const std::vector<Criterion> criteria = criteria_of(query, segment);
    const Segment::Range all = segment.range_of(term_for(*query.position));
    if (asks_position_alone(query, criteria, volume))
        return segment.tallies_in(all);
    const std::vector<Number> games = games_for(volume, segment, query, criteria);
    std::vector<Posting> postings = segment.postings_in(games.empty() ? Segment::Range() : all);
    std::erase_if(postings, [&](const Posting& posting) {
        return !std::ranges::binary_search(games, posting.number());
    });
    return tallies_of(postings);
}

} // namespace heatmate::library
