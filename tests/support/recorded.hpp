#pragma once

#include "core/text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace heatmate {

/// Compares a text with its record in `tests/data/transcripts`. `make transcripts` records it anew.
inline void check_against_record(const std::string& name, const std::string& text) {
    const auto path = project_path("tests/data/transcripts/" + name + ".txt");
    if (std::getenv("HEATMATE_RECORD") != nullptr) // NOLINT(concurrency-mt-unsafe)
        write_file(path, text);
    const std::vector<std::string> recorded = split(contents_of(path), '\n');
    const std::vector<std::string> lines = split(text, '\n');
    const auto [line, expected] = std::ranges::mismatch(lines, recorded);
    INFO(path.string() << ":" << line - lines.begin() + 1);
    CHECK((line == lines.end() ? "the end" : *line) ==
          (expected == recorded.end() ? "the end" : *expected));
}

} // namespace heatmate
