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

/// The cells that matter of one row of a puzzle file.
struct PuzzleRow {
    std::string_view fen;
    std::string_view moves;
    Rating rating{};
    std::string_view themes;

    /// The first move is the opponent's.
    Expected<Problem> problem() const;
};

/// Where those cells are. It is Lichess's CSV, or what a spreadsheet has made of that.
struct PuzzleLayout {
    char separator = ',';
    std::uint8_t fen = 1;
    std::uint8_t moves = 2;
    std::uint8_t rating = 3;
    std::uint8_t themes = 7;

    /// The layout that a line names, if it is a heading, or has, if it is a row as Lichess's are.
    static std::optional<PuzzleLayout> shown_by(std::string_view line);

    /// Whether a line holds no puzzle and is not meant to: it is blank, or the heading.
    bool is_filler(std::string_view line) const;
    Expected<PuzzleRow> row_in(std::string_view line) const;
};

/// Reads a line of a puzzle file, of which it keeps as much as any row can need. None at the end.
class RowReader {
public:
    explicit RowReader(std::istream& input) : input_(input) {}

    std::optional<std::string_view> next();
    /// Of the line that was read last, from where the stream stood at first.
    std::uint64_t offset() const { return offset_; }

private:
    std::istream& input_;
    std::string buffer_ = std::string(4096, ' ');
    std::uint64_t offset_ = 0;
    std::uint64_t end_ = 0;
};

inline constexpr std::string_view puzzle_heading = "PuzzleId,FEN,Moves,Rating,Themes";

/// A row under that heading.
std::string row_of(const std::string& id, const Problem& puzzle);

} // namespace heatmate::training
