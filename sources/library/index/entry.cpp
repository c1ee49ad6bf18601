#include "library/index/entry.hpp"

#include "bots/book/opening_book.hpp"
#include "core/fen.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/letter_case.hpp"

#include <algorithm>

namespace heatmate::library {

namespace {

bool says_nothing(std::string_view value) {
    return value.find_first_not_of("?. ") == std::string_view::npos;
}

/// The value of the first of these tags that says something.
std::string first_known(const std::vector<Tag>& tags,
                        std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (std::string value = tag_value(tags, name); !says_nothing(value))
            return value;
    return "";
}

std::uint32_t second_of_day_in(const std::vector<Tag>& tags) {
    std::vector<std::string> parts =
        split(first_known(tags, {"UTCTime", "StartTime", "Time", "EndTime"}), ':');
    parts.resize(3);
    std::uint32_t seconds = 0;
    for (const std::string& part : parts)
        seconds = 60 * seconds + parse_in_range(part.substr(0, 2), 0, 59).value_or(0);
    return seconds;
}

/// Fills in the visits, and returns the last opening that they pass through, or null.
const Opening* walk(const PgnGame& game, std::vector<Entry::Visit>& visits) {
    const std::vector<PgnMove>& moves = game.main_line.moves;
    KeyedBoard keyed(*Board::from_setup(game.start));
    const Opening* opening = nullptr;
    // No position comes again once a pawn has moved.
    std::ptrdiff_t first_repeatable = 0;
    visits.reserve(moves.size() + 1);
    for (std::size_t ply = 0; ply <= moves.size(); ++ply) {
        if (ply <= OpeningBook::latest_named_ply)
            if (const Opening* named = OpeningBook::shared()->opening_at(keyed.key()))
                opening = named;
        const bool is_last = ply == moves.size();
        if (std::ranges::count(visits.begin() + first_repeatable, visits.end(), keyed.key(),
                               &Entry::Visit::position) == 0)
            visits.push_back(
                {keyed.key(), is_last ? MoveCode{} : code_of(keyed.board(), *moves[ply].move)});
        if (is_last)
            break;
        if (keyed.board().at(moves[ply].move->from)->kind() == PieceKind::pawn)
            first_repeatable = std::ssize(visits);
        keyed.play(*moves[ply].move);
    }
    return opening;
}

/// What the tags say comes first, and the book fills in the rest.
std::string opening_text(const std::vector<Tag>& tags, const Opening* known) {
    std::string code = first_known(tags, {"ECO"});
    std::string name = first_known(tags, {"Opening"});
    if (const std::string variation = first_known(tags, {"Variation"});
        !name.empty() && !variation.empty())
        name += ", " + variation;
    if (known != nullptr) {
        code = code.empty() ? known->eco : code;
        name = name.empty() ? known->name : name;
    }
    return std::string(trim(code + " " + name));
}

} // namespace

GameId id_of(const PgnGame& game) {
    std::uint64_t hash =
        hash_of(game.start == standard_setup() ? "" : to_fen(game.start), index_of(game.result));
    // A sum, since the order of the tags means nothing. Those left out come and go with a copy.
    for (const Tag& tag : game.tags)
        if (!says_nothing(tag.value) && tag.name != "Variant")
            hash += hash_of(tag.value, hash_of(to_lower(tag.name)));
    for (const PgnMove& move : game.main_line.moves)
        hash = hash_of(move.san, hash);
    return GameId{hash};
}

std::string to_string(Date date) {
    const int number = index_of(date);
    std::string text = number == 0 ? "" : std::to_string(number / 10'000);
    for (const int part : {number / 100 % 100, number % 100})
        text += part == 0 ? "" : "." + two_digits(part);
    return text;
}

std::optional<Date> parse_date(std::string_view text) {
    std::vector<std::string> parts =
        split(replace_all(replace_all(trim(text), "-", "."), "/", "."), '.');
    while (!parts.empty() && says_nothing(parts.back()))
        parts.pop_back();
    if (parts.empty() || parts.size() > 3)
        return std::nullopt;
    const auto year = parse_in_range(parts[0], 1000, 9999);
    const auto month = parts.size() > 1 ? parse_in_range(parts[1], 1, 12) : 0;
    const auto day = parts.size() > 2 ? parse_in_range(parts[2], 1, 31) : 0;
    if (!year || !month || !day)
        return std::nullopt;
    return static_cast<Date>(*year * 10'000 + *month * 100 + *day);
}

MoveCode code_of(const Board& board, Move move) {
    const auto wing = board.castling_wing(move);
    const Square to = wing ? board.castling(board.side_to_move(), *wing).rook.from : move.to;
    // Where a pawn promotes is known by its file, so the rank is free to say what it becomes.
    const int rank = move.promotion ? index_of(*move.promotion) : index_of(to.rank());
    return static_cast<MoveCode>((move.from.index() * board_size + rank) * board_size +
                                 index_of(to.file()));
}

Entry entry_of(const PgnGame& game) {
    // Whatever a tag holds, a list shows less, and the index must stay small.
    constexpr std::size_t longest_text = 200;
    Entry entry{
        id_of(game),
        {.date =
             parse_date(first_known(game.tags, {"Date", "UTCDate", "EventDate"})).value_or(Date{}),
         .second_of_day = second_of_day_in(game.tags),
         .plies = static_cast<std::uint16_t>(game.main_line.moves.size()),
         .result = game.result}};
    entry.texts = {first_known(game.tags, {"White"}), first_known(game.tags, {"Black"}),
                   opening_text(game.tags, walk(game, entry.visits)), title_in(game.tags), ""};
    for (std::string& text : entry.texts.values)
        if (text.size() > longest_text)
            text = shortened(text, longest_text);
    return entry;
}

std::string folded(std::string_view text) {
    std::string small;
    while (!text.empty()) {
        if (is_lower(text.front()) || is_digit(text.front())) {
            small += text.front();
            text.remove_prefix(1);
            continue;
        }
        const char32_t letter = take_character(text);
        if (letter == ',' || letter == ' ')
            small += small.empty() || small.ends_with(' ') ? "" : " ";
        else if (letter != '\'' && letter != U'’')
            append_utf8(small, platform::small_letter(letter));
    }
    return replace_all(trim(small), "defense", "defence");
}

} // namespace heatmate::library
