#include "training/deck.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "storage/text_search.hpp"
#include "training/cards/game_phase.hpp"
#include "training/exercises/chapters.hpp"
#include "training/exercises/ending_forms.hpp"
#include "training/insights/advice.hpp"
#include "training/openings/coverage.hpp"
#include "training/openings/departures.hpp"
#include "training/repertoire_file.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace heatmate::training {

namespace {

Error unknown_theme(const std::string& theme) {
    std::vector<std::string> codes;
    for (std::size_t index = 0; index < coach::theme_count; ++index)
        codes.push_back(code_of(static_cast<coach::Theme>(index)));
    return {"no puzzle has the theme " + in_quotes(theme) +
            ". Lichess's file has all of its themes, and the built-in ones have " + listed(codes)};
}

} // namespace

Deck::Deck(ExerciseFilter filter, const TrainingConfig& config, TrainingLog training_log)
    : filter_(std::move(filter)), config_(config), training_log_(std::move(training_log)),
      random_(config.seed), repertoires_{std::make_shared<Repertoire>(Color::white),
                                         std::make_shared<Repertoire>(Color::black)} {
    if (const auto theme = theme_named(filter_.theme);
        theme && (wants(CardKind::puzzle) || wants(CardKind::mistake)))
        filter_.theme = code_of(*theme);
    if (to_lower(filter_.theme) == streak_theme && wants(CardKind::puzzle)) {
        is_streak_ = true;
        filter_.kind = CardKind::puzzle;
        filter_.theme.clear();
    }
}

Expected<Deck> Deck::open(const ExerciseFilter& filter, const TrainingConfig& config) {
    auto training_log = TrainingLog::open(config.folders.progress(), config.wall_clock);
    if (!training_log)
        return training_log.error();
    return open(filter, config, *std::move(training_log));
}

Expected<Deck> Deck::open(const ExerciseFilter& filter, const TrainingConfig& config,
                          TrainingLog training_log) {
    Deck deck(filter, config, std::move(training_log));
    deck.filter_.file = absolute_path_of(filter.file);
    if (const auto error = deck.open_repertoires())
        return *error;
    return deck;
}

/// If the filter has a theme, only the chapters with its words in their tags are taken.
std::optional<Error> Deck::read_repertoire(const TrainingSourceFile& file) {
    const std::string name = file.path.string();
    const auto input = open_without_waiting(file.path);
    if (!input)
        return input.error();
    if (platform::file_info_of(file.path).value_or(platform::FileInfo()).size > largest_repertoire)
        return too_large_repertoire(name);

    const auto chapters = read_chapters(
        **input, {name, file.side, pgn_options_for(file, config_), filter_.edited_games},
        warning_sink());
    if (!chapters)
        return chapters.error();
    if (chapters->empty() && file.path.parent_path() != config_.folders.repertoires())
        return Error{name + " holds no line to practise"};
    for (const auto& [game, number, side] : *chapters)
        if (side && has_words(tag_values_of(game.tags), filter_.theme))
            repertoires_[*side]->add(game, {file.path, number});
    if (const auto others =
            std::ranges::count(*chapters, std::optional<Color>(), &RepertoireChapter::side);
        others > 0 && file.path == filter_.file)
        warn(Error{counted(others, "chapter") + " of " + name + " for " +
                   name_of(opposite(*file.side)) + (others == 1 ? " is" : " are") + " left out"});
    return std::nullopt;
}

std::optional<Error> Deck::open_repertoires() {
    for (const TrainingSourceFile& file : files_of(CardKind::opening)) {
        auto error = read_repertoire(file);
        if (error && !filter_.file.empty())
            return with_causes(*error);
        warn(error ? Error{error->message + "; train --forget lets go of it"}
                   : training_log_.keep(file));
    }
    return std::nullopt;
}

