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

/// A source of the current time, which tests can replace.
using WallClock = std::function<std::chrono::system_clock::time_point()>;

/// A puzzle file or opening repertoire that stays in training until the user removes it with
/// `--forget`.
struct TrainingSourceFile {
    CardKind kind{};
    std::filesystem::path path;
    /// The colour that a repertoire is for, if the user has named one.
    std::optional<Color> side{};
    /// The piece letters in which a repertoire is written.
    PieceLetters letters = PieceLetters::english;

    bool operator==(const TrainingSourceFile&) const = default;
};

/// A file's normalised absolute path, which finds it again from any working directory.
std::filesystem::path absolute_path_of(const std::filesystem::path& file);

/// The user's training state, rebuilt by replaying the progress log. Each change appends one line,
/// and takes effect exactly as that line will on replay. A change that cannot be written lasts as
/// long as this object.
class TrainingLog {
public:
    /// The state of a card that has been answered at least once.
    struct CardHistory {
        CardMemory memory;
        /// The sequence number of the card's latest answer. A card answered later has a higher
        /// number.
        std::size_t last_answer = 0;
        /// Whether the card is never due again, which holds for a puzzle or lesson solved at the
        /// first attempt.
        bool is_retired = false;
    };

    /// How many first tries at some puzzles were right.
    struct PuzzleResults {
        int tried = 0;
        int solved = 0;
    };

    /// Reads the training log from a file. With an empty path, the log is kept in memory only.
    static Expected<TrainingLog> open(const std::filesystem::path& log, WallClock wall_clock);

    Timestamp now() const { return std::chrono::floor<std::chrono::seconds>(clock_()); }

    /// Records an answer to a card. The first answer to a puzzle also updates the user's puzzle
    /// rating, unless a hint was used.
    std::optional<Error> answer(const Card& card, AnswerGrade grade, Rating puzzle = {},
                                const std::vector<coach::Theme>& themes = {});
    /// Lets the puzzle rating start from a rating in games, unless a puzzle has changed it already.
    std::optional<Error> start_puzzles_at(Rating rating);
    /// Stores a mistake as one that the user has made in so many games.
    std::optional<Error> keep_habit(const TrainingProblem& problem, int games);
    /// Records how many puzzles in a row were solved, if that is the most so far.
    std::optional<Error> record_streak(int length);
    /// Stores a problem in the log, so that it can be asked without the game or file that it came
    /// from.
    std::optional<Error> keep(const TrainingProblem& problem);
    /// Remembers a file for training. A puzzle file replaces any earlier puzzle file. A repertoire
    /// may be remembered once for each colour.
    std::optional<Error> keep(const TrainingSourceFile& file);
    std::optional<Error> forget(const std::filesystem::path& file);
    /// Records when the user first drills a theme.
    std::optional<Error> begin_drill(coach::Theme theme);

    const std::map<Card, CardHistory>& histories() const { return histories_; }
    bool has_answered(const Card& card) const { return histories_.contains(card); }
    bool is_due(const Card& card, Timestamp time) const;
    /// The stored position and solution of a card, or null.
    const TrainingProblem* problem_of(const Card& card) const;
    /// The cards that have a stored problem, in the order in which they were stored.
    const std::vector<Card>& kept_cards() const { return kept_cards_; }
    const std::vector<TrainingSourceFile>& files() const { return files_; }
    /// When each theme was first drilled.
    const std::map<coach::Theme, Timestamp>& drills() const { return drills_; }
    GlickoRating puzzle_rating() const {
        return after_idling(puzzle_rating_, now() - last_puzzle_);
    }
    /// The puzzle rating after each puzzle that counted.
    const std::vector<Rating>& puzzle_history() const { return puzzle_history_; }
    PuzzleResults results_for(coach::Theme theme) const { return theme_results_[theme]; }
    int best_streak() const { return best_streak_; }
    /// The user's habits, each with the number of games that have it.
    const std::map<Card, int>& habits() const { return habits_; }
    /// The grade of each answer to a known card that had come due.
    const std::vector<AnswerGrade>& recalls() const { return recalls_; }
    /// The timestamp of the log's last entry. There is none if any repaired timestamp depends on
    /// the current time.
    std::optional<Timestamp> settled_at() const { return settled_at_; }

private:
    TrainingLog(std::filesystem::path log, WallClock wall_clock)
        : log_(std::move(log)), clock_(std::move(wall_clock)) {}

    std::optional<Error> write(std::string kind, std::vector<std::string> words);
    void take(const ProgressEntry& entry);
    void take_answer(const Card& card, std::span<const std::string> words, Timestamp time);
    void take_puzzle(std::span<const std::string> words, AnswerGrade grade, Timestamp time);
    std::filesystem::path path_in(const std::string& word) const;
    void take_file(const std::vector<std::string>& words);

    std::filesystem::path log_;
    WallClock clock_;
    std::optional<Timestamp> settled_at_;
    std::size_t answers_ = 0;
    /// The repertoire files that were added without a colour, and since which no opening card has
    /// been answered.
    std::set<std::filesystem::path> unpractised_;
    std::map<Card, CardHistory> histories_;
    std::map<Card, TrainingProblem> problems_;
    std::vector<Card> kept_cards_;
    std::vector<TrainingSourceFile> files_;
    std::map<coach::Theme, Timestamp> drills_;
    std::map<Card, int> habits_;
    std::vector<AnswerGrade> recalls_;
    GlickoRating puzzle_rating_ = initial_player_rating;
    Timestamp last_puzzle_{};
    std::vector<Rating> puzzle_history_;
    EnumArray<coach::Theme, PuzzleResults, coach::theme_count> theme_results_{};
    int best_streak_ = 0;
};

} // namespace heatmate::training
