#pragma once

#include "storage/game_source.hpp"
#include "storage/game_store.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace heatmate {

/// A study as the store has it: its game, and a tag that says what it was made from.
PgnGame record_of_study(PgnGame game, std::optional<Fingerprint> origin);
/// The tag becomes its fingerprint again. The error names the file.
Expected<PickedGame> read_stored_study(const std::filesystem::path& path);
/// Removes the tag from a game that was opened as any other file.
void forget_origin(PgnGame& game);
/// What a list shows of a file of the store.
std::string caption_of_file(const std::filesystem::path& path);

} // namespace heatmate