std::optional<Error> Deck::open_puzzles(const JobControl& job_control) {
    for (const TrainingSourceFile& file : files_of(CardKind::puzzle)) {
        auto opened =
            PuzzleCollection::open(file.path, config_.folders.cache, job_control, warning_sink());
        if (!opened && (!filter_.file.empty() || job_control.stop.stop_requested()))
            return with_causes(opened.error());
        warn(opened ? training_log_.keep(file)
                    : Error{opened.error().message + "; train --forget lets go of it"});
        if (opened)
            puzzles_.push_back(*std::move(opened));
    }
    if (wants(CardKind::puzzle) && filter_.file.empty())
        puzzles_.push_back(PuzzleCollection::built_in());
    if (config_.strength && !puzzles_.empty())
        warn(training_log_.start_puzzles_at(*config_.strength));
    const auto has_theme = [this](const PuzzleCollection& some) {
        return some.has_theme(filter_.theme);
    };
    if (filter_.theme.empty() || theme_named(filter_.theme) || phase_named(filter_.theme) ||
        is_one_of(theme_key(filter_.theme), {habit_theme, advantage_theme}) ||
        std::ranges::any_of(puzzles_, has_theme) ||
        !(wants(CardKind::puzzle) || wants(CardKind::mistake)))
        return std::nullopt;
    return unknown_theme(filter_.theme);
}

void Deck::weigh_openings(const std::stop_token& stop) {
    ReplyForecast forecast(config_.strength.value_or(average_rating));
    for (const Color side : both_colors)
        if (const Repertoire& lines = repertoire(side);
            !lines.nodes().empty() && filter_.side.value_or(side) == side)
            chances_[side] = coverage_of(lines, forecast, {lines.start(), {}},
                                         {Repertoire::deepest_ply / 2, rare_chance, stop})
                                 .chances;
}

int Deck::fail_forgotten_moves(const std::stop_token& stop) {
    if (std::ranges::none_of(opening_cards(),
                             [this](const Card& card) { return training_log_.has_answered(card); }))
        return 0;
    library::Library library(config_.folders, {stop}, library::folders_without_studies);
    int count = 0;
    for (const Color side : both_colors) {
        const auto failed = training::fail_forgotten_moves(
            repertoire(side), compare_games(repertoire(side), library, config_.my_names),
            training_log_);
        failed ? void(count += *failed) : warn(failed.error());
    }
    return count;
}

std::vector<TrainingSourceFile> Deck::files_of(CardKind kind) const {
    std::vector<TrainingSourceFile> files = training_log_.files();
    std::erase_if(files, [&](const TrainingSourceFile& file) {
        return file.kind != kind || (!filter_.file.empty() && file.path != filter_.file);
    });
    if (!filter_.file.empty() && (files.empty() || filter_.side))
        files = {{kind, filter_.file, kind == CardKind::opening ? filter_.side : std::nullopt,
                  files.empty() ? PieceLetters::english : files.front().letters}};
    for (TrainingSourceFile& file : files)
        if (kind == CardKind::opening && file.path == filter_.file &&
            config_.pgn_options.letters != PieceLetters::english)
            file.letters = config_.pgn_options.letters;
    return wants(kind) ? files : std::vector<TrainingSourceFile>();
}

std::vector<Card> Deck::cards_of(CardKind kind) const {
    if (!wants(kind))
        return {};
    if (kind == CardKind::opening)
        return opening_cards();
    return kind == CardKind::ending || kind == CardKind::lesson ? chapter_cards(kind)
                                                                : kept_cards_of(kind);
}

/// The likeliest positions come first, and those that are equally likely in the order of the files.
std::vector<Card> Deck::opening_cards() const {
    std::vector<std::pair<double, Card>> weighed;
    for (const Color side : both_colors) {
        const auto& nodes = repertoire(side).nodes();
        for (std::size_t node = 0; node < nodes.size() && filter_.side.value_or(side) == side;
             ++node)
            if (auto card = card_at(nodes[node], training_log_))
                weighed.emplace_back(chances_[side].empty() ? 0 : chances_[side][node],
                                     *std::move(card));
    }
    std::ranges::stable_sort(weighed, std::greater(), &std::pair<double, Card>::first);
    std::vector<Card> cards(weighed.size());
    std::ranges::transform(weighed, cards.begin(), &std::pair<double, Card>::second);
    return cards;
}

