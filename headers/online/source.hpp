#pragma once

#include "online/http.hpp"

namespace heatmate::online {

/// Something on a site that games come from.
struct Source {
    enum class Kind : std::uint8_t { lichess_player, chesscom_player, study, game };

    Kind kind{};
    /// A player's name, or an id. It has passed `is_plain_name`.
    std::string name;

    Site site() const { return kind == Kind::chesscom_player ? Site::chesscom : Site::lichess; }
    bool is_player() const { return kind == Kind::lichess_player || kind == Kind::chesscom_player; }
    /// Players' names are the same in any case.
    bool is_same_as(const Source& other) const;
};

/// Reads `lichess:NAME`, `chesscom:NAME`, or the address of a profile, a study or a game. Only the
/// name or the id is taken from an address.
Expected<Source> parse_source(std::string_view text);

/// Whether a text is meant as a source, be it a valid one or not.
bool looks_like_source(std::string_view text);

/// A source as `parse_source` reads it back.
std::string to_string(const Source& source);

} // namespace heatmate::online
