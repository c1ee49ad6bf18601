#pragma once

#include "core/color.hpp"
#include "core/expected.hpp"
#include "core/glicko.hpp"
#include "notation/piece_letters.hpp"
#include "storage/player_rating.hpp"
#include "storage/progress_log.hpp"
#include "training/cards/card.hpp"
#include "training/cards/card_memory.hpp"
#include "training/cards/log_times.hpp"
#include "training/cards/problem.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace heatmate::training {

using WallClock = std::function<std::chrono::system_clock::time_point()>;

/// A file of puzzles or a repertoire, which is practised until it is forgotten.
struct TrainingFile {
    CardKind kind{};
    std::filesystem::path path;
    /// The side of a repertoire, if the person has named it.
    std::optional<Color> side{};
    /// The piece letters in which a repertoire is written.
    PieceLetters letters = PieceLetters::english;

    bool operator==(const TrainingFile&) const = default;
};

/// The name by which a file is found again from any folder.
std::filesystem::path lasting_name_of(const std::filesystem::path& file);

/// What the progress log says of training. A change is one line of the log, and takes effect just
/// as that line will when it is read again. If it cannot be written, it lasts as long as this does.
class TrainingLog {
public:
    struct History {
        CardMemory memory;
        /// Of two cards, the one that was answered later has the higher number.
        std::size_t last_answer = 0;
        /// A puzzle or a lesson that was solved at first sight does not come back.
        bool is_retired = false;
    };

    /// With an empty path nothing is stored.
    static Expected<TrainingLog> open(const std::filesystem::path& log, WallClock calendar);

    Timestamp now() const { return std::chrono::floor<std::chrono::seconds>(calendar_()); }

    /// The first answer to a puzzle is rated against it, unless it took a hint.
    std::optional<Error> answer(const Card& card, Grade grade, Rating puzzle = {});
    /// Keeps a problem, so that it can be asked without the game or file that it came from.
    std::optional<Error> keep(const Problem& problem);
    /// A file of puzzles takes the place of any other. A repertoire may be kept for each side.
    std::optional<Error> keep(const TrainingFile& file);
    std::optional<Error> forget(const std::filesystem::path& file);
    /// Notes that a theme is being drilled.
    std::optional<Error> begin_drill(coach::Theme theme);

    const std::map<Card, History>& histories() const { return histories_; }
    bool has_answered(const Card& card) const { return histories_.contains(card); }
    bool is_due(const Card& card, Timestamp time) const;
    /// The problem of a card, or null.
    const Problem* problem_of(const Card& card) const;
    /// The cards that have one, in the order in which they were kept.
    const std::vector<Card>& kept_cards() const { return kept_cards_; }
    const std::vector<TrainingFile>& files() const { return files_; }
    /// When each theme was first drilled.
    const std::map<coach::Theme, Timestamp>& drills() const { return drills_; }
    const GlickoRating& puzzle_rating() const { return puzzle_rating_; }
    /// The time of the log's last line, unless some line has a time that follows the clock.
    std::optional<Timestamp> settled_at() const { return settled_at_; }

private:
    TrainingLog(std::filesystem::path log, WallClock calendar)
        : log_(std::move(log)), calendar_(std::move(calendar)) {}

    std::optional<Error> write(std::string kind, std::vector<std::string> words);
    void take(const ProgressEntry& entry);
    void take_answer(const Card& card, std::span<const std::string> words, Timestamp time);
    void take_file(const std::vector<std::string>& words);

    std::filesystem::path log_;
    WallClock calendar_;
    std::optional<Timestamp> settled_at_;
    std::size_t answers_ = 0;
    /// The repertoires that were kept without a side, and after which no opening was answered.
    std::set<std::filesystem::path> unpractised_;
    std::map<Card, History> histories_;
    std::map<Card, Problem> problems_;
    std::vector<Card> kept_cards_;
    std::vector<TrainingFile> files_;
    std::map<coach::Theme, Timestamp> drills_;
    GlickoRating puzzle_rating_ = newcomer;
};

} // namespace heatmate::training
