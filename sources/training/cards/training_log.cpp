#include "training/cards/training_log.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "training/cards/log_format.hpp"

#include <algorithm>
#include <array>

namespace heatmate::training {

std::filesystem::path absolute_path_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return file.empty() ? file : std::filesystem::absolute(file, ignored).lexically_normal();
}

Expected<TrainingLog> TrainingLog::open(const std::filesystem::path& log, WallClock wall_clock) {
    auto entries = read_progress(log);
    if (!entries)
        return entries.error();
    TrainingLog training_log(log, std::move(wall_clock));
    if (repair_times(*entries, training_log.now()) == TimestampStability::settled &&
        !entries->empty())
        training_log.settled_at_ = entries->back().time;
    for (const ProgressEntry& entry : *entries)
        training_log.take(entry);
    return training_log;
}

std::optional<Error> TrainingLog::answer(const Card& card, AnswerGrade grade, Rating puzzle,
                                         const std::vector<coach::Theme>& themes) {
    std::vector<std::string> words{std::to_string(index_of(grade)),
                                   std::to_string(points_of(puzzle))};
    for (const coach::Theme theme : themes)
        words.push_back(code_of(theme));
    return write("answer", words_of(card, words));
}

std::optional<Error> TrainingLog::start_puzzles_at(Rating rating) {
    return !puzzle_history_.empty() || puzzle_rating_.rating() == rating
               ? std::nullopt
               : write("start", {std::to_string(points_of(rating))});
}

std::optional<Error> TrainingLog::keep_habit(const TrainingProblem& problem, int games) {
    const Card card = card_of(problem);
    if (auto error = keep(problem))
        return error;
    return habits_.contains(card) && habits_.at(card) >= games
               ? std::nullopt
               : write("habit", words_of(card, {std::to_string(games)}));
}

std::optional<Error> TrainingLog::record_streak(int length) {
    return length > best_streak_ ? write("streak", {std::to_string(length)}) : std::nullopt;
}

std::optional<Error> TrainingLog::keep(const TrainingProblem& problem) {
    const Card card = card_of(problem);
    return problems_.contains(card) ? std::nullopt
                                    : write("card", words_of(card, words_of(problem)));
}

std::optional<Error> TrainingLog::keep(const TrainingSourceFile& file) {
    if (std::ranges::count(files_, file) > 0)
        return std::nullopt;
    return write("file", {name_of(file.kind), file.side ? adjective_of(*file.side) : "any",
                          as_word(file.path.string()), letters_codes[index_of(file.letters)]});
}

std::optional<Error> TrainingLog::forget(const std::filesystem::path& file) {
    if (std::ranges::count(files_, file, &TrainingSourceFile::path) == 0)
        return Error{file.string() + " is not among the files that are practised"};
    return write("forget", {as_word(file.string())});
}

std::optional<Error> TrainingLog::begin_drill(coach::Theme theme) {
    return drills_.contains(theme) ? std::nullopt : write("drill", {code_of(theme)});
}

bool TrainingLog::is_due(const Card& card, Timestamp time) const {
    const auto found = histories_.find(card);
    return found != histories_.end() && !found->second.is_retired &&
           found->second.memory.due() <= time;
}

const TrainingProblem* TrainingLog::problem_of(const Card& card) const {
    return problems_.contains(card) ? &problems_.at(card) : nullptr;
}

std::optional<Error> TrainingLog::write(std::string kind, std::vector<std::string> words) {
    const ProgressEntry entry{std::move(kind), now(), std::move(words)};
    take(entry);
    return log_.empty() ? std::nullopt : append_progress(log_, entry);
}

void TrainingLog::take(const ProgressEntry& entry) {
    const std::vector<std::string>& words = entry.words;
    const auto card = card_in(words);
    const auto rest = std::span(words).subspan(card ? words_in_a_card : 0);
    const int number = rest.empty() ? 0 : parse_in_range(rest.front(), 0, 1'000'000).value_or(0);
    if (entry.kind == "answer" && card) {
        take_answer(*card, rest, entry.time);
    } else if (entry.kind == "card" && card) {
        if (auto problem = problem_in(rest); problem && problems_.emplace(*card, *problem).second)
            kept_cards_.push_back(*card);
    } else if (entry.kind == "habit" && card) {
        habits_[*card] = number;
    } else if (entry.kind == "streak") {
        best_streak_ = std::max(best_streak_, number);
    } else if (entry.kind == "start" && puzzle_history_.empty()) {
        puzzle_rating_.points = std::min(number, most_rating_points);
    } else if (entry.kind == "file") {
        take_file(words);
    } else if (entry.kind == "forget" && !words.empty()) {
        std::erase_if(
            files_, [&](const TrainingSourceFile& file) { return file.path == path_in(words[0]); });
    } else if (entry.kind == "drill" && !words.empty()) {
        if (const auto theme = coach::parse_theme(words[0]))
            drills_.emplace(*theme, entry.time);
    }
}

