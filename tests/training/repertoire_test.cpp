#include "support/catch.hpp"
#include "support/pgn.hpp"
#include "support/training_fixture.hpp"
#include "training/openings/repertoire_side.hpp"

namespace heatmate::training {
namespace {

const std::string white_lines = "1. e4 e5 (1... c5 2. Nf3) (1... e6 2. d4) 2. Nf3 *";
const std::string black_lines = "1. d4 (1. c4 e5) (1. Nf3 d5) Nf6 *";

/// "w", "b" or "-" for each chapter.
std::string sides_in(const std::vector<std::string>& chapters, std::optional<Color> named = {}) {
    std::vector<PgnGame> games;
    for (const std::string& chapter : chapters)
        games.push_back(*parse_first_game(chapter));
    std::string letters;
    for (const std::optional<Color> side : sides_of(games, named))
        letters += side ? adjective_of(*side).front() : '-';
    return letters;
}

TEST_CASE("Each chapter of a repertoire is for its own side") {
    CHECK(sides_in({white_lines, black_lines}) == "wb");
    CHECK(sides_in({"1. e4 e5 (1... c5 2. c3) 2. f4 *", "1. d4 d5 2. c4 (2. Bf4 c5) e6 *",
                    "1. c4 e5 *"}) == "wbb");
    CHECK(sides_in({"[ChapterName \"White: Italian\"] 1. e4 e5 *",
                    "[Event \"Dutch for Black\"] 1. d4 f5 2. g3 *"}) == "wb");
    CHECK(sides_in({"1. e4 e5 2. Nf3 *", "1. e4 c5 2. c3 *", "1. d4 d5 2. c4 c6 *",
                    "1. d4 d5 2. Bf4 c5 *"}) == "wwbb");
    CHECK(sides_in({"1. e4 c6 2. d4 *", "1. d4 d5 *", "1. c4 c6 *", "1. Nf3 d5 *"}) == "bbbb");
    // A choice of my own in one chapter does not make that the opponent's.
    CHECK(sides_in({white_lines, "1. e4 d5 2. exd5 (2. e5) *"}) == "ww");
}

TEST_CASE("A side that is named takes all chapters, unless the file has some for each") {
    CHECK(sides_in({white_lines, black_lines, "1. b3 *"}, Color::white) == "w-w");
    CHECK(sides_in({"[Orientation \"white\"] 1. e4 c6 *", white_lines}, Color::black) == "bb");
}

TEST_CASE("A file that is practised for one side and then for the other keeps the cards of both") {
    TrainingFixture pupil;
    const auto file = pupil.file_with("1. e4 e5 *");
    const std::optional<Color> first_side = GENERATE(std::optional<Color>(), Color::white);
    for (const std::optional<Color> side : {first_side, std::optional(Color::black)}) {
        TrainingSession session = pupil.session({CardKind::opening, file, "", side});
        const Exercise exercise = session.next().value();
        session.answer(exercise, exercise.card, AnswerGrade::again);
    }
    CHECK(pupil.session({CardKind::opening}).deck().due_at(pupil.now).size() == 2);
    CHECK_FALSE(pupil.training_log().forget(file));
    CHECK(pupil.training_log().files().empty());
}

TEST_CASE("Naming the side before any answer corrects the guess at it") {
    TrainingFixture pupil;
    const auto file = pupil.file_with("1. e4 e5 *");
    pupil.session({CardKind::opening, file});
    pupil.session({CardKind::opening, file, "", Color::black});
    CHECK(pupil.training_log().files() ==
          std::vector<TrainingSourceFile>{{CardKind::opening, file, Color::black}});
}

TEST_CASE("Training in a study asks for its edits, saved or not") {
    const HomeFixture home;
    const std::string path = home.file_with("1. e4 e5 *\n\n1. e4 c5 2. Nf3 *").string();
    CHECK_THAT(home.run({"study", path}, "next\nreplace d4\ntrain white\nd4\n").out,
               has("Verdict: solved") && !has("not in your repertoire") && has("save them"));
}

TEST_CASE("A study that is practised goes on as the file that it is saved to") {
    const HomeFixture home;
    const std::string path = (home.scratch.path() / "lines.pgn").string();
    home.run({"study"}, "e4 e5\ntrain white\nback\nsave " + path + "\n");
    home.file_with("1. d4 d5 *", "lines.pgn");
    CHECK_THAT(home.run({"train", "openings"}, "e4\n").out, has("e4 is not in your repertoire"));
}

TEST_CASE("A repertoire is remembered with its piece letters") {
    const HomeFixture home;
    home.run({"train", "--file", home.file_with("1. Sf3 *").string(), "--letters", "de"});
    CHECK_THAT(home.run({"train", "openings"}, "Nf3\n").out, has("Verdict: solved"));
}

TEST_CASE("Endings keep to the side and the name that are asked for") {
    const HomeFixture home;
    CHECK_THAT(home.run({"train", "endings", "--side", "black"}).out, !has("White to move"));
    CHECK_THAT(home.run({}, "p\nlucena\n").out, has("Lucena"));
}

TEST_CASE("Variations that hang on a null move are a repertoire like any other") {
    TrainingFixture pupil;
    const auto file = pupil.file_with("1. e4 Z0 (1... c5 2. Nf3) (1... e5 2. f4) *");
    CHECK(pupil.session({CardKind::opening, file}).deck().cards_of(CardKind::opening).size() == 3);
}

TEST_CASE("A file that gives nothing to practise says why") {
    TrainingFixture pupil;
    CHECK_THAT(
        TrainingSession::open({CardKind::opening, pupil.file_with("1. e4 Ke7 *")}, pupil.config())
            .error()
            .message,
        has("holds no line to practise") && has("1... Ke7: illegal"));
    const auto puzzles =
        pupil.file_with(lichess_heading + replace_all(fork_row, "d5c7", "d5d6"), "p.csv");
    CHECK_THAT(TrainingSession::open({CardKind::puzzle, puzzles}, pupil.config()).error().message,
               has("d5d6 is not legal"));
}

TEST_CASE("A drill of one phase has only the mistakes of that phase") {
    TrainingFixture pupil;
    for (const int move_number : {5, 17}) {
        PositionSetup start = standard_setup();
        start.move_number = move_number;
        pupil.training_log().keep(
            TrainingProblem{.posed = {start, {}},
                            .solution = {{"e2"_sq, "e4"_sq}},
                            .mistake = Move{"g2"_sq, move_number == 5 ? "g4"_sq : "g3"_sq}});
    }
    const auto mistakes_in = [&pupil](const char* phase) {
        std::string moves;
        for (const Card& card : pupil.session({.kind = CardKind::mistake, .theme = phase})
                                    .deck()
                                    .cards_of(CardKind::mistake))
            moves += card.move;
        return moves;
    };
    CHECK(mistakes_in("opening") == "g2g4");
    CHECK(mistakes_in("middlegame") == "g2g3");
    CHECK(mistakes_in("endgame").empty());
}

TEST_CASE("The menu takes the themes of a file of puzzles, as the flag does") {
    const HomeFixture home;
    const auto file =
        home.file_with(lichess_heading + replace_all(fork_row, "fork", "rookEndgame"), "p.csv");
    home.run({"train", "--file", file.string()});
    CHECK_THAT(home.run({}, "p\nrookEndgame\n").out, has("Exercise: "));
    CHECK_THAT(home.run({}, "p\nnonsense\n").errors, has("no puzzle has the theme"));
}

} // namespace
} // namespace heatmate::training
