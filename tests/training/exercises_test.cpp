#include "core/unicode.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pgn.hpp"
#include "support/training_fixture.hpp"
#include "training/exercises/chapters.hpp"
#include "training/exercises/judge.hpp"
#include "training/exercises/mistakes.hpp"
#include "training/insights/drills.hpp"

namespace heatmate::training {

namespace {

AnswerVerdict ruling_on(const Exercise& exercise, std::string_view move) {
    coach::CoachEngine coach_engine(coach::NodeBudget{12'000});
    const Cursor cursor = exercise.start();
    return judge(exercise, cursor, move_on(cursor.board(), move), coach_engine);
}

const Exercise& ending_named(const std::string& name) {
    return std::ranges::find(chapters_of(CardKind::ending), name, &Chapter::name)->steps.front();
}

TEST_CASE("Lessons and endings have cards of their own, and teaching that fits beside the board") {
    for (const CardKind kind : {CardKind::lesson, CardKind::ending}) {
        std::set<Card> cards;
        CHECK(chapters_of(kind).size() >= 20);
        for (const Chapter& chapter : chapters_of(kind)) {
            for (const Exercise& step : chapter.steps) {
                CAPTURE(step.title);
                CHECK(cards.insert(step.card).second);
                CHECK(wrapped(step.teaching, 33).size() <= 9);
            }
        }
    }
}

TEST_CASE("A wrong move in a lesson is told why, in words") {
    const auto remark_in = [](const char* lesson, std::string_view move) {
        return ruling_on(std::ranges::find(chapters_of(CardKind::lesson), lesson, &Chapter::name)
                             ->steps.back(),
                         move)
            .remark.written();
    };
    CHECK_THAT(remark_in("Checkmate", "Qh8"), !has("No:"));
    CHECK_THAT(remark_in("Checkmate", "Qd7"), has("there is a way out: king from e8 to f8"));
    CHECK_THAT(remark_in("Check", "Nc5"), has("knight from e4 to c5 does not attack the king"));
    CHECK_THAT(remark_in("Castling", "Rd1"), has("move the king two squares"));
    CHECK_THAT(remark_in("Writing moves", "f3"),
               has("moves your pawn, and this one is for your knight"));
}

TEST_CASE("A puzzle takes its solution or any mate, and answers another move with its refutation") {
    const Exercise mate = exercise_of(*PuzzleCsvColumns().row_in(mate_row)->problem());
    CHECK(ruling_on(mate, "Ra8").is_right);
    CHECK(ruling_on(mate, "Rb8").is_right);
    CHECK(!ruling_on(mate, "Ra7").is_right);
    const Exercise fork = exercise_of(*PuzzleCsvColumns().row_in(fork_row)->problem());
    CHECK(ruling_on(fork, "Nc7").line.moves.size() == 3);
    CHECK_THAT(ruling_on(fork, "Nf6").remark.written(),
               has("No: Nf6+") && has("2... gxf6 takes it for nothing") && !has("Nc7"));
}

TEST_CASE("An ending takes any move that keeps its goal, and says at once when that has gone") {
    CHECK(ruling_on(ending_named("The opposition"), "Ke4").is_right);
    CHECK_THAT(ruling_on(ending_named("The opposition"), "Kf2").remark.written(),
               has("the win has gone"));
    CHECK_THAT(ruling_on(ending_named("Holding against a pawn"), "Kd1").remark.written(),
               has("the game is lost"));
    const AnswerVerdict other_way = ruling_on(ending_named("Mate with the queen"), "Ke2");
    CHECK((other_way.is_right && other_way.line.moves.size() == 3));

    Exercise nearly_done = ending_named("Mate with the queen");
    nearly_done.tree = *parse_first_game("[FEN \"7k/5K2/8/8/8/8/8/6Q1 w\"] 1. Qg7# *");
    CHECK_THAT(ruling_on(nearly_done, "Qg6").remark.written(),
               has("the win has gone. Draw by stalemate"));
    CHECK_THAT(ruling_on(nearly_done, "Qh1").remark.written(), has("White wins by checkmate"));
}

TEST_CASE("A win that is lost to a rule of the game names that rule") {
    Exercise ending = ending_named("Mate with the queen");
    ending.tree =
        *parse_first_game("[FEN \"8/8/8/4k3/8/8/8/Q3K3 b\"] 1... Kd5 2. Qb1 Ke5 3. Qa1+ Kd5 "
                          "4. Qb1 Ke5 5. Qb4 *");
    ending.first_ply = 7;
    CHECK_THAT(ruling_on(ending, "Qa1").remark.written(),
               has("the win has gone") && has("repetition"));

    ending.tree =
        *parse_first_game("[FEN \"8/8/8/3k4/8/8/8/1Q2K3 w\"] 1. Qc1 Kd6 2. Qb1 Kd5 3. Qc1 Ke5 "
                          "4. Qg5+ *");
    ending.first_ply = 6;
    CHECK_THAT(ruling_on(ending, "Qb1").remark.written(),
               has("the win has gone, after") && has("repetition"));
    ending.tree = *parse_first_game("[FEN \"8/8/8/3k4/8/8/8/1Q2K3 w - - 94 60\"] 60. Qb4 *");
    ending.first_ply = 0;
    CHECK_THAT(ruling_on(ending, "Qc1").remark.written(),
               has("the win has gone") && has("fifty-move rule"));
}

TEST_CASE("Only my own blunders that others would avoid become cards") {
    const coach::GameReview review =
        *coach::review_game(game_of("e4 e5 Nf3 Qh4 Nxh4").line(), {}, coach::NodeBudget{12'000});
    CHECK(mistakes_to_learn(review, Color::white).empty());
    const std::vector<TrainingProblem> mistakes = mistakes_to_learn(review, Color::black);
    REQUIRE(mistakes.size() == 1);
    CHECK(mistakes.front().has_theme("hanging pieces"));
    const Exercise exercise = exercise_of(mistakes.front());
    CHECK((ruling_on(exercise, "Nc6").is_right && ruling_on(exercise, "Nf6").is_right));
    CHECK_THAT(ruling_on(exercise, "Qg5").remark.written(), has("queen") && has("3. Nxg5"));

    coach::GameReview beyond_people = review;
    beyond_people.verdicts[3].good_moves = {{"b8"_sq, "a6"_sq}};
    beyond_people.verdicts[3].bad_moves = {{"b8"_sq, "c6"_sq}};
    CHECK(mistakes_to_learn(beyond_people, Color::black).empty());
}

TEST_CASE("A drill's effect is told only where chance would not explain it") {
    using enum Trend;
    const auto trend_of = [](int games_since, int cases_since) {
        return DrillEffect{.before = {30, 900, 15},
                           .since = {games_since, 30 * games_since, cases_since}}
            .trend();
    };
    CHECK(trend_of(3, 0) == too_few_to_tell);
    CHECK(trend_of(30, 11) == no_clear_change);
    CHECK(trend_of(30, 4) == better);
    CHECK(trend_of(30, 30) == worse);
}

} // namespace

} // namespace heatmate::training
