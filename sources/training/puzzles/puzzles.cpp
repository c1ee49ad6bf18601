#include "training/puzzles/puzzles.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "notation/pgn/text_source.hpp"
#include "platform/atomic_file.hpp"
#include "platform/embed.hpp"
#include "storage/game_listing.hpp"
#include "storage/paths.hpp"

#include <algorithm>
#include <fstream>
#include <limits>
#include <span>
#include <sstream>

HEATMATE_EMBED("heatmate_puzzles", "sources/training/material/puzzles.csv");

namespace heatmate::training {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): only the assembler knows its size.
extern const char heatmate_puzzles[] asm("heatmate_puzzles");

namespace {

constexpr std::uint64_t puzzle_index_format = 1;
constexpr std::uint64_t rows_checked_at_once = 20'000;

/// Whether a file's lines can be read by byte offset: it is not UTF-16, and they end in a line
/// feed.
bool is_seekable_text(std::istream& input) {
    const std::string start(PuzzleCsvReader(input).next().value_or(""));
    input.clear();
    input.seekg(0);
    return start.find('\0') == std::string::npos && trim(start).find('\r') == std::string::npos;
}

std::string plain_text_of(std::istream& input) {
    std::string text;
    for (TextSource source(input); !source.ahead().empty(); source.skip(source.ahead().size()))
        text += source.ahead();
    return text;
}

} // namespace

std::string_view built_in_puzzle_rows() {
    return heatmate_puzzles;
}

PuzzleCollection PuzzleCollection::built_in() {
    return *indexed({"the built-in puzzles", 0, 0, {}, [](const std::string&) {}},
                    std::make_unique<std::istringstream>(heatmate_puzzles), "");
}

Expected<PuzzleCollection> PuzzleCollection::of_text(const std::string& name,
                                                     const std::string& text,
                                                     const WarningSink& warn) {
    return indexed({name, 0, rows_checked_at_once, {}, warn},
                   std::make_unique<std::istringstream>(text), "");
}

Expected<PuzzleCollection> PuzzleCollection::open(const std::filesystem::path& file,
                                                  const std::filesystem::path& cache,
                                                  const JobControl& job_control,
                                                  const WarningSink& warn) {
    constexpr std::uint64_t most_to_convert = 32 << 20;

    if (const auto readable = open_without_waiting(file); !readable)
        return readable.error();
    const platform::FileInfo facts = platform::file_info_of(file).value_or(platform::FileInfo());
    auto text = std::make_unique<std::ifstream>(file, std::ios::binary);
    if (!is_seekable_text(*text))
        return facts.size <= most_to_convert
                   ? of_text(file.string(), plain_text_of(*text), warn)
                   : Error{file.string() + " is over 32 MiB, and is not plain text with line "
                                           "feeds: save it as \"CSV UTF-8\""};
    const std::uint64_t stamp = mix_bits(mix_bits(facts.size + puzzle_index_format) +
                                         static_cast<std::uint64_t>(facts.status_changed.count()));
    return indexed({file.string(), stamp, rows_checked_at_once, job_control, warn}, std::move(text),
                   cache.empty() ? "" : cache / "puzzles" / std::to_string(hash_of(file.string())));
}

Expected<PuzzleCollection> PuzzleCollection::indexed(const PuzzleIndexJob& job, Stream text,
                                                     const std::filesystem::path& index) {
    PuzzleCollection puzzles(job, std::move(text));
    const auto take_stored = [&] {
        return puzzles.take_index(std::make_unique<std::ifstream>(index, std::ios::binary),
                                  job.stamp);
    };
    if (take_stored())
        return puzzles;
    std::optional<Error> failure;
    const platform::ContentWriter fill = [&](const platform::ByteSink& write) {
        puzzles.text_->clear();
        failure = job.run(puzzles.text_->seekg(0), write);
        return failure ? std::make_error_code(std::errc::invalid_argument) : std::error_code();
    };
    if (!index.empty() && !platform::make_private_folder(index.parent_path()))
        platform::AtomicFile(index).replace(fill);
    if (!failure && !take_stored()) {
        auto memory = std::make_unique<std::stringstream>();
        fill([&](std::string_view bytes) {
            *memory << bytes;
            return std::error_code();
        });
        puzzles.take_index(std::move(memory), job.stamp);
    }
    if (failure)
        return *failure;
    return puzzles;
}

bool PuzzleCollection::take_index(Stream index, std::uint64_t stamp) {
    index_ = std::move(index);
    const auto size = static_cast<std::uint64_t>(
        index_->seekg(-static_cast<std::streamoff>(sizeof footer_), std::ios::end).tellg());
    return index_->read(reinterpret_cast<char*>(&footer_), sizeof footer_) &&
           footer_.stamp == stamp && footer_.count > 0 &&
           footer_.count == size / sizeof(PuzzleIndexEntry);
}

std::optional<TrainingProblem> PuzzleCollection::draw(Rating rating, std::string_view theme,
                                                      const Filter& fits, Random& random) {
    constexpr int close_enough = 75;
    constexpr std::size_t entries_a_block = 4096;
    const auto wanted = static_cast<std::uint64_t>(footer_.bit_of(theme));
    std::optional<TrainingProblem> nearest;
    int distance = std::numeric_limits<int>::max();
    std::vector<PuzzleIndexEntry> block;
    const std::size_t start = random.below(size());
    for (std::size_t seen = 0; seen < size() && distance > close_enough; seen += block.size()) {
        const std::size_t first = (start + seen) % size();
        block.resize(std::min({entries_a_block, size() - first, size() - seen}));
        index_->seekg(static_cast<std::streamoff>(first * sizeof(PuzzleIndexEntry)))
            .read(reinterpret_cast<char*>(block.data()),
                  static_cast<std::streamsize>(std::span(block).size_bytes()));
        for (const PuzzleIndexEntry& entry : block) {
            const int off = std::abs(static_cast<int>(entry.rating) - points_of(rating));
            if (off >= distance || distance <= close_enough ||
                (!theme.empty() && (static_cast<std::uint64_t>(entry.themes) & wanted) == 0))
                continue;
            if (auto puzzle = problem_at(entry);
                puzzle && puzzle->has_theme(theme) && fits(*puzzle)) {
                nearest = std::move(puzzle);
                distance = off;
            }
        }
    }
    return nearest;
}

std::optional<TrainingProblem> PuzzleCollection::problem_at(const PuzzleIndexEntry& entry) {
    text_->clear();
    PuzzleCsvReader reader(text_->seekg(static_cast<std::streamoff>(entry.offset)));
    const std::string_view line = reader.next().value_or("");
    const auto row = footer_.layout.row_in(line);
    auto puzzle = row ? row->problem() : row.error();
    if (puzzle)
        return *std::move(puzzle);
    warn_(name_ + ": the row " + in_quotes(line) + " is skipped: " + puzzle.error().message);
    return std::nullopt;
}

} // namespace heatmate::training
