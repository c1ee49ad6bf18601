#pragma once

#include "training/insights/game_summary.hpp"

#include <filesystem>
#include <memory>
#include <string_view>
#include <unordered_map>

namespace heatmate::training {

/// The summaries of reviewed games, in one file of the cache to which each is appended. A record
/// has a checksum, so one that a kill has cut short costs only itself.
class SummaryCache {
public:
    /// A hash of all that a summary depends on.
    enum class Key : std::uint64_t {};

    /// Reads the file's table of contents. With an empty path nothing is stored.
    explicit SummaryCache(std::filesystem::path file);

    /// Finds a summary that was in the file when it was opened.
    std::optional<GameSummary> find(Key key) const;
    std::optional<Error> keep(Key key, const GameSummary& summary) const;

private:
    std::filesystem::path file_;
    std::shared_ptr<const std::string_view> bytes_;
    std::unordered_map<Key, std::string_view> records_;
};

} // namespace heatmate::training
