#pragma once

#include "core/expected.hpp"
#include "training/cards/problem.hpp"

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::training {

/// The fields that training uses from one row of a puzzle CSV file.
struct PuzzleCsvRow {
    std::string_view fen;
    std::string_view moves;
    Rating rating{};
    std::string_view themes;

    /// Parses and checks the row's puzzle. As in Lichess's files, the first move is the opponent's.
    Expected<TrainingProblem> problem() const;
};

/// The separator and column numbers of a puzzle CSV file. The defaults are Lichess's; a file saved
/// by a spreadsheet may differ.
struct PuzzleCsvColumns {
    char separator = ',';
    std::uint8_t fen = 1;
    std::uint8_t moves = 2;
    std::uint8_t rating = 3;
    std::uint8_t themes = 7;

    /// Detects a puzzle file's layout from one line: a header row, or a data row in Lichess's
    /// column order.
    static std::optional<PuzzleCsvColumns> shown_by(std::string_view line);

    /// Whether a line of a puzzle file is blank or the header row, and so is skipped without a
    /// warning.
    bool is_blank_or_header(std::string_view line) const;
    Expected<PuzzleCsvRow> row_in(std::string_view line) const;
};

/// Reads a puzzle file line by line. A line longer than any valid row is truncated.
class PuzzleCsvReader {
public:
    explicit PuzzleCsvReader(std::istream& input) : input_(input) {}

    /// The next line of the puzzle file, or nothing at its end.
    std::optional<std::string_view> next();
    /// The byte offset of the line read last, counted from the stream's initial position.
    std::uint64_t offset() const { return offset_; }

private:
    std::istream& input_;
    std::string buffer_ = std::string(4096, ' ');
    std::uint64_t offset_ = 0;
    std::uint64_t end_ = 0;
};

inline constexpr std::string_view puzzle_heading = "PuzzleId,FEN,Moves,Rating,Themes";

/// Formats a puzzle as a CSV row with the columns of `puzzle_heading`.
std::string row_of(const std::string& id, const TrainingProblem& puzzle);

} // namespace heatmate::training
