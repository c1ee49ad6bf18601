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

/// A collection of puzzles of any size. Only its index is scanned, and only the rows that are
/// drawn are read.
class Puzzles {
public:
    using WarningSink = std::function<void(const std::string&)>;
    using Filter = std::function<bool(const Problem&)>;

    static Puzzles built_in();
    /// The index is kept in the cache, or without one in memory. Bad rows are told as they are met.
    static Expected<Puzzles> open(const std::filesystem::path& file,
                                  const std::filesystem::path& cache,
                                  const library::JobControl& job_control, const WarningSink& tell);
    static Expected<Puzzles> of_text(const std::string& name, const std::string& text,
                                     const WarningSink& tell);

    std::size_t size() const { return tail_.count; }
    bool has_theme(std::string_view theme) const { return tail_.bit_of(theme) != ThemeBits{}; }

    /// Any that is close to the rating, or else the nearest, of those that fit.
    std::optional<Problem> draw(Rating rating, std::string_view theme, const Filter& fits,
                                Random& random);

private:
    using Stream = std::unique_ptr<std::istream>;

    Puzzles(const PuzzleIndexJob& job, Stream text)
        : name_(job.name), tell_(job.tell), text_(std::move(text)) {}

    static Expected<Puzzles> indexed(const PuzzleIndexJob& job, Stream text,
                                     const std::filesystem::path& index);
    bool take_index(Stream index, std::uint64_t stamp);
    std::optional<Problem> problem_at(const PuzzleIndexEntry& slot);

    std::string name_;
    WarningSink tell_;
    Stream text_;
    Stream index_;
    PuzzleIndexFooter tail_;
};

/// The built-in ones, as CSV.
std::string_view built_in_puzzle_rows();

} // namespace heatmate::training
