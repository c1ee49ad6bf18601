#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/training_fixture.hpp"
#include "training/exercises/chapters.hpp"
#include "training/exercises/ending_forms.hpp"
#include "training/exercises/mistakes.hpp"

#include <set>

namespace heatmate::training {

namespace {

TrainingSession session_at(TrainingFixture& learner, const ExerciseFilter& filter,
                           Rating strength) {
    TrainingConfig config = learner.config();
    config.strength = strength;
    return *TrainingSession::open(filter, config);
}

TEST_CASE("Puzzles start at the strength of my games, and then go their own way") {
    TrainingFixture learner;
    TrainingSession first = session_at(learner, {CardKind::puzzle}, Rating{1900});
    const Exercise puzzle = first.next().value();
    CHECK(std::abs(points_of(puzzle.problem->rating) - 1900) < 150);
    first.answer(puzzle, puzzle.card, AnswerGrade::again);
    const Rating after = learner.training_log().puzzle_rating().rating();
    CHECK(after < Rating{1900});
    CHECK(after > Rating{1500});
    session_at(learner, {CardKind::puzzle}, Rating{800});
    CHECK(learner.training_log().puzzle_rating().rating() == after);
}

TEST_CASE("A theme's results count first tries") {
    TrainingFixture learner;
    TrainingSession session = learner.session({CardKind::puzzle, {}, "skewer"});
    for (const AnswerGrade grade : {AnswerGrade::good, AnswerGrade::again, AnswerGrade::good}) {
        const Exercise puzzle = session.next().value();
        session.answer(puzzle, puzzle.card, grade);
        session.answer(puzzle, puzzle.card, AnswerGrade::good);
    }
    CHECK(learner.training_log().results_for(coach::Theme::skewer).tried == 3);
    CHECK(learner.training_log().results_for(coach::Theme::skewer).solved == 2);
}

TEST_CASE("A streak gets harder, ends at the first failure, and leaves the rating alone") {
    TrainingFixture learner;
    TrainingSession session = learner.session({.theme = "streak"});
    std::vector<Rating> ratings;
    while (const auto puzzle = session.next()) {
        ratings.push_back(puzzle->problem->rating);
        session.answer(*puzzle, puzzle->card,
                       ratings.size() <= 12 ? AnswerGrade::good : AnswerGrade::again);
    }
    REQUIRE(ratings.size() == 13);
    CHECK(ratings.back() > ratings.front() + 500);
    CHECK(learner.training_log().best_streak() == 12);
    CHECK(learner.training_log().puzzle_history().empty());
}

TEST_CASE("Every common theme has forty built-in puzzles") {
    const std::vector<std::string> rows = split(std::string(built_in_puzzle_rows()), '\n');
    for (const std::string theme :
         {"hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "doubleCheck",
          "trappedPiece", "deflection", "attraction", "capturingDefender", "intermezzo",
          "promotion", "backRankMate"}) {
        CAPTURE(theme);
        CHECK(std::ranges::count_if(rows, [&](const std::string& row) {
                  return row.find(theme) != std::string::npos;
              }) >= 40);
    }
}

TEST_CASE("A rating's deviation grows while I am away, and the next result then counts for more") {
    const auto change_after = [](std::chrono::days absence) {
        TrainingFixture learner;
        TrainingSession session = learner.session({CardKind::puzzle});
        for (int number = 0; number < 30; ++number) {
            const Exercise puzzle = session.next().value();
            session.answer(puzzle, puzzle.card,
                           number % 2 == 0 ? AnswerGrade::good : AnswerGrade::again);
        }
        learner.now += absence;
        const GlickoRating before = learner.training_log().puzzle_rating();
        CHECK(before.is_provisional() == (absence > std::chrono::days{100}));
        learner.training_log().answer({CardKind::puzzle, PositionKey{1}, "e2e4"}, AnswerGrade::good,
                                      before.rating());
        return learner.training_log().puzzle_rating().points - before.points;
    };
    CHECK(change_after(std::chrono::days{700}) > 2 * change_after(std::chrono::days{1}));
    CHECK(after_idling({1500, 60}, std::chrono::years{100}).deviation == 350);
}

TEST_CASE("Every form of every ending has a legal model line") {
    for (const Chapter& chapter : chapters_of(CardKind::ending))
        for (const int shift : shifts_of(chapter.steps.front()))
            for (const bool is_mirrored : {false, true})
                for (const Color side : both_colors) {
                    CAPTURE(chapter.name, shift, is_mirrored, side);
                    const Exercise ending =
                        in_form(chapter.steps.front(), {shift, is_mirrored, side});
                    Board board = ending.start().board();
                    REQUIRE(board.side_to_move() == side);
                    for (const Move move : ending.tree.moves()) {
                        REQUIRE(is_legal(board, move));
                        board.play(move);
                    }
                    CHECK(is_checkmate(board) == (ending.goal == EndingGoal::mate));
                }
}

TEST_CASE("An ending is shown the first time, and then comes in other forms") {
    TrainingFixture learner;
    const ExerciseFilter opposition{CardKind::ending, {}, "opposition"};
    TrainingSession session = learner.session(opposition);
    const Exercise first = session.next().value();
    CHECK(first.shown_from.has_value());
    session.answer(first, first.card, AnswerGrade::again);
    std::set<std::string> forms;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Exercise again = learner.session(opposition, seed).next().value();
        CHECK((again.card == first.card && !again.shown_from.has_value()));
        forms.insert(again.start().board().fen());
    }
    CHECK(forms.size() > 6);
}

TEST_CASE("Endings start at my level, after those that I have spoiled") {
    TrainingFixture learner;
    const auto first_at = [&](int strength) {
        return session_at(learner, {CardKind::ending}, Rating{strength}).next().value();
    };
    CHECK_THAT(first_at(600).title, has("two rooks"));
    CHECK_THAT(first_at(1700).title, has("key squares"));

    const Board board = board_from("8/8/4k3/8/8/4K3/4P3/8 w");
    const auto review =
        coach::review_game(game_of("Kd2", board).line(), {}, coach::NodeBudget::glance);
    REQUIRE_FALSE(learner.training_log().keep(problem_at(*review, 0)));
    const Exercise own = first_at(1700);
    CHECK(own.start().board().fen() == board.fen());
    CHECK_THAT(own.task.written(), has("Here 1. Kd2 let the win go."));
}

} // namespace

} // namespace heatmate::training
