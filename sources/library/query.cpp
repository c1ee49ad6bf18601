#include "library/query.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "library/relative_dates.hpp"
#include "library/search_completion.hpp"
#include "notation/fen_reader.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/tokens.hpp"
#include "rules/game.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace heatmate::library {
namespace {

using Words = std::vector<std::string>;

MyGamesFilter& mine_in(Query& query, const Words& my_names) {
    return query.mine ? *query.mine : query.mine.emplace(MyGamesFilter{my_names});
}

/// A number is a year only if chess was recorded then; any other is a part of a name.
std::optional<Date> date_in(std::string_view word) {
    const auto date = parse_date(word);
    return date >= Date{1475'00'00} && date < Date{2100'00'00} ? date : std::nullopt;
}

/// Splits a query into lower-case words, with "march 2022" as the one word "2022-3".
Words words_of_search(std::string_view text) {
    constexpr std::array months{"january",   "february", "march",    "april",
                                "may",       "june",     "july",     "august",
                                "september", "october",  "november", "december"};
    Words words;
    for (std::string& word : split_words(to_lower(replace_all(text, "\"", " ")))) {
        const auto* const month = std::ranges::find_if(months, [&](std::string_view name) {
            return !words.empty() && (words.back() == name || words.back() == name.substr(0, 3));
        });
        if (month != months.end() && word.size() == 4 && date_in(word))
            words.back() = word + "-" + std::to_string(month - months.begin() + 1);
        else
            words.push_back(std::move(word));
    }
    return words;
}

/// Limits a query to a period. A second period widens the first.
void widen_period(Query& query, Date first, Date last) {
    query.since = std::min(query.since.value_or(first), first);
    query.until = std::max(query.until.value_or(last), last);
}

/// Adds a period that is written as "1997" or "1990-1997".
bool add_period(Query& query, const std::string& word) {
    const std::size_t dash = word.find('-');
    const bool has_two = dash != std::string::npos && date_in(word.substr(dash + 1));
    const auto first = date_in(has_two ? word.substr(0, dash) : word);
    if (first)
        widen_period(query, *first, has_two ? *date_in(word.substr(dash + 1)) : *first);
    return first.has_value();
}

bool is_date_word(std::string_view word) {
    return is_one_of(word, {"since", "from", "after", "until", "to", "before"});
}

/// "after 2021" begins with 2022, and "before 2021-03" ends with February.
void add_bound(Query& query, std::string_view word, Date date) {
    const int number = index_of(date);
    if (is_one_of(word, {"since", "from", "after"}))
        query.since = word == "after" ? date_after(date) : date;
    else
        // No date has the day 99, so that one stands for the end of whatever came before.
        query.until =
            word != "before" ? date : static_cast<Date>(number - (number % 100 == 1 ? 2 : 1));
}

/// Adds the date with which some words begin: "2024", "since 2024-03", "before last week". Returns
/// the number of words that it took.
std::size_t add_date(Query& query, std::span<const std::string> words, Date today) {
    const std::string& word = words.front();
    if (const auto period = relative_period_at(words, today)) {
        widen_period(query, period->first, period->last);
        return period->words;
    }
    if (!is_date_word(word) || words.size() == 1)
        return add_period(query, word) ? 1 : 0;
    if (const auto period = relative_period_at(words.subspan(1), today)) {
        if (word == "from" && words.size() == 1 + period->words)
            widen_period(query, period->first, period->last);
        else
            add_bound(query, word,
                      is_one_of(word, {"since", "from", "before"}) ? period->first : period->last);
        return 1 + period->words;
    }
    const auto date = parse_date(words[1]);
    if (date)
        add_bound(query, word, *date);
    return date ? 2 : 0;
}

std::optional<GameFolder> folder_named(std::string_view word) {
    if (is_one_of(word, {"study", "studies", "studied"}))
        return GameFolder::studies;
    if (is_one_of(word, {"imported", "imports"}))
        return GameFolder::imported;
    return word == "played" ? std::optional(GameFolder::played) : std::nullopt;
}

bool is_filler(std::string_view word) {
    return is_one_of(word, {"as", "with", "in", "on", "by", "of", "out", "and", "the", "all",
                            "games", "game", "rule", "vs", "vs.", "-", "against"});
}

bool has_any(const Words& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(words, [&](const auto& word) { return is_one_of(word, wanted); });
}

/// Removes a colour from the words, if it is meant as one. "white wins" and "black lost" are about
/// that side. "as black", "my white games" and, if the user's name is known, "black losses" are
/// about the user.
void take_side(Query& query, const Words& typed, bool was_mine, const Words& my_names) {
    Words& words = query.words;
    const auto word =
        std::ranges::find_if(words, [](const auto& each) { return side_named(each).has_value(); });
    const bool names_me =
        was_mine || has_any(typed, {"my", "mine", "me", "i", "as", "with", "games"});
    const bool has_outcome = query.mine && query.mine->outcome;
    if (word == words.end() || !(names_me || query.mine || query.result))
        return;
    const Color side = *side_named(*word);
    words.erase(word);
    if (names_me || !has_outcome || (!my_names.empty() && has_any(typed, {"loss", "losses"}))) {
        mine_in(query, my_names).side = side;
    } else {
        query.result = result_for(query.mine->outcome == MyResult::won ? side : opposite(side));
        query.mine.reset();
    }
}

std::optional<Error> add_first_moves(Query& query, std::string_view text) {
    std::istringstream input{std::string(text)};
    const auto game = parse_game(PgnScanner(input).next_game().value_or(ScannedGame()));
    if (!game)
        return Error{game.error().move + ": " + game.error().cause};
    query.positions.push_back(key_of(board_at_end({game->start, game->moves()})));
    return std::nullopt;
}

std::optional<Error> add_whole_words(Query& query, std::string_view text, const Words& my_names,
                                     Date today) {
    const Words typed = words_of_search(text);
    const bool was_mine = query.mine.has_value();
    int results = 0;
    for (auto word = typed.begin(); word != typed.end(); ++word) {
        if (const std::size_t taken = add_date(query, {word, typed.end()}, today))
            word += static_cast<std::ptrdiff_t>(taken) - 1;
        else if (is_one_of(*word, {"since", "until"}))
            return Error{word + 1 == typed.end()
                             ? in_quotes(*word) + " needs a date such as 2024"
                             : in_quotes(word[1]) +
                                   " is not a date such as 2024, 2024-03 or 2024-03-09"};
        else if (is_one_of(*word, {"my", "mine", "me", "i"}))
            mine_in(query, my_names);
        else if (add_result(query, *word, my_names))
            ++results;
        else if (const auto folder = folder_named(*word))
            query.folders.push_back(*folder);
        else if (!is_filler(*word))
            query.words.push_back(*word);
    }
    if (results > 1 && has_any(typed, {"and", "or"}))
        return Error{"a search takes one result, such as wins, draws or losses"};
    take_side(query, typed, was_mine, my_names);
    // Most studies have no result, but none is a game that was left unfinished.
    if (has_any(typed, {"unfinished"}) && query.folders.empty())
        query.folders = {GameFolder::played, GameFolder::imported};
    return std::nullopt;
}

} // namespace

