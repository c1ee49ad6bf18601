#pragma once

#include "scene/event.hpp"
#include "scene/scene.hpp"

#include <string>
#include <vector>

namespace heatmate::views {

/// Formats a page's entries as lines of text in aligned columns, indented and wrapped to `width`.
std::vector<std::string> laid_out(const std::vector<TextPageEntry>& entries, std::size_t width);

std::vector<TextPageEntry> entries_of(const Question& question);

} // namespace heatmate::views
