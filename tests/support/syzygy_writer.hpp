#pragma once

#include "engine/tablebases.hpp"

#include <filesystem>
#include <map>

namespace heatmate {

/// Syzygy files by their names, made from the engine's mate tables: the results of KQvK, KRvK and
/// KPvK, and the distances of the first two.
const std::map<std::string, std::string>& small_syzygy_files();

/// Adds the padding and the checksum with which a Syzygy file ends.
std::string with_syzygy_checksum(std::string body);

/// Tablebases that read their files from memory.
std::shared_ptr<const engine::Tablebases>
tablebases_of(const std::map<std::string, std::string>& files);

/// Writes `small_syzygy_files` into a folder, and returns its path.
std::string write_small_syzygy_files(const std::filesystem::path& folder);

} // namespace heatmate