/// The endings begin with those that the user has spoiled, and then those of the user's level. The
/// ones far below it come last.
std::vector<Card> Deck::chapter_cards(CardKind kind) const {
    constexpr int far_below = 300;
    std::vector<Card> cards;
    std::vector<Card> too_easy;
    if (kind == CardKind::ending && filter_.theme.empty())
        for (const Card& card : training_log_.kept_cards())
            if (const TrainingProblem& problem = *training_log_.problem_of(card);
                spoils_ending(problem) && fits(problem))
                cards.push_back({kind, card.position, card.move});
    std::ranges::reverse(cards);
    for (const Chapter& chapter : chapters_of(kind))
        for (const Exercise& step : chapter.steps) {
            const bool has_side =
                kind == CardKind::ending || !filter_.side ||
                filter_.side == mover_after(step.first_ply, step.tree.start.side_to_move);
            const bool is_too_easy = chapter.level && config_.strength > *chapter.level + far_below;
            if (has_side && chapter.is_about(filter_.theme))
                (is_too_easy ? too_easy : cards).push_back(step.card);
        }
    cards.insert(cards.end(), too_easy.begin(), too_easy.end());
    return cards;
}

/// The habits come first, the commonest ahead, and then the latest cards.
std::vector<Card> Deck::kept_cards_of(CardKind kind) const {
    const std::map<Card, int>& habits = training_log_.habits();
    const bool wants_habits = theme_key(filter_.theme) == habit_theme;
    std::vector<Card> cards;
    std::copy_if(training_log_.kept_cards().rbegin(), training_log_.kept_cards().rend(),
                 std::back_inserter(cards), [&](const Card& card) {
                     return card.kind == kind &&
                            (wants_habits ? habits.contains(card)
                                          : fits(*training_log_.problem_of(card)));
                 });
    const auto others = std::stable_partition(
        cards.begin(), cards.end(), [&](const Card& card) { return habits.contains(card); });
    std::ranges::stable_sort(cards.begin(), others, std::greater(),
                             [&](const Card& card) { return habits.at(card); });
    return cards;
}

std::vector<Card> Deck::due_at(Timestamp time) const {
    std::vector<std::pair<Timestamp, Card>> timed;
    for (const CardKind kind : all_card_kinds)
        for (Card& card : cards_of(kind))
            if (training_log_.is_due(card, time))
                timed.emplace_back(training_log_.histories().at(card).memory.due(),
                                   std::move(card));
    std::ranges::stable_sort(timed, {}, &std::pair<Timestamp, Card>::first);
    std::vector<Card> due;
    for (auto& [moment, card] : timed)
        due.push_back(std::move(card));
    return due;
}

std::optional<Exercise> Deck::exercise_for(const Card& card) const {
    if (const TrainingProblem* problem = training_log_.problem_of(card)) {
        if (find_fault(*problem) || card_of(*problem) != card)
            return std::nullopt;
        Exercise exercise = exercise_of(*problem);
        if (const auto habit = training_log_.habits().find(card);
            habit != training_log_.habits().end())
            exercise.title = "A habit of yours, from " + counted(habit->second, "game");
        return exercise;
    }
    if (const TrainingProblem* mistake =
            training_log_.problem_of({CardKind::mistake, card.position, card.move});
        mistake != nullptr && card.kind == CardKind::ending && spoils_ending(*mistake))
        return spoiled_ending_of(*mistake);
    for (const auto& lines : repertoires_.values)
        if (const auto node = lines->find(card.position);
            card.kind == CardKind::opening && node && lines->nodes()[*node].is_my_turn)
            return line_through(lines, card, training_log_, chances_[lines->side()]);
    for (const Chapter& chapter : chapters_of(card.kind))
        for (const Exercise& step : chapter.steps)
            if (step.card == card)
                return step;
    return std::nullopt;
}

Exercise Deck::posed(Exercise exercise) {
    const auto is_built_in = [&](const Chapter& chapter) {
        return chapter.steps.front().card == exercise.card;
    };
    if (std::ranges::none_of(chapters_of(CardKind::ending), is_built_in))
        return exercise;
    if (!training_log_.has_answered(exercise.card))
        exercise.shown_from = 0;
    const EndingForm form = exercise.shown_from
                                ? EndingForm{.side = filter_.side.value_or(Color::white)}
                                : random_form_of(exercise, filter_.side, random_);
    return in_form(std::move(exercise), form);
}

