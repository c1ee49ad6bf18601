#include "rules/material.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/tuning_run.hpp"
#include "training/puzzles/puzzle_rows.hpp"
#include "training/puzzles/puzzles.hpp"
#include "tuning/puzzles/composer.hpp"
#include "tuning/puzzles/rating_model.hpp"

namespace heatmate::tuning {

namespace {

TEST_CASE("A puzzle is composed only where one solution stands out") {
    coach::CoachEngine coach_engine(coach::NodeBudget{8'000});
    const auto puzzle_after = [&](const char* fen, const char* move) {
        return tactical_puzzle(coach_engine, game_of(move, board_from(fen)).line());
    };
    const auto fork = puzzle_after("r3k3/pp4pp/8/3N4/8/8/PPP2PPP/4K3 b", "h6");
    REQUIRE(fork);
    CHECK(to_uci(fork->solution).starts_with("d5c7"));
    CHECK(fork->has_theme("fork"));
    CHECK(!puzzle_after("r3k3/pp4pp/8/3N4/8/8/PPP2PPP/2QRK3 b", "a6"));
}

/// Built-in puzzles with ratings that the rating model had no part in.
void write_rated_puzzles(const std::filesystem::path& path, std::size_t count,
                         const auto& points_for) {
    const auto layout = training::PuzzleCsvColumns::shown_by(training::puzzle_heading);
    const std::vector<std::string> rows = split(training::built_in_puzzle_rows(), '\n');
    std::string text = std::string(training::puzzle_heading) + "\n";
    for (std::size_t number = 0; number < count; ++number) {
        training::TrainingProblem puzzle = *layout->row_in(rows.at(number + 1))->problem();
        puzzle.rating = Rating{points_for(puzzle, number)};
        text += row_of("p", puzzle) + "\n";
    }
    write_file(path, text);
}

/// A rule of the test's own: a puzzle is the harder, the more there is on the board and to find.
int points_by_rule(const training::TrainingProblem& puzzle, std::size_t /*number*/) {
    const Board board = board_at_end(puzzle.posed);
    return 500 + 25 * material_of(board, opposite(board.side_to_move())) +
           (puzzle.solution.size() > 1 ? 400 : 0);
}

TEST_CASE("The rating model learns what makes puzzles hard, and is measured on held-out puzzles") {
    const ScratchFolder folder;
    const auto path = folder.path() / "rated.csv";
    write_rated_puzzles(path, 200, points_by_rule);
    const PuzzleRatingModel rating_model(path, 200, 2);
    CHECK(rating_model.correlation() > 0.95);
    CHECK(rating_model.mean_error() < 60);

    write_rated_puzzles(path, 200, [](const training::TrainingProblem& puzzle, std::size_t number) {
        return number % 2 == 0 ? points_by_rule(puzzle, number)
                               : 3000 - points_by_rule(puzzle, number);
    });
    CHECK(PuzzleRatingModel(path, 200, 2).correlation() < -0.95);
}

TEST_CASE("Mining goes on after the last game that its file has", "[long]") {
    const ScratchFolder folder;
    write_rated_puzzles(folder.path() / "rated.csv", 8, points_by_rule);
    const std::string output = (folder.path() / "mined.csv").string();
    const auto mine_two_games = [&] {
        run({"puzzles", (folder.path() / "rated.csv").string(), "--output", output, "--rows", "8",
             "--nodes", "2000", "--threads", "1", "--games", "2"});
        return contents_of(output);
    };
    const std::vector<std::string> rows = split(trim(mine_two_games()), '\n');
    REQUIRE(rows.size() > 2);
    REQUIRE(rows.back().starts_with("2-"));
    // A run that began again would bring the other rows back.
    const std::string last_alone = rows.front() + "\n" + rows.back() + "\n";
    write_file(output, last_alone);
    CHECK(mine_two_games() == last_alone);

    write_file(output, replace_all(last_alone, "\n2-", "\n1-"));
    CHECK_THAT(mine_two_games(), has("\n2-"));
}

} // namespace

} // namespace heatmate::tuning
