#include "online/source.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace heatmate::online {

namespace {

using Kind = Source::Kind;

constexpr std::size_t lichess_id_size = 8;

Expected<Source> player_source(Kind kind, std::string_view name) {
    name = trim(name);
    name.remove_prefix(name.starts_with('@') ? 1 : 0);
    if (!is_plain_name(name))
        return Error{in_quotes(name) +
                     " is no player's name: one has only letters, digits, - and _"};
    return Source{kind, std::string(name)};
}

/// The parts of an address after its scheme, without any query: the host and then the path.
std::vector<std::string> parts_of(std::string_view address) {
    address = address.substr(0, address.find_first_of("?#"));
    for (const std::string_view prefix : {"https://", "http://", "www."})
        address.remove_prefix(to_lower(address).starts_with(prefix) ? prefix.size() : 0);
    std::vector<std::string> parts = split(address, '/');
    parts.resize(std::max<std::size_t>(parts.size(), 5));
    parts.front() = to_lower(parts.front());
    return parts;
}

bool is_lichess_id(std::string_view text) {
    return text.size() == lichess_id_size && is_plain_name(text) &&
           !is_one_of(text, {"analysis", "training", "practice", "streamer"});
}

Expected<Source> source_on_lichess(const std::vector<std::string>& parts) {
    // A player's own address of a game has four more letters.
    constexpr std::size_t full_id_size = 12;
    if (parts[1] == "@")
        return player_source(Kind::lichess_player, parts[2]);
    if (parts[1] == "study" && is_lichess_id(parts[2]))
        return Source{Kind::study, parts[2]};
    if (const std::string id =
            parts[1].size() == full_id_size ? parts[1].substr(0, lichess_id_size) : parts[1];
        is_lichess_id(id))
        return Source{Kind::game, id};
    return Error{"that address on Lichess is of no player, game or study"};
}

Expected<Source> source_on_chesscom(std::vector<std::string> parts) {
    // A language may come first, as in chess.com/de/member/NAME.
    if (parts[1].size() == 2)
        parts.erase(parts.begin() + 1);
    if (parts[1] == "member" || parts[1] == "members")
        return player_source(Kind::chesscom_player, parts[parts[2] == "view" ? 3 : 2]);
    return Error{"Chess.com gives out games only by their player: use chesscom:NAME"};
}

} // namespace

bool Source::is_same_as(const Source& other) const {
    return kind == other.kind &&
           (is_player() ? to_lower(name) == to_lower(other.name) : name == other.name);
}

Expected<Source> parse_source(std::string_view text) {
    text = without_blanks(text);
    const std::size_t colon = text.find(':');
    const std::string site = to_lower(text.substr(0, colon));
    if (colon != std::string_view::npos && is_one_of(site, {"lichess", "chesscom", "chess.com"}))
        return player_source(site == "lichess" ? Kind::lichess_player : Kind::chesscom_player,
                             text.substr(colon + 1));
    const std::vector<std::string> parts = parts_of(text);
    if (parts.front() == "lichess.org")
        return source_on_lichess(parts);
    if (parts.front() == "chess.com")
        return source_on_chesscom(parts);
    return Error{in_quotes(text) +
                 " is not lichess:NAME, chesscom:NAME, or an address on one of those sites"};
}

bool looks_like_source(std::string_view text) {
    const std::string lower = to_lower(without_blanks(text));
    const std::vector<std::string> parts = parts_of(lower);
    return (is_one_of(parts[0], {"lichess.org", "chess.com"}) && !parts[1].empty()) ||
           lower.starts_with("lichess:") || lower.starts_with("chesscom:") ||
           lower.starts_with("chess.com:");
}

std::string to_string(const Source& source) {
    return EnumArray<Kind, const char*, 4>{"lichess:", "chesscom:", "lichess.org/study/",
                                           "lichess.org/"}[source.kind] +
           source.name;
}

} // namespace heatmate::online
