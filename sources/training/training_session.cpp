#include "training/training_session.hpp"

#include "training/insights/mistake_pattern.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

using namespace std::chrono_literals;

/// The typical time for an exercise of each kind, including reading its answer.
constexpr EnumArray<CardKind, std::chrono::seconds, all_card_kinds.size()> time_for{45s, 40s, 30s,
                                                                                    120s, 20s};

/// The order of new exercises in a mixed session: lessons if the user has begun them, then the
/// user's own mistakes.
std::deque<CardKind> agenda_for(const Deck& deck) {
    const std::vector<Card> lessons = deck.cards_of(CardKind::lesson);
    const bool has_begun_lessons =
        !lessons.empty() && deck.training_log().has_answered(lessons.front());
    std::deque<CardKind> agenda(has_begun_lessons ? 8 : 0, CardKind::lesson);
    agenda.insert(agenda.end(), deck.filter().theme.empty() ? 4 : 8, CardKind::mistake);
    agenda.insert(agenda.end(), 3, CardKind::opening);
    agenda.insert(agenda.end(), 5, CardKind::puzzle);
    agenda.push_back(CardKind::ending);
    agenda.insert(agenda.end(), TrainingSession::length_of_mix / time_for[CardKind::puzzle],
                  CardKind::puzzle);
    return agenda;
}

/// The cards that an exercise asks. An opening line has several.
std::vector<Card> cards_along(const Exercise& exercise) {
    std::vector<Card> cards{exercise.card};
    if (exercise.kind() == CardKind::opening)
        for (Cursor cursor = exercise.start(); !cursor.branches().empty(); cursor.forward())
            cards.push_back(
                card_for(CardKind::opening, cursor.board(), *cursor.branches().front()->move));
    return cards;
}

} // namespace

TrainingSession::TrainingSession(Deck deck)
    : deck_(std::move(deck)), agenda_(agenda_for(deck_)),
      first_puzzle_rating_(deck_.training_log().puzzle_rating()) {}

Expected<TrainingSession> TrainingSession::open(const ExerciseFilter& filter,
                                                const TrainingConfig& config,
                                                const JobControl& job_control) {
    auto deck = Deck::open(filter, config);
    if (!deck)
        return deck.error();
    if (const auto error = deck->open_puzzles(job_control))
        return *error;
    deck->weigh_openings(job_control.stop);
    // A part of the repertoire cannot tell whether a game has left the whole.
    if (filter.file.empty() && filter.theme.empty())
        deck->fail_forgotten_moves(job_control.stop);
    return TrainingSession(*std::move(deck));
}

std::optional<Exercise> TrainingSession::next() {
    std::optional<Exercise> exercise = choose();
    if (exercise) {
        exercise = deck_.posed(*std::move(exercise));
        for (const Card& card : cards_along(*exercise))
            asked_.insert(card);
        spent_ += time_for[exercise->kind()];
        ++posed_;
    }
    return exercise;
}

std::optional<std::chrono::minutes> TrainingSession::time_left() const {
    if (deck_.filter().kind)
        return std::nullopt;
    return std::max(std::chrono::ceil<std::chrono::minutes>(length_of_mix - spent_), 1min);
}

std::optional<Exercise> TrainingSession::choose() {
    if (script_) {
        if (script_->empty())
            return std::nullopt;
        Exercise exercise = std::move(script_->front());
        script_->pop_front();
        return exercise;
    }
    if (deck_.is_streak())
        return streak_ == posed_ ? deck_.streak_puzzle(streak_, asked_) : std::nullopt;
    const std::optional<CardKind> kind = deck_.filter().kind;
    if (!kind && spent_ >= length_of_mix)
        return repeat_failed();
    // Lessons build on each other, so they go on where they were left.
    if (auto lesson = kind == CardKind::lesson ? new_exercise(*kind) : std::nullopt;
        lesson || has_had_new_lesson_) {
        has_had_new_lesson_ = true;
        return lesson;
    }
    if (auto due = first_of(deck_.due_at(deck_.training_log().now())))
        return due;
    if (kind) {
        auto fresh = new_exercise(*kind);
        is_ahead_ = is_ahead_ || (!fresh && asked_.empty());
        return !fresh && is_ahead_ ? early_exercise(*kind) : fresh;
    }
    while (!agenda_.empty()) {
        auto fresh = new_exercise(agenda_.front());
        agenda_.pop_front();
        if (fresh)
            return fresh;
    }
    return repeat_failed();
}

