#include "library/query.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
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

/// "1997", or "1990-1997". A second period widens the first.
bool add_period(Query& query, const std::string& word) {
    const std::size_t dash = word.find('-');
    const bool has_two = dash != std::string::npos && date_in(word.substr(dash + 1));
    const auto first = date_in(has_two ? word.substr(0, dash) : word);
    if (!first)
        return false;
    query.since = std::min(query.since.value_or(*first), *first);
    query.until = std::max(query.until, has_two ? date_in(word.substr(dash + 1)) : first);
    return true;
}

bool is_date_word(std::string_view word) {
    return is_one_of(word, {"since", "from", "after", "until", "to", "before"});
}

/// "after 2021" begins with 2022, and "before 2021-03" ends with February.
void add_bound(Query& query, std::string_view word, Date date) {
    const int number = index_of(date);
    const int length = number % 10'000 == 0 ? 10'000 : number % 100 == 0 ? 100 : 1;
    if (is_one_of(word, {"since", "from", "after"}))
        query.since = static_cast<Date>(number + (word == "after" ? length : 0));
    else
        // No date has the day 99, so that one stands for the end of whatever came before.
        query.until =
            word != "before" ? date : static_cast<Date>(number - (number % 100 == 1 ? 2 : 1));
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

std::optional<Error> add_words(Query& query, std::string_view text, const Words& my_names) {
    if (std::ranges::count(text, '/') == board_size - 1 || parse_fen(text))
        return add_fen(query, text);
    if (looks_like_pgn(text))
        return add_first_moves(query, text);
    const Words typed = words_of_search(text);
    const bool was_mine = query.mine.has_value();
    int results = 0;
    for (auto word = typed.begin(); word != typed.end(); ++word) {
        const std::string next = word + 1 == typed.end() ? "" : word[1];
        if (is_date_word(*word) && parse_date(next))
            add_bound(query, *word++, *parse_date(next));
        else if (is_one_of(*word, {"since", "until"}))
            return Error{next.empty() ? in_quotes(*word) + " needs a date such as 2024"
                                      : in_quotes(next) +
                                            " is not a date such as 2024, 2024-03 or 2024-03-09"};
        else if (is_one_of(*word, {"my", "mine", "me", "i"}))
            mine_in(query, my_names);
        else if (add_result(query, *word, my_names))
            ++results;
        else if (!is_filler(*word) && !add_period(query, *word))
            query.words.push_back(*word);
    }
    if (results > 1 && has_any(typed, {"and", "or"}))
        return Error{"a search takes one result, such as wins, draws or losses"};
    take_side(query, typed, was_mine, my_names);
    return std::nullopt;
}

} // namespace heatmate::library
