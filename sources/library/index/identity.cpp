#include "library/index/identity.hpp"

#include "core/fen.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "library/index/date.hpp"
#include "notation/pgn/clock_times.hpp"
#include "storage/text_search.hpp"

#include <algorithm>

namespace heatmate::library {
namespace {

constexpr std::array<std::string_view, 12> detail_tags{
    "Event",     "Site", "Round",   "Board",       "ChapterName", "UTCTime",
    "StartTime", "Time", "EndTime", "TimeControl", "WhiteElo",    "BlackElo"};

std::uint64_t hash_of_start(const PgnGame& game) {
    static const PositionSetup usual = standard_setup();
    return hash_of(game.start == usual ? "" : to_fen(game.start));
}

std::uint64_t hash_of_line(const PgnLine& line, std::uint64_t hash) {
    const auto add_comments = [&hash](const std::vector<std::string>& comments) {
        for (const std::string& comment : comments)
            hash = hash_of(comment, hash);
    };
    add_comments(line.comments_before);
    for (const PgnMove& move : line.moves) {
        hash = hash_of(move.san, hash);
        for (const Nag mark : move.marks)
            hash = mix_bits(hash + index_of(mark));
        add_comments(move.comments);
        for (const PgnLine& variation : move.variations)
            hash = mix_bits(hash_of_line(variation, mix_bits(hash)));
    }
    add_comments(line.comments_after);
    return hash;
}

/// The id in the address of a game on Lichess or Chess.com, or of a study's chapter; empty for any
/// other text.
std::string id_in_address(std::string_view address) {
    constexpr std::size_t lichess_id_size = 8;
    constexpr std::size_t with_players_part = 12;
    address = address.substr(0, address.find_first_of("?#"));
    if (const std::size_t host = address.find("lichess.org/"); host != std::string_view::npos) {
        const std::vector<std::string> parts = split(address.substr(host), '/');
        const std::string& first = parts[1];
        if (first == "study")
            return parts.size() > 3 && !parts[3].empty() ? "chapter " + parts[3] : "";
        const bool is_game =
            (first.size() == lichess_id_size || first.size() == with_players_part) &&
            !is_one_of(first, {"analysis", "training", "practice"});
        return is_game ? first.substr(0, lichess_id_size) : "";
    }
    if (address.find("chess.com/") == std::string_view::npos ||
        address.find("/game/") == std::string_view::npos)
        return "";
    // Daily games are numbered apart from live ones.
    for (const std::string& part : split(address, '/'))
        if (parse_integer(part))
            return (address.find("/daily/") == std::string_view::npos ? "live " : "daily ") + part;
    return "";
}

std::string site_id_in(const std::vector<PgnTag>& tags) {
    for (const std::string_view name : {"Site", "Link", "ChapterURL"})
        if (std::string id = id_in_address(tag_value(tags, name)); !id.empty())
            return id;
    return known_tag_value(tags, {"GameId"});
}

/// A hash of a player's name that is the same for "Kasparov, Garry" and "Garry Kasparov".
std::uint64_t hash_of_name(const std::string& name) {
    std::uint64_t sum = 0;
    for (const std::string& word : split_words(folded(name)))
        sum += hash_of(word);
    return sum;
}

std::uint32_t detail_of(std::string_view text) {
    return text.empty() ? 0 : static_cast<std::uint32_t>(hash_of(text)) | 1;
}

GameIdentity::Details details_of(const PgnGame& game) {
    GameIdentity::Details details{};
    std::ranges::transform(detail_tags, details.begin(), [&](std::string_view name) {
        std::string value = known_tag_value(game.tags, {name});
        if (value.empty())
            return std::uint32_t{0};
        if (name == "TimeControl" && value.ends_with("+0"))
            value.resize(value.size() - 2);
        // A game's address is its id, and says nothing against a copy that only names the site.
        return name == "Site" && !id_in_address(value).empty() ? 0 : detail_of(folded(value));
    });
    if (const auto& moves = game.main_line.moves; !moves.empty())
        if (const auto clock = clock_after(moves.back()))
            details.back() = detail_of(std::to_string(*clock / std::chrono::seconds{1}));
    return details;
}

} // namespace

ContentHash content_hash_of(const PgnGame& game) {
    std::uint64_t hash = hash_of_start(game) + index_of(game.result);
    // Tag hashes are summed, since their order means nothing. The skipped tags vary between copies
    // of a game.
    for (const PgnTag& tag : game.tags)
        if (!is_placeholder(tag.value) && tag.name != "Variant")
            hash += hash_of(tag.value, hash_of(to_lower(tag.name)));
    return ContentHash{hash_of_line(game.main_line, hash)};
}

std::uint64_t main_line_hash_of(const PgnGame& game) {
    std::uint64_t hash = hash_of_start(game);
    for (const PgnMove& move : game.main_line.moves)
        hash = hash_of(move.san, hash);
    return hash;
}

GameIdentity identity_of(const PgnGame& game, PositionKey last_position) {
    const std::string site_id = site_id_in(game.tags);
    const Date date = date_in(game.tags);
    const std::uint64_t start = hash_of_start(game);
    GameIdentity identity{.content_hash = content_hash_of(game),
                          .site_id = site_id.empty() ? 0 : hash_of(site_id, start),
                          .players_and_date = start + index_of(date),
                          .moves = main_line_hash_of(game),
                          .last_position = last_position,
                          .details = details_of(game),
                          .pairing = index_of(date) % 100 == 0 ? GameIdentity::PairingTags::vague
                                                               : GameIdentity::PairingTags::exact};
    for (const Color side : both_colors) {
        const std::uint64_t name = hash_of_name(known_tag_value(game.tags, {name_of(side)}));
        identity.players_and_date = mix_bits(identity.players_and_date) + name;
        if (name == 0)
            identity.pairing = GameIdentity::PairingTags::vague;
    }
    return identity;
}

} // namespace heatmate::library
