#include "library/query.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/fen_reader.hpp"
#include "notation/pgn/words.hpp"

#include <algorithm>

namespace heatmate::library {

namespace {

Mine& mine_in(Query& query, const std::vector<std::string>& my_names) {
    return query.mine ? *query.mine : query.mine.emplace(Mine{my_names});
}

/// A number is a year only if chess was recorded then; any other is a part of a name.
std::optional<Date> date_in(std::string_view word) {
    const auto date = parse_date(word);
    return date >= Date{1475'00'00} && date < Date{2100'00'00} ? date : std::nullopt;
}

/// "1997", or "1990-1997".
bool add_period(Query& query, const std::string& word) {
    const std::size_t dash = word.find('-');
    const bool has_two = dash != std::string::npos && date_in(word.substr(dash + 1));
    const auto first = date_in(has_two ? word.substr(0, dash) : word);
    if (first) {
        query.since = first;
        query.until = has_two ? date_in(word.substr(dash + 1)) : first;
    }
    return first.has_value();
}

bool is_filler(std::string_view word) {
    return is_one_of(word, {"since", "until", "as", "with", "in", "on", "by", "the", "all", "games",
                            "game", "vs", "vs.", "-", "against"});
}

/// "white wins" and "black lost" are about the colour. "as black", "my white games" and, if it is
/// known who I am, "black losses" are about me.
void add_side(Query& query, Color side, bool is_mine, const std::vector<std::string>& my_names) {
    if (is_mine)
        return void(mine_in(query, my_names).side = side);
    query.result = result_for(query.mine->fate == Fate::won ? side : opposite(side));
    query.mine.reset();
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

bool add_result(Query& query, std::string_view word, const std::vector<std::string>& my_names) {
    const std::string small = to_lower(with_plain_punctuation(word));
    if (is_one_of(small, {"won", "win", "wins"}))
        mine_in(query, my_names).fate = Fate::won;
    else if (is_one_of(small, {"lost", "loss", "losses"}))
        mine_in(query, my_names).fate = Fate::lost;
    else if (is_one_of(small, {"draw", "drawn", "draws"}))
        query.result = GameResult::drawn;
    else if (const auto result =
                 small == "unfinished" ? GameResult::unfinished : parse_result(small))
        query.result = result;
    else
        return false;
    return true;
}

std::optional<Error> add_words(Query& query, std::string_view text,
                               const std::vector<std::string>& my_names) {
    if (std::ranges::count(text, '/') == board_size - 1 || parse_fen(text))
        return add_fen(query, text);
    const std::vector<std::string> words = split_words(to_lower(replace_all(text, "\"", " ")));
    const auto has_any = [&words](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(words,
                                   [&](const auto& word) { return is_one_of(word, wanted); });
    };
    const bool names_me = query.mine || has_any({"my", "mine", "me", "i", "as", "with"});
    const bool names_fate = has_any({"won", "win", "wins", "lost", "loss", "losses"});
    std::optional<Color> side;
    std::string before;
    for (const std::string& word : words) {
        if (is_one_of(before, {"since", "until"})) {
            if (!((before == "since" ? query.since : query.until) = parse_date(word)))
                return Error{in_quotes(word) +
                             " is not a date such as 2024, 2024-03 or 2024-03-09"};
        } else if (is_one_of(word, {"my", "mine", "me", "i"})) {
            mine_in(query, my_names);
        } else if (side_named(word) && (names_me || names_fate || has_any({"draws", "games"}))) {
            side = side_named(word);
        } else if (!is_filler(word) && !add_result(query, word, my_names) &&
                   !add_period(query, word)) {
            query.words.push_back(word);
        }
        before = word;
    }
    if (is_one_of(before, {"since", "until"}))
        return Error{in_quotes(before) + " needs a date such as 2024"};
    if (side)
        add_side(query, *side,
                 names_me || !names_fate || (!my_names.empty() && has_any({"loss", "losses"})),
                 my_names);
    return std::nullopt;
}

} // namespace heatmate::library
