#pragma once

#include "engine/tablebases.hpp"

namespace heatmate {

/// Finds the Syzygy files in some folders, and up to two folders further down. The folders are
/// parted by `;`, or as in the system's `PATH`. An empty text and "none" give null.
Expected<std::shared_ptr<const engine::Tablebases>> open_tablebases(std::string_view folders);

/// Opens the tablebases that the coach, the analysis and the engine at full strength use from now
/// on. After an error there are none. Like the disk that they are on, they are the whole process's.
std::optional<Error> use_tablebases(std::string_view folders);
/// Those tablebases, or null.
std::shared_ptr<const engine::Tablebases> tablebases_in_use();

/// Looks up a game's last position in the tablebases in use.
std::optional<engine::TablebaseEntry> tablebase_entry_of(const GameLine& game);
/// The files in use that have turned out to be damaged or missing since the last call.
std::vector<Error> take_tablebase_problems();

} // namespace heatmate
