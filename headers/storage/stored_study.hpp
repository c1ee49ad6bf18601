#pragma once

#include "storage/game_source.hpp"
#include "storage/game_store.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace heatmate {

/// Adds the `HeatmateOrigin` tag to an autosaved study: the fingerprint of the game that the study
/// was made from.
void set_origin_tag(PgnGame& game, std::optional<GameFingerprint> origin);
/// Reads an autosaved study, turning its `HeatmateOrigin` tag back into the fingerprint of the
/// source game. An error message includes the file's name.
Expected<GamePickedFromFile> read_stored_study(const std::filesystem::path& path);
/// Whether a study's file holds anything that saving the study would drop: further games, or lines
/// that the PGN parser skips.
bool holds_more_than_study(const std::filesystem::path& path);

void remove_origin_tag(PgnGame& game);
/// The one-line caption of a PGN file's first game; the file's name if no game can be read.
std::string caption_of_file(const std::filesystem::path& path);

} // namespace heatmate
