#include "support/catch.hpp"
#include "support/training_fixture.hpp"
#include "training/cards/log_format.hpp"
#include "training/due_cards.hpp"
#include "training/exercises/chapters.hpp"

#include <future>

namespace heatmate::training {

namespace {

using namespace std::chrono_literals;
using std::chrono::days;

const Card some_card{CardKind::opening, PositionKey{42}, "e2e4"};

TEST_CASE(
    "Intervals follow FSRS: they grow with each recall, less after a hint, and fall at a lapse") {
    Timestamp now{};
    CardMemory memory(AnswerGrade::good, now);
    std::vector<std::int64_t> intervals;
    for (int review = 0; review < 4; ++review) {
        intervals.push_back(memory.interval().count());
        memory.answer(AnswerGrade::good, now += memory.interval());
    }
    CHECK(intervals == std::vector<std::int64_t>{4, 15, 49, 146});

    now += memory.interval();
    CardMemory hinted = memory;
    CardMemory lapsed = memory;
    memory.answer(AnswerGrade::good, now);
    hinted.answer(AnswerGrade::hard, now);
    lapsed.answer(AnswerGrade::again, now);
    CHECK(hinted.interval() < memory.interval());
    CHECK(lapsed.due() == now);
    lapsed.answer(AnswerGrade::good, now);
    CHECK(lapsed.interval() < days{15});
}

TEST_CASE("A card that is failed again while it is being learned anew has lapsed only once") {
    Timestamp now{};
    CardMemory memory(AnswerGrade::good, now);
    for (int review = 0; review < 3; ++review)
        memory.answer(AnswerGrade::good, now += memory.interval());
    memory.answer(AnswerGrade::again, now += memory.interval());
    CardMemory once = memory;
    memory.answer(AnswerGrade::again, now + 1min);
    once.answer(AnswerGrade::good, now + 2min);
    memory.answer(AnswerGrade::good, now + 2min);
    CHECK(once.interval() > days{5});
    CHECK(memory.interval() == once.interval());
}

TEST_CASE("An answer while the clock is wrong does not put a card off") {
    const days error = GENERATE(days{-26 * 365}, days{-400}, days{400});
    const std::size_t wrong_answer = GENERATE(0, 1, 2);
    TrainingFixture pupil;
    const Timestamp start = pupil.now;
    for (const int other : {1, 2})
        pupil.training_log().answer({CardKind::opening, PositionKey(other), "e2e4"},
                                    AnswerGrade::good);
    for (std::size_t answer = 0; answer < 4; ++answer) {
        pupil.now = start + days{answer} + (answer == wrong_answer ? error : days{0});
        pupil.training_log().answer(some_card, AnswerGrade::good);
    }
    CAPTURE(error.count(), wrong_answer);
    CHECK(pupil.training_log().histories().at(some_card).memory.due() < pupil.now + days{20});
}

TEST_CASE("The count of due cards follows the log, the repertoire and the clock, cached or not") {
    TrainingFixture pupil;
    const auto file = pupil.file_with("1. e4 e5 2. Nf3 *");
    TrainingSession session = pupil.session({CardKind::opening, file, "", Color::white});
    const auto due = [&pupil] {
        const int count = count_due(pupil.config(), pupil.now)[CardKind::opening];
        CHECK(count_due(pupil.config(), pupil.now)[CardKind::opening] == count);
        return count;
    };
    CHECK(due() == 0);
    pupil.training_log().answer(session.next()->card, AnswerGrade::good);
    CHECK(due() == 0);
    CHECK(std::filesystem::exists(pupil.folders.cache / "due"));
    pupil.now += days{4};
    CHECK(due() == 1);
    pupil.file_with("1. d4 *");
    CHECK(due() == 0);
    pupil.file_with("1. e4 *");
    write_file(pupil.folders.cache / "due", "damaged");
    CHECK(due() == 1);
}

/// Trains every day, and recalls what is new half of the time and the rest nine times in ten.
struct SimulatedLearner : TrainingFixture {
    Random luck{Seed{7}};
    std::vector<std::size_t> backlogs{};
    std::vector<int> loads{};
    std::map<Card, int> days_of_lapses{};
    int longest_wait_of_lapse = 0;

