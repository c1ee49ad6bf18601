#pragma once

#include "storage/game_source.hpp"
#include "storage/game_store.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace heatmate {

/// In the store a study has one tag more, which says what it was made from.
void note_origin(PgnGame& game, std::optional<GameFingerprint> origin);
/// The tag becomes its fingerprint again. The error names the file.
Expected<PickedGame> read_stored_study(const std::filesystem::path& path);
/// Whether someone has added to a study's file what saving the study would drop: more games, or
/// lines that a reader passes over.
bool holds_more_than_study(const std::filesystem::path& path);

void forget_origin(PgnGame& game);
/// What a list shows of a file of the store.
std::string caption_of_file(const std::filesystem::path& path);

} // namespace heatmate
