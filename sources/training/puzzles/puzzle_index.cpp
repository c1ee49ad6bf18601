#include "training/puzzles/puzzle_index.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace heatmate::training {

namespace {

template <typename Plain>
std::string_view bytes_of_plain(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Gives each theme its bit when it is first seen.
class ThemeTable {
public:
    explicit ThemeTable(PuzzleIndexFooter& footer) : footer_(footer) {}

    ThemeBits bits_of(std::string_view themes) {
        std::uint64_t bits = 0;
        for (std::size_t start = 0, end = 0; start < themes.size(); start = end + 1) {
            for (end = start; end < themes.size() && themes[end] != ' ' && themes[end] != ',';)
                ++end;
            bits |= end == start ? 0 : bit_of(themes.substr(start, end - start));
        }
        return ThemeBits{bits};
    }

private:
    std::uint64_t bit_of(std::string_view theme) {
        constexpr std::size_t most_spellings = 1000;
        if (const auto known = spellings_.find(hash_of(theme)); known != spellings_.end())
            return known->second;
        if (auto* const free = std::ranges::find(footer_.themes, 0U);
            free != footer_.themes.end() && footer_.bit_of(theme) == ThemeBits{})
            *free = hash_of(theme_key(theme));
        const auto bit = static_cast<std::uint64_t>(footer_.bit_of(theme));
        if (spellings_.size() < most_spellings)
            spellings_.emplace(hash_of(theme), bit);
        return bit;
    }

    PuzzleIndexFooter& footer_;
    std::unordered_map<std::uint64_t, std::uint64_t> spellings_;
};

/// Builds a puzzle index in one pass over the CSV text.
class PuzzleIndexer {
public:
    PuzzleIndexer(const PuzzleIndexJob& job, std::istream& text) : job_(job), rows_(text) {}

    std::optional<Error> run(const platform::ByteSink& write) {
        constexpr std::size_t block = 1 << 20;
        std::error_code error;
        for (auto line = first_row(); line && !error; line = next_line()) {
            take(*line);
            if (entries_.size() < block)
                continue;
            error = write(std::exchange(entries_, {}));
            job_.job_control.on_progress(static_cast<std::int64_t>(footer_.count), std::nullopt);
            if (job_.job_control.stop.stop_requested())
                return Error{"stopped before " + job_.name + " was read"};
        }
        if (bad_rows_ > most_named)
            job_.warn(job_.name + ": " + counted(bad_rows_ - most_named, "more row") + " skipped");
        if (footer_.count == 0)
            return Error{job_.name + " holds no puzzle: it needs the columns FEN, Moves and "
                                     "Rating, as in Lichess's lichess_db_puzzle.csv"};
        if (error || (error = write(entries_ + std::string(bytes_of_plain(footer_)))))
            return Error{"cannot write the index of " + job_.name + ": " + error.message()};
        return std::nullopt;
    }

private:
    static constexpr std::int64_t most_named = 10;

    std::optional<std::string_view> next_line() {
        ++line_number_;
        return rows_.next();
    }

    /// Finds the first header or data row. Lines above a header are titles; lines above a data row
    /// are invalid rows.
    std::optional<std::string_view> first_row() {
        constexpr std::size_t most_titles = 100;
        std::vector<std::string> titles;
        for (auto line = next_line(); line && titles.size() < most_titles; line = next_line()) {
            const auto layout = PuzzleCsvColumns::shown_by(*line);
            if (!layout) {
                titles.emplace_back(*line);
                continue;
            }
            footer_.layout = *layout;
            for (std::size_t index = 0; index < titles.size() && !layout->is_blank_or_header(*line);
                 ++index)
                if (!layout->is_blank_or_header(titles[index]))
                    skip(static_cast<std::int64_t>(index + 1), {"it is no puzzle"});
            return line;
        }
        return std::nullopt;
    }

    Expected<PuzzleCsvRow> row_in(std::string_view line) const {
        auto row = footer_.layout.row_in(line);
        if (row && footer_.count < job_.rows_to_validate)
            if (const auto problem = row->problem(); !problem)
                return problem.error();
        return row;
    }

    void take(std::string_view line) {
        if (const auto row = row_in(line)) {
            PuzzleIndexEntry entry{themes_.bits_of(row->themes)};
            entry.offset = rows_.offset() & 0xFFFF'FFFF'FFFF;
            entry.rating = static_cast<std::uint16_t>(row->rating);
            entries_ += bytes_of_plain(entry);
            ++footer_.count;
        } else if (!footer_.layout.is_blank_or_header(line)) {
            skip(line_number_, row.error());
        }
    }

    void skip(std::int64_t line, const Error& fault) {
        if (++bad_rows_ <= most_named)
            job_.warn(job_.name + ":" + std::to_string(line) +
                      ": the row is skipped: " + fault.message);
    }

    const PuzzleIndexJob& job_;
    PuzzleCsvReader rows_;
    PuzzleIndexFooter footer_{job_.stamp};
    ThemeTable themes_{footer_};
    std::string entries_;
    std::int64_t line_number_ = 0;
    std::int64_t bad_rows_ = 0;
};

} // namespace

ThemeBits PuzzleIndexFooter::bit_of(std::string_view theme) const {
    const auto* const place = std::ranges::find(themes, hash_of(theme_key(theme)));
    const bool is_full = themes.back() != 0;
    return ThemeBits{
        place == themes.end() && !is_full ? 0 : std::uint64_t{1} << (place - themes.begin())};
}

std::optional<Error> PuzzleIndexJob::run(std::istream& text,
                                         const platform::ByteSink& write) const {
    return PuzzleIndexer(*this, text).run(write);
}

} // namespace heatmate::training
