#pragma once

#include "engine/tablebases.hpp"

#include <filesystem>

namespace heatmate {

/// Finds the Syzygy files in some folders, and up to two folders further down. The folders are
/// parted by `;`, or as in the system's `PATH`. A `~` stands for `home`. An empty text and "none"
/// give null.
Expected<std::shared_ptr<const engine::Tablebases>>
open_tablebases(std::string_view folders, const std::filesystem::path& home = {});

/// Opens the tablebases that the coach, the analysis and the engine at full strength use from now
/// on. The choice holds for the whole process. After an error, no tablebases are in use.
std::optional<Error> use_tablebases(std::string_view folders,
                                    const std::filesystem::path& home = {});
/// The tablebases that `use_tablebases` opened last, or null.
std::shared_ptr<const engine::Tablebases> tablebases_in_use();

/// Looks up a game's last position in the tablebases in use.
std::optional<engine::TablebaseEntry> tablebase_entry_of(const GameLine& game);
/// The files in use that have turned out to be damaged or missing since the last call.
std::vector<Error> take_tablebase_problems();

} // namespace heatmate