void TrainingLog::take_answer(const Card& card, std::span<const std::string> words,
                              Timestamp time) {

    const auto number = words.size() < 2 ? std::nullopt : parse_in_range(words[0], 1, 3);
    if (!number)
        return;
    const auto grade = static_cast<AnswerGrade>(*number);
    const auto [place, is_first] = histories_.emplace(card, CardHistory{CardMemory(grade, time)});
    CardHistory& history = place->second;
    if (!is_first && history.memory.is_known() && is_due(card, time))
        recalls_.push_back(grade);
    if (!is_first)
        history.memory.answer(grade, time);
    history.last_answer = ++answers_;
    if (card.kind == CardKind::opening)
        unpractised_.clear();
    history.is_retired = (is_first || history.is_retired) &&
                         (card.kind == CardKind::puzzle   ? grade == AnswerGrade::good
                          : card.kind == CardKind::lesson ? grade != AnswerGrade::again
                                                          : false);
    if (is_first)
        take_puzzle(words.subspan(1), grade, time);
}

/// The words are the puzzle's rating, or zero if it does not count, and its themes.
void TrainingLog::take_puzzle(std::span<const std::string> words, AnswerGrade grade,
                              Timestamp time) {
    constexpr double deviation_of_puzzles = 100;
    const bool is_solved = grade == AnswerGrade::good;
    for (const std::string& code : words.subspan(1))
        if (const auto theme = coach::parse_theme(code)) {
            ++theme_results_[*theme].tried;
            theme_results_[*theme].solved += is_solved ? 1 : 0;
        }
    const auto puzzle = parse_in_range(words.front(), 1, most_rating_points);
    if (!puzzle || grade == AnswerGrade::hard)
        return;
    puzzle_rating_ =
        after_results(after_idling(puzzle_rating_, time - std::exchange(last_puzzle_, time)),
                      std::array{RatedResult{{static_cast<double>(*puzzle), deviation_of_puzzles},
                                             is_solved ? 1.0 : 0.0}});
    puzzle_history_.push_back(puzzle_rating_.rating());
}

/// The data folder may have been moved since, even to another system. A file that was in it is
/// then found in its present place.
std::filesystem::path TrainingLog::path_in(const std::string& word) const {
    constexpr std::string_view data_folder = "/heatmate/";
    const std::string written = text_of_word(word);
    const std::string slashed = replace_all(written, "\\", "/");
    const std::size_t folder = slashed.rfind(data_folder);
    if (folder == std::string::npos || platform::id_of_file(written))
        return written;
    const std::filesystem::path moved =
        absolute_path_of(log_.parent_path() / slashed.substr(folder + data_folder.size()));
    return platform::id_of_file(moved) ? moved : std::filesystem::path(written);
}

void TrainingLog::take_file(const std::vector<std::string>& words) {
    const auto kind = words.size() < 3 ? std::nullopt : kind_named(words[0]);
    if (!kind)
        return;
    TrainingSourceFile file{*kind, path_in(words[2]), side_named(words[1])};
    if (const auto* const code = std::ranges::find(letters_codes, words.back());
        code != letters_codes.end())
        file.letters = static_cast<PieceLetters>(code - letters_codes.begin());
    // Naming a colour before any answer replaces the entry whose colour was guessed.
    const bool corrects_guess = unpractised_.erase(file.path) > 0;
    std::erase_if(files_, [&](const TrainingSourceFile& other) {
        if (other.kind != CardKind::opening || *kind != CardKind::opening)
            return other.path == file.path || other.kind == *kind;
        return other.path == file.path &&
               (other.side == file.side || (!other.side && corrects_guess));
    });
    if (!file.side)
        unpractised_.insert(file.path);
    files_.push_back(std::move(file));
}

} // namespace heatmate::training
