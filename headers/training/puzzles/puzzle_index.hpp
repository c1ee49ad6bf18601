#pragma once

#include "core/expected.hpp"
#include "library/index/indexer.hpp"
#include "platform/files.hpp"
#include "training/puzzles/puzzle_rows.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

namespace heatmate::training {

/// A set of puzzle themes as a bit mask. Each puzzle index assigns its own bits.
enum class ThemeBits : std::uint64_t {};

/// One puzzle's entry in the index: its themes, its byte offset in the CSV file, and its rating. An
/// index file is an array of these, followed by a `PuzzleIndexFooter`.
struct PuzzleIndexEntry {
    ThemeBits themes{};
    std::uint64_t offset : 48 = 0;
    std::uint64_t rating : 16 = 0;
};

/// The metadata at the end of a puzzle index file.
struct PuzzleIndexFooter {
    /// A hash of the puzzle file's size and modification time and of the index format, which
    /// detects a stale index.
    std::uint64_t stamp = 0;
    std::uint64_t count = 0;
    /// For each theme bit, the hash of its theme's key. All themes beyond the first 63 share the
    /// last bit.
    std::array<std::uint64_t, 63> themes{};
    PuzzleCsvColumns layout{};
    std::array<char, 3> unused{};

    /// The bit that stands for a theme in this index. The mask is empty for a theme that no puzzle
    /// has.
    ThemeBits bit_of(std::string_view theme) const;
};

/// The settings for building the index of one puzzle file.
struct PuzzleIndexJob {
    /// The puzzle file's name, as shown in messages.
    std::string name;
    std::uint64_t stamp = 0;
    /// How many rows have their moves checked for legality during indexing. Checking millions takes
    /// minutes, so later rows are checked when they are picked.
    std::uint64_t rows_to_validate = 0;
    JobControl job_control{};
    std::function<void(const std::string&)> warn{};

    /// Reads puzzle CSV text and writes its index. Invalid rows are reported through `warn`.
    std::optional<Error> run(std::istream& text, const platform::ByteSink& write) const;
};

} // namespace heatmate::training
