#pragma once

#include "online/source.hpp"
#include "storage/paths.hpp"

namespace heatmate::online {

using Timestamp = std::chrono::sys_seconds;

/// Whether an account's games are the user's, or those of someone to prepare for.
enum class Owner : std::uint8_t { me, other };

/// An account or a study that is kept up to date, and how far its download has come.
struct FollowedSource {
    Source source;
    Owner owner = Owner::me;
    /// Where the next download begins: on Lichess a game's creation in milliseconds, and on
    /// Chess.com a month as in 202403. Zero is the beginning.
    std::int64_t position = 0;
    /// The version of that month that the library has.
    std::string etag{};
    /// The ids of the games that were still being played.
    std::vector<std::string> running{};
};

/// The games of the user's that the last sync brought.
struct Arrival {
    Timestamp time{};
    Site site{};
    std::int64_t games = 0;
};

/// The file `online/sources` in the data folder.
struct SyncState {
    std::vector<FollowedSource> sources{};
    std::optional<Arrival> arrival{};
    /// When a site last answered 429.
    EnumArray<Site, Timestamp, 2> rate_limited{};

    static Expected<SyncState> read(const DataPaths& folders);
    std::optional<Error> write(const DataPaths& folders) const;

    FollowedSource* find(const Source& source);
};

} // namespace heatmate::online
