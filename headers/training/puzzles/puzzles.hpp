#pragma once

#include "core/random.hpp"
#include "training/puzzles/puzzle_index.hpp"

#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::training {

/// A collection of puzzles of any size. Picking a puzzle scans only the index, and reads only the
/// candidate rows.
class PuzzleCollection {
public:
    using WarningSink = std::function<void(const std::string&)>;
    using Filter = std::function<bool(const TrainingProblem&)>;

    static PuzzleCollection built_in();
    /// Opens a puzzle file. Its index is stored in the `cache` folder, or in memory if there is
    /// none. Invalid rows are reported through `warn` as they are found.
    static Expected<PuzzleCollection> open(const std::filesystem::path& file,
                                           const std::filesystem::path& cache,
                                           const JobControl& job_control, const WarningSink& warn);
    static Expected<PuzzleCollection> of_text(const std::string& name, const std::string& text,
                                              const WarningSink& warn);

    std::size_t size() const { return footer_.count; }
    bool has_theme(std::string_view theme) const { return footer_.bit_of(theme) != ThemeBits{}; }

    /// Picks a random puzzle close to `rating` that has the theme and passes `fits`. If none is
    /// close, picks the nearest in rating.
    std::optional<TrainingProblem> draw(Rating rating, std::string_view theme, const Filter& fits,
                                        Random& random);

private:
    using Stream = std::unique_ptr<std::istream>;

    PuzzleCollection(const PuzzleIndexJob& job, Stream text)
        : name_(job.name), warn_(job.warn), text_(std::move(text)) {}

    static Expected<PuzzleCollection> indexed(const PuzzleIndexJob& job, Stream text,
                                              const std::filesystem::path& index);
    bool take_index(Stream index, std::uint64_t stamp);
    std::optional<TrainingProblem> problem_at(const PuzzleIndexEntry& entry);

    std::string name_;
    WarningSink warn_;
    Stream text_;
    Stream index_;
    PuzzleIndexFooter footer_;
};

/// The built-in puzzles, as CSV text.
std::string_view built_in_puzzle_rows();

} // namespace heatmate::training