std::optional<Error> add_fen(Query& query, std::string_view fen) {
    const auto boards = possible_boards_of(fen);
    if (!boards)
        return boards.error();
    for (const Board& board : *boards)
        query.positions.push_back(key_of(board));
    return std::nullopt;
}

bool add_result(Query& query, std::string_view word, const Words& my_names) {
    const std::string small = to_lower(with_plain_punctuation(word));
    if (is_one_of(small, {"won", "win", "wins"}))
        mine_in(query, my_names).outcome = MyResult::won;
    else if (is_one_of(small, {"lost", "loss", "losses"}))
        mine_in(query, my_names).outcome = MyResult::lost;
    else if (is_one_of(small, {"draw", "drawn", "draws"}))
        query.result = GameResult::drawn;
    else if (const auto result =
                 small == "unfinished" ? GameResult::unfinished : parse_result(small))
        query.result = result;
    else
        return false;
    return true;
}

std::optional<Error> add_words(Query& query, std::string_view text, const Words& my_names,
                               Date today) {
    if (std::ranges::count(text, '/') == board_size - 1 || parse_fen(text))
        return add_fen(query, text);
    if (looks_like_pgn(text))
        return add_first_moves(query, text);
    if (today == Date{})
        today = date_of(std::chrono::system_clock::now());
    query.completions.clear();
    std::vector<Query> completions;
    for (const std::string& whole : completions_of_search(text))
        if (Query completion = query; !add_whole_words(completion, whole, my_names, today))
            completions.push_back(std::move(completion));
    query.completions = std::move(completions);
    return add_whole_words(query, text, my_names, today);
}

} // namespace heatmate::library