    void train(int day) {
        TrainingSession today = session({}, day);
        backlogs.push_back(today.deck().due_at(now).size());
        loads.push_back(0);
        while (const auto exercise = today.next()) {
            const Card& card = exercise->card;
            const bool recalls =
                luck.fraction() < (today.deck().training_log().has_answered(card) ? 0.9 : 0.5);
            today.answer(*exercise, card, recalls ? AnswerGrade::good : AnswerGrade::again);
            if (days_of_lapses.contains(card))
                longest_wait_of_lapse =
                    std::max(longest_wait_of_lapse, day - days_of_lapses.extract(card).mapped());
            if (!recalls)
                days_of_lapses[card] = day;
            ++loads.back();
            now += 30s;
        }
        now += days{1} - loads.back() * 30s;
    }
};

TEST_CASE("Over 180 days intervals grow, lapses return, and a day's load stays bounded", "[long]") {
    SimulatedLearner learner;
    for (int day = 0; day < 180; ++day)
        learner.train(day);
    const TrainingLog training_log = learner.training_log();
    const auto known_for_months =
        std::ranges::count_if(training_log.histories(), [](const auto& entry) {
            return !entry.second.is_retired && entry.second.memory.interval() > days{60};
        });
    CHECK(known_for_months > 100);
    CHECK(learner.longest_wait_of_lapse <= 3);
    for (const auto& [card, day] : learner.days_of_lapses)
        CHECK(day >= 177);
    CHECK(std::ranges::min(learner.loads) >= 5);
    CHECK(std::ranges::max(learner.loads) <= 24);
    CHECK(std::ranges::max(learner.backlogs) <= 40);
}

TEST_CASE("Wherever a kill cuts the log off, the whole answers stand and new ones are added") {
    TrainingFixture pupil;
    pupil.training_log().answer(some_card, AnswerGrade::good);
    const std::size_t whole = contents_of(pupil.folders.progress()).size();
    pupil.training_log().keep(*PuzzleCsvColumns().row_in(fork_row)->problem());
    const std::string log = contents_of(pupil.folders.progress());
    const Card later{CardKind::ending, PositionKey{7}, "a1a2"};
    for (std::size_t size = whole; size < log.size() - 1; ++size) {
        write_file(pupil.folders.progress(), log.substr(0, size));
        pupil.training_log().answer(later, AnswerGrade::again);
        const TrainingLog training_log = pupil.training_log();
        CHECK((training_log.has_answered(some_card) && training_log.is_due(later, pupil.now)));
        CHECK(training_log.kept_cards().empty());
    }
}

TEST_CASE("A clock that is set back loses no answer, and hides no card for long") {
    TrainingFixture pupil;
    const Card failed{CardKind::ending, PositionKey{7}, "a1a2"};
    pupil.training_log().answer(some_card, AnswerGrade::good);
    pupil.training_log().answer(failed, AnswerGrade::again);
    pupil.now -= days{400};
    CHECK(pupil.training_log().is_due(failed, pupil.now));
    CHECK(!pupil.training_log().is_due(some_card, pupil.now));
    pupil.training_log().answer(failed, AnswerGrade::good);
    CHECK(!pupil.training_log().is_due(failed, pupil.now));
    pupil.now += days{5};
    CHECK(pupil.training_log().is_due(failed, pupil.now));
    CHECK(pupil.training_log().is_due(some_card, pupil.now));
}

TEST_CASE("Two copies at once lose none of each other's answers", "[threads]") {
    TrainingFixture pupil;
    const auto answer_from = [&](std::uint64_t first) {
        TrainingLog training_log = pupil.training_log();
        for (std::uint64_t key = first; key < first + 200; ++key)
            training_log.answer({CardKind::opening, PositionKey{key}, "e2e4"}, AnswerGrade::good);
    };
    auto other = std::async(std::launch::async, answer_from, 200);
    answer_from(0);
    other.get();
    CHECK(pupil.training_log().histories().size() == 400);
}

TEST_CASE("Any text is one word of the log, and comes back as it was") {
    Random random(Seed{3});
    for (int round = 0; round < 300; ++round) {
        std::string text = "%2";
        while (random.below(12) > 0)
            text += static_cast<char>(random.below(256));
        CHECK(split_words(as_word(text)).size() == 1);
        CHECK(text_of_word(as_word(text)) == text);
    }
}

TEST_CASE("A log of training in the first format opens whole") {
    const Timestamp now{1'800'100'000s};
    const auto training_log = TrainingLog::open(
        project_path("tests/data/format-1-additions/data/progress"), [=] { return now; });
    CHECK(training_log->histories().size() == 5);
    CHECK(training_log->files() == std::vector<TrainingSourceFile>{
                                       {CardKind::opening, "/chess/my lines.pgn", Color::white}});
    CHECK(training_log->drills().contains(coach::Theme::fork));
    CHECK(training_log->puzzle_rating().points < initial_player_rating.points);
    REQUIRE(training_log->kept_cards().size() == 2);
    for (const Card& card : training_log->kept_cards())
        CHECK(card_of(*training_log->problem_of(card)) == card);
    CHECK(training_log->has_answered(chapters_of(CardKind::lesson).front().steps.front().card));
}

} // namespace

} // namespace heatmate::training
