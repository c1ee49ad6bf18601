#pragma once

#include "library/import.hpp"
#include "online/sync_state.hpp"
#include "training/exercise_filter.hpp"

namespace heatmate::online {

struct SyncRequest {
    Source source;
    Owner owner = Owner::me;
};

/// What came from one source. Whatever came before a failure is kept.
struct SyncResult {
    SyncRequest request;
    library::ImportReport report{};
    /// The games that were passed over: those of other variants, and those still being played.
    std::int64_t other_variants = 0;
    std::int64_t running = 0;
    /// Whether the site has the source.
    bool exists = false;
    std::optional<Error> failure{};
    /// For a game's address: that game.
    std::optional<PgnGame> game{};
};

struct SyncConfig {
    Network network;
    training::TrainingConfig training;
    JobControl job_control{};
    /// Gets the warnings, and the news that a wait has begun.
    std::function<void(const std::string&)> tell;
};

/// Fetches what is new in some sources, or with none in all that are remembered. Accounts and
/// studies are remembered. A study becomes a repertoire.
Expected<std::vector<SyncResult>> sync(std::vector<SyncRequest> requests, const SyncConfig& config);

/// Stops following a source. What came from it stays.
std::optional<Error> forget_source(const Source& source, const DataPaths& folders);

/// The further things to tell the user after a sync, such as games of other variants that were
/// passed over. The count of imported games and any failure are told separately.
std::vector<std::string> remarks_on(const SyncResult& result);

} // namespace heatmate::online
