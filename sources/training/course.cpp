#include "training/course.hpp"

#include "training/insights/habits.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

using namespace std::chrono_literals;

/// About what one takes, with the reading of its answer.
constexpr EnumArray<Kind, std::chrono::seconds, all_card_kinds.size()> time_for{45s, 40s, 30s, 120s,
                                                                                20s};

/// What I need most comes first: the rules if I am still learning them, and my own mistakes.
std::deque<Kind> agenda_for(const Stock& stock) {
    const std::vector<Card> lessons = stock.cards_of(Kind::lesson);
    const bool has_begun_lessons =
        !lessons.empty() && stock.journal().has_answered(lessons.front());
    std::deque<Kind> agenda(has_begun_lessons ? 8 : 0, Kind::lesson);
    agenda.insert(agenda.end(), stock.wish().theme.empty() ? 4 : 8, Kind::mistake);
    agenda.insert(agenda.end(), 3, Kind::opening);
    agenda.insert(agenda.end(), 5, Kind::puzzle);
    agenda.push_back(Kind::ending);
    agenda.insert(agenda.end(), Course::length_of_mix / time_for[Kind::puzzle], Kind::puzzle);
    return agenda;
}

/// The line of an opening has many.
std::vector<Card> cards_along(const Exercise& exercise) {
    std::vector<Card> cards{exercise.card};
    if (exercise.kind() == Kind::opening)
        for (Cursor cursor = exercise.start(); !cursor.branches().empty(); cursor.forward())
            cards.push_back(
                card_for(Kind::opening, cursor.board(), *cursor.branches().front()->move));
    return cards;
}

} // namespace

Course::Course(Stock stock)
    : stock_(std::move(stock)), agenda_(agenda_for(stock_)),
      first_puzzle_rating_(stock_.journal().puzzle_rating()) {}

Expected<Course> Course::open(const Wish& wish, const Premises& premises,
                              const library::Watch& watch) {
    auto stock = Stock::open(wish, premises);
    if (!stock)
        return stock.error();
    if (const auto error = stock->open_puzzles(watch))
        return *error;
    return Course(*std::move(stock));
}

std::optional<Exercise> Course::next() {
    std::optional<Exercise> exercise = choose();
    if (exercise) {
        for (const Card& card : cards_along(*exercise))
            asked_.insert(card);
        spent_ += time_for[exercise->kind()];
    }
    return exercise;
}

std::optional<Exercise> Course::choose() {
    if (script_) {
        if (script_->empty())
            return std::nullopt;
        Exercise exercise = std::move(script_->front());
        script_->pop_front();
        return exercise;
    }
    const std::optional<Kind> kind = stock_.wish().kind;
    if (!kind && spent_ >= length_of_mix)
        return second_chance();
    // Lessons build on each other, so they go on where they were left.
    if (auto lesson = kind == Kind::lesson ? something_new(*kind) : std::nullopt;
        lesson || has_had_new_lesson_) {
        has_had_new_lesson_ = true;
        return lesson;
    }
    if (auto due = first_of(stock_.due_at(stock_.journal().now())))
        return due;
    if (kind) {
        auto fresh = something_new(*kind);
        is_ahead_ = is_ahead_ || (!fresh && asked_.empty());
        return !fresh && is_ahead_ ? something_ahead(*kind) : fresh;
    }
    while (!agenda_.empty()) {
        auto fresh = something_new(agenda_.front());
        agenda_.pop_front();
        if (fresh)
            return fresh;
    }
    return second_chance();
}

std::optional<Exercise> Course::first_of(const std::vector<Card>& cards) {
    for (const Card& card : cards)
        if (auto exercise = asked_.contains(card) ? std::nullopt : stock_.exercise_for(card))
            return exercise;
    return std::nullopt;
}

std::optional<Exercise> Course::something_new(Kind kind) {
    if (kind == Kind::puzzle)
        return stock_.new_puzzle(asked_);
    std::vector<Card> cards = stock_.cards_of(kind);
    std::erase_if(cards, [this](const Card& card) { return stock_.journal().has_answered(card); });
    return first_of(cards);
}

/// What will be due soonest; but the lessons in their order.
std::optional<Exercise> Course::something_ahead(Kind kind) {
    std::vector<Card> cards = stock_.cards_of(kind);
    std::erase_if(cards, [this](const Card& card) { return !stock_.journal().has_answered(card); });
    if (kind != Kind::lesson)
        std::ranges::stable_sort(cards, {}, [this](const Card& card) {
            return stock_.journal().histories().at(card).memory.due();
        });
    return first_of(cards);
}

/// The mix ends with a few of those that were failed in it, while their answers are fresh.
std::optional<Exercise> Course::second_chance() {
    constexpr std::size_t most_repeated = 4;
    follow({});
    for (const Card& card : failed_)
        if (auto exercise = stock_.exercise_for(card); exercise && script_->size() < most_repeated)
            script_->push_back(*std::move(exercise));
    return choose();
}

void Course::answer(const Exercise& exercise, const Card& card, Grade grade) {
    Journal& journal = stock_.journal();
    const bool is_on_the_way = card.kind == Kind::opening && card != exercise.card &&
                               journal.has_answered(card) && !journal.is_due(card, journal.now());
    const bool is_anothers = card.kind == Kind::mistake && journal.problem_of(card) == nullptr;
    asked_.insert(card);
    if ((is_on_the_way && grade == Grade::good) || is_anothers)
        return;
    if (exercise.problem && grade != Grade::good)
        stock_.complain(journal.keep(*exercise.problem));
    if (const auto theme = theme_named(stock_.wish().theme); theme && exercise.problem)
        stock_.complain(journal.begin_drill(counted_as(*theme)));
    stock_.complain(
        journal.answer(card, grade, exercise.problem ? exercise.problem->rating : Rating{}));
    if (grade == Grade::again && card.kind != Kind::ending)
        failed_.push_back(card);
}

void Course::count(const Exercise& exercise, Grade grade) {
    Tally& tally = tallies_[exercise.kind()];
    ++tally.asked;
    tally.solved += grade == Grade::again ? 0 : 1;
}

} // namespace heatmate::training
