#pragma once

#include "platform/atomic_file.hpp"
#include "storage/paths.hpp"

namespace heatmate::online {

/// A locked file that tells all copies of Heatmate that the user is playing an online game with a
/// clock. It lasts as long as this object. A killed program loses its lock, and so bars nobody.
class RunningGameMark {
public:
    RunningGameMark(const DataPaths& folders, const std::string& game_id);
    RunningGameMark(const RunningGameMark&) = delete;
    RunningGameMark& operator=(const RunningGameMark&) = delete;
    ~RunningGameMark();

private:
    std::optional<platform::AtomicFile> file_;
};

/// Whether any copy of Heatmate holds a `RunningGameMark`.
bool is_game_running(const DataPaths& folders);

inline constexpr std::string_view fair_play_notice =
    "another Heatmate is playing a game on Lichess, and no help is allowed until that is over";

} // namespace heatmate::online
