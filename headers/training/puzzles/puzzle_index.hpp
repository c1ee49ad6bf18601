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

/// Some themes, as a bit for each of an index's.
enum class ThemeBits : std::uint64_t {};

/// What the index knows of one row. An index is these as their bytes, and then its
/// `PuzzleIndexFooter`.
struct PuzzleIndexEntry {
    ThemeBits themes{};
    std::uint64_t offset : 48 = 0;
    std::uint64_t rating : 16 = 0;
};

struct PuzzleIndexFooter {
    /// It changes with the file, and with the index's format.
    std::uint64_t stamp = 0;
    std::uint64_t count = 0;
    /// The hash of the key of each bit's theme. All themes beyond them share the last bit.
    std::array<std::uint64_t, 63> themes{};
    PuzzleLayout layout{};
    std::array<char, 3> unused{};

    /// None for a theme that no row has.
    ThemeBits bit_of(std::string_view theme) const;
};

struct PuzzleIndexJob {
    /// For messages.
    std::string name;
    std::uint64_t stamp = 0;
    /// To play through millions takes minutes, so the later rows are checked when they are drawn.
    std::uint64_t rows_to_play_through = 0;
    library::JobControl job_control{};
    std::function<void(const std::string&)> tell{};

    /// Writes the index of a text, and tells of its bad rows.
    std::optional<Error> run(std::istream& text, const platform::ByteSink& write) const;
};

} // namespace heatmate::training