std::optional<Exercise> TrainingSession::first_of(const std::vector<Card>& cards) {
    for (const Card& card : cards)
        if (auto exercise = asked_.contains(card) ? std::nullopt : deck_.exercise_for(card))
            return exercise;
    return std::nullopt;
}

std::optional<Exercise> TrainingSession::new_exercise(CardKind kind) {
    if (kind == CardKind::puzzle)
        return deck_.new_puzzle(asked_);
    std::vector<Card> cards = deck_.cards_of(kind);
    std::erase_if(cards,
                  [this](const Card& card) { return deck_.training_log().has_answered(card); });
    return first_of(cards);
}

/// A card that is not yet due: the one due soonest, or for lessons the next in order.
std::optional<Exercise> TrainingSession::early_exercise(CardKind kind) {
    std::vector<Card> cards = deck_.cards_of(kind);
    std::erase_if(cards,
                  [this](const Card& card) { return !deck_.training_log().has_answered(card); });
    if (kind != CardKind::lesson)
        std::ranges::stable_sort(cards, {}, [this](const Card& card) {
            return deck_.training_log().histories().at(card).memory.due();
        });
    return first_of(cards);
}

/// Ends a mixed session by repeating a few failed exercises, while their answers are fresh.
std::optional<Exercise> TrainingSession::repeat_failed() {
    constexpr std::size_t most_repeated = 4;
    follow({});
    for (const Card& card : failed_)
        if (auto exercise = deck_.exercise_for(card); exercise && script_->size() < most_repeated)
            script_->push_back(*std::move(exercise));
    return choose();
}

void TrainingSession::answer(const Exercise& exercise, const Card& card, AnswerGrade grade) {
    TrainingLog& training_log = deck_.training_log();
    const bool is_on_the_way = card.kind == CardKind::opening && card != exercise.card &&
                               training_log.has_answered(card) &&
                               !training_log.is_due(card, training_log.now());
    const bool is_not_own_mistake =
        card.kind == CardKind::mistake && training_log.problem_of(card) == nullptr;
    asked_.insert(card);
    if ((is_on_the_way && grade == AnswerGrade::good) || is_not_own_mistake)
        return;
    if (exercise.problem && grade != AnswerGrade::good)
        deck_.warn(training_log.keep(*exercise.problem));
    if (const auto theme = theme_named(deck_.filter().theme); theme && exercise.problem)
        deck_.warn(training_log.begin_drill(counted_as(*theme)));
    if (deck_.is_streak() && grade == AnswerGrade::good)
        deck_.warn(training_log.record_streak(++streak_));
    // A streak's puzzles are not chosen by the puzzle rating, and do not change it.
    if (card.kind == CardKind::puzzle)
        deck_.warn(training_log.answer(card, grade,
                                       deck_.is_streak() ? Rating{} : exercise.problem->rating,
                                       exercise.problem->known_themes()));
    else
        deck_.warn(training_log.answer(card, grade));
    if (grade == AnswerGrade::again && card.kind != CardKind::ending)
        failed_.push_back(card);
}

void TrainingSession::count(const Exercise& exercise, AnswerGrade grade) {
    ExercisesSolved& counts = solve_counts_[exercise.kind()];
    ++counts.asked;
    counts.solved += grade == AnswerGrade::again ? 0 : 1;
}

} // namespace heatmate::training
