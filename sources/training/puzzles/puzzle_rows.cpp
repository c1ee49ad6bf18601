#include "training/puzzles/puzzle_rows.hpp"

#include "core/fen.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

namespace heatmate::training {

namespace {

/// The cells of a CSV line, without their quotes. No cell that is used has a quote or a line break
/// inside.
std::vector<std::string_view> cells_of(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    cells.reserve(16);
    for (std::size_t start = 0; start <= line.size();) {
        const bool is_quoted = line.substr(start).starts_with('"');
        const std::size_t end = std::min(
            line.find(separator, is_quoted ? line.find('"', start + 1) : start), line.size());
        std::string_view cell = without_blanks(line.substr(start, end - start));
        if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
            cell = trim(cell.substr(1, cell.size() - 2));
        cells.push_back(cell);
        start = end + 1;
    }
    return cells;
}

/// "1500", and as spreadsheets have it: "1,500", "1.500", "1 500", "1500.0", "1500,00" or
/// "1.5E+03".
std::optional<Rating> parse_rating(std::string_view cell) {
    constexpr std::size_t group = 3;
    if (const std::string lower = to_lower(cell); lower.find("e+") != std::string::npos) {
        const double points = std::strtod(replace_all(lower, ",", ".").c_str(), nullptr);
        return points >= 1 && points <= most_rating_points
                   ? std::optional(Rating{static_cast<int>(std::lround(points))})
                   : std::nullopt;
    }
    if (const std::size_t point = cell.find_last_of(".,");
        point != std::string_view::npos && (cell.size() - point - 1 != group || point >= group))
        cell = cell.substr(0, point);
    std::string digits(cell);
    std::erase_if(digits,
                  [](char byte) { return !is_digit(byte) && !is_letter(byte) && byte != '-'; });
    const auto points = parse_in_range(digits, 1, most_rating_points);
    return points ? std::optional(Rating{*points}) : std::nullopt;
}

std::optional<PuzzleCsvColumns> layout_named_by(std::string_view line, char separator) {
    const std::vector<std::string_view> cells = cells_of(line, separator);
    const auto column = [&](std::string_view name) {
        return static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(
            std::ranges::find(cells, name, theme_key) - cells.begin(), 255));
    };
    const PuzzleCsvColumns layout{separator, column("fen"), column("move"), column("rating"),
                                  column("theme")};
    return std::max({layout.fen, layout.moves, layout.rating}) < cells.size()
               ? std::optional(layout)
               : std::nullopt;
}

} // namespace

Expected<TrainingProblem> PuzzleCsvRow::problem() const {
    const auto start = parse_fen(fen);
    const auto line = parse_uci_moves(moves);
    if (!start || !line)
        return start ? line.error() : start.error();
    if (line->size() < 2)
        return Error{"it needs the opponent's move, and then the one to find"};
    TrainingProblem problem{{*start, {line->front()}},
                            {line->begin() + 1, line->end()},
                            split_words(replace_all(themes, ",", " ")),
                            rating};
    if (const auto fault = find_fault(problem))
        return *fault;
    return problem;
}

std::optional<PuzzleCsvColumns> PuzzleCsvColumns::shown_by(std::string_view line) {
    line = without_blanks(line);
    for (const char separator : {',', ';', '\t', '|'}) {
        if (const auto named = layout_named_by(line, separator))
            return named;
        if (const auto row = PuzzleCsvColumns{separator}.row_in(line); row && row->problem())
            return PuzzleCsvColumns{separator};
    }
    return std::nullopt;
}

bool PuzzleCsvColumns::is_blank_or_header(std::string_view line) const {
    return std::ranges::all_of(cells_of(line, separator), &std::string_view::empty) ||
           layout_named_by(without_blanks(line), separator);
}

Expected<PuzzleCsvRow> PuzzleCsvColumns::row_in(std::string_view line) const {
    const std::vector<std::string_view> cells = cells_of(line, separator);
    if (cells.size() <= std::max({fen, moves, rating}))
        return Error{"it has only " + counted(std::ssize(cells), "cell")};
    const auto points = parse_rating(cells[rating]);
    if (!points)
        return Error{in_quotes(cells[rating]) + " is not a rating"};
    return PuzzleCsvRow{cells[fen], cells[moves], *points,
                        themes < cells.size() ? cells[themes] : ""};
}

std::optional<std::string_view> PuzzleCsvReader::next() {
    input_.getline(buffer_.data(), std::ssize(buffer_));
    const auto length = static_cast<std::size_t>(input_.gcount());
    if (length == 0 || input_.bad())
        return std::nullopt;
    const bool has_line_end = input_.good();
    offset_ = std::exchange(end_, end_ + length);
    if (input_.fail()) {
        input_.clear();
        end_ += input_.ignore(std::numeric_limits<std::streamsize>::max(), '\n').gcount();
    }
    return std::string_view(buffer_).substr(0, length - (has_line_end ? 1 : 0));
}

std::string row_of(const std::string& id, const TrainingProblem& puzzle) {
    return join({id, to_fen(puzzle.posed.start),
                 to_uci(puzzle.posed.moves) + " " + to_uci(puzzle.solution),
                 std::to_string(points_of(puzzle.rating)), join(puzzle.themes, " ")},
                ",");
}

} // namespace heatmate::training
