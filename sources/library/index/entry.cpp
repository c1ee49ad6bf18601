#include "library/index/entry.hpp"

#include "bots/book/opening_book.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "library/index/opening_names.hpp"
#include "storage/player_rating.hpp"

#include <algorithm>

namespace heatmate::library {

namespace {

/// Fills in what the moves decide, and returns the last opening that they pass through, or null.
const Opening* walk(const PgnGame& game, IndexEntry& entry) {
    std::vector<IndexEntry::PositionVisit>& visits = entry.visits;
    const std::vector<PgnMove>& moves = game.main_line.moves;
    BoardWithHashKey keyed(*Board::from_setup(game.start));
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
                               &IndexEntry::PositionVisit::position) == 0)
            visits.push_back(
                {keyed.key(), is_last ? EncodedMove{} : code_of(keyed.board(), *moves[ply].move)});
        if (is_last)
            break;
        if (keyed.board().at(moves[ply].move->from)->kind() == PieceKind::pawn)
            first_repeatable = std::ssize(visits);
        keyed.play(*moves[ply].move);
    }
    entry.identity = identity_of(game, keyed.key());
    entry.keywords = keywords_of(game, keyed.board());
    for (const Color side : both_colors)
        entry.row.counted[side] =
            counts_for(side, keyed.board()) ? CountsInStats::yes : CountsInStats::no;
    return opening;
}

/// What the tags say comes first, and the book fills in the rest.
std::string opening_text(const std::vector<PgnTag>& tags, const Opening* known) {
    std::string code = known_tag_value(tags, {"ECO"});
    std::string name = known_tag_value(tags, {"Opening"});
    for (const std::string_view tag : {"Variation", "SubVariation"})
        if (const std::string variation = known_tag_value(tags, {tag});
            !name.empty() && !variation.empty())
            name += ", " + variation;
    if (known != nullptr) {
        code = code.empty() ? known->eco : code;
        // A tag that names the family alone gets the book's variation.
        const std::size_t comma = known->name.find(',');
        if (name.empty())
            name = known->name;
        else if (comma != std::string::npos && name.find_first_of(",:") == std::string::npos &&
                 family_key(family_of(name)) == family_key(family_of(known->name)))
            name += known->name.substr(comma);
    }
    return std::string(trim(code + " " + name));
}

/// The event beside a chapter's name, a study's name, and the site without the rest of an address.
std::string place_text(const std::vector<PgnTag>& tags) {
    std::string site = known_tag_value(tags, {"Site"});
    if (const std::size_t host = site.find("://"); host != std::string::npos)
        site = split(site.substr(host + 3), '/').front();
    std::vector<std::string> parts{known_tag_value(tags, {"Event"}),
                                   known_tag_value(tags, {"StudyName"}), site};
    std::erase(parts, title_in(tags));
    std::erase(parts, "");
    return join(parts, ", ");
}

std::uint16_t rating_points_in(const std::vector<PgnTag>& tags, std::string_view name) {
    return static_cast<std::uint16_t>(
        parse_in_range(tag_value(tags, name), 1, most_rating_points).value_or(0));
}

} // namespace

EncodedMove code_of(const Board& board, Move move) {
    const auto wing = board.castling_wing(move);
    const Square to = wing ? board.castling(board.side_to_move(), *wing).rook.from : move.to;
    // A promotion's rank is implied, so the rank bits hold the promotion piece instead.
    const int rank = move.promotion ? index_of(*move.promotion) : index_of(to.rank());
    return static_cast<EncodedMove>((move.from.index() * board_size + rank) * board_size +
                                    index_of(to.file()));
}

IndexEntry entry_of(const PgnGame& game) {
    // Long tag values are cut: lists show less than this anyway, and the index must stay small.
    constexpr std::size_t longest_text = 200;
    IndexEntry entry{.row = {.date = date_in(game.tags),
                             .second_of_day = second_of_day_in(game.tags),
                             .plies = static_cast<std::uint16_t>(game.main_line.moves.size()),
                             .result = game.result}};
    const Opening* opening = walk(game, entry);
    entry.texts = {known_tag_value(game.tags, {"White"}),
                   known_tag_value(game.tags, {"Black"}),
                   opening_text(game.tags, opening),
                   title_in(game.tags),
                   place_text(game.tags),
                   ""};
    for (const std::string_view tag : {"ECO", "Opening"})
        if (!known_tag_value(game.tags, {tag}).empty())
            ++entry.row.opening_tag_count;
    entry.row.rating_points = {rating_points_in(game.tags, "WhiteElo"),
                               rating_points_in(game.tags, "BlackElo")};
    for (const GameKeyword keyword : entry.keywords)
        if (is_speed(keyword))
            entry.row.speed_keyword = keyword;
    for (std::string& text : entry.texts.values)
        if (text.size() > longest_text)
            text = shortened(text, longest_text);
    return entry;
}

} // namespace heatmate::library