std::optional<TrainingProblem> Deck::draw(Rating rating, const std::string& theme,
                                          const std::function<bool(const Card&)>& is_barred) {
    const auto is_wanted = [&](const TrainingProblem& puzzle) {
        return fits(puzzle) && !is_barred(card_of(puzzle));
    };
    for (PuzzleCollection& some : puzzles_)
        if (auto found = some.draw(rating, theme, is_wanted, random_))
            return found;
    return std::nullopt;
}

std::optional<Exercise> Deck::streak_puzzle(int solved, const std::set<Card>& barred) {
    constexpr Rating first{600};
    constexpr int step = 60;
    const auto puzzle =
        draw(first + step * solved, "", [&](const Card& card) { return barred.contains(card); });
    if (!puzzle)
        return std::nullopt;
    Exercise exercise = exercise_of(*puzzle);
    exercise.title = "Streak: puzzle " + std::to_string(solved + 1);
    return exercise;
}

std::optional<Exercise> Deck::new_puzzle(const std::set<Card>& barred) {
    constexpr int furthest_for_a_theme = 200;
    const Rating mine = training_log_.puzzle_rating().rating();
    const auto was_asked = [&](const Card& card) { return barred.contains(card); };
    const auto was_seen = [&](const Card& card) {
        return was_asked(card) || training_log_.has_answered(card);
    };
    const std::string weak = filter_.theme.empty() ? weak_theme() : "";
    std::optional<TrainingProblem> puzzle =
        weak.empty() ? std::nullopt : draw(mine, weak, was_seen);
    if (!puzzle || std::abs(points_of(puzzle->rating) - points_of(mine)) > furthest_for_a_theme)
        puzzle = draw(mine, filter_.theme, was_seen);
    if (!puzzle)
        puzzle = draw(mine, filter_.theme, was_asked);
    return puzzle ? std::optional(exercise_of(*puzzle)) : std::nullopt;
}

/// Half of the time, a random theme from the latest mistakes and failed puzzles, weighted by
/// frequency; otherwise empty.
std::string Deck::weak_theme() {
    constexpr std::size_t latest = 60;
    const std::vector<Card>& cards = training_log_.kept_cards();
    std::vector<coach::Theme> themes;
    for (const Card& card : std::span(cards).last(std::min(cards.size(), latest)))
        std::ranges::copy(training_log_.problem_of(card)->known_themes(),
                          std::back_inserter(themes));
    return themes.empty() || random_.below(2) == 0 ? "" : code_of(random_.pick(themes));
}

/// A theme with no kind is a drill, of mistakes and puzzles.
bool Deck::wants(CardKind kind) const {
    return filter_.kind
               ? filter_.kind == kind
               : filter_.theme.empty() || kind == CardKind::mistake || kind == CardKind::puzzle;
}

bool Deck::fits(const TrainingProblem& problem) const {
    const Color solver = mover_after(problem.posed.moves.size(), problem.posed.start.side_to_move);
    return problem.has_theme(filter_.theme) && filter_.side.value_or(solver) == solver;
}

PuzzleCollection::WarningSink Deck::warning_sink() const {
    return [warnings = warnings_](const std::string& text) { warnings->push_back(text); };
}

/// Adds the first few warnings to an error, since they say why a file had no usable games or rows.
Error Deck::with_causes(const Error& failure) {
    constexpr std::size_t most_causes = 3;
    std::vector<std::string> causes = take_warnings();
    causes.resize(std::min(causes.size(), most_causes));
    causes.insert(causes.begin(), failure.message);
    return {join(causes, "; ")};
}

void Deck::warn(const std::optional<Error>& error) const {
    if (error)
        warnings_->push_back(error->message);
}

std::vector<std::string> Deck::take_warnings() {
    return std::exchange(*warnings_, {});
}

std::optional<coach::Theme> theme_named(std::string_view word) {
    for (std::size_t index = 0; index < coach::theme_count; ++index)
        if (const auto theme = static_cast<coach::Theme>(index);
            theme_key(code_of(theme)) == theme_key(word) ||
            (counted_as(theme) == theme && theme_key(plural_of(theme)) == theme_key(word)))
            return theme;
    return std::nullopt;
}

} // namespace heatmate::training
