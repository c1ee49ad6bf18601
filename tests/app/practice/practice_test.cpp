#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/screen_fixture.hpp"
#include "support/session_fixture.hpp"
#include "support/training_fixture.hpp"
#include "training/exercises/chapters.hpp"

namespace heatmate::app {

namespace {

using training::CardKind;

SessionFixture sitting_of(TrainingFixture& learner, Destination destination) {
    return SessionFixture(std::move(destination), {.settings = {.me = {"Ann"}},
                                                   .folders = learner.folders,
                                                   .date = [&learner] { return learner.now; }});
}

SessionFixture opening_drill(TrainingFixture& learner, const std::string& pgn,
                             Color side = Color::white) {
    return sitting_of(
        learner, OpenPractice{{CardKind::opening, learner.file_with(pgn, "lines.pgn"), "", side}});
}

TEST_CASE("All lessons can be played through, and lead to a first game") {
    SessionFixture session;
    std::string text = session.type("n");
    int steps = 0;
    for (const training::Chapter& chapter : chapters_of(CardKind::lesson)) {
        for (const training::Exercise& step : chapter.steps) {
            ++steps;
            for (std::size_t ply = step.first_ply; ply < step.tree.moves().size(); ply += 2)
                text += session.type({to_uci(step.tree.moves()[ply])});
        }
    }
    CHECK(lines_starting(text, "Exercise: ") == steps);
    CHECK(lines_starting(text, "Verdict: solved") == steps);
    CHECK_THAT(session.session().scene().question->prompt, has("against level 1"));
    CHECK_THAT(session.type({"", "e4"}), has("(level 1)") && has("Black plays"));
}

TEST_CASE("The list turns to any lesson, and an ending is played out against the engine",
          "[threads]") {
    SessionFixture session;
    CHECK_THAT(session.type({"n", "list", "14"}),
               has("En passant") && has("Black pawn from d7 to d5"));
    CHECK_THAT(session.type({"back", "endings", "list", "4", "Ke4", "Kd3", "Kc2"}),
               !has("Verdict"));
    CHECK_THAT(session.type("Kxb1"), has("Verdict: solved") && has("The king in front"));
}

TEST_CASE("A puzzle is decided once, waits after a failure, and is due again") {
    TrainingFixture learner;
    const auto file = learner.file_with(fork_row, "my puzzles.csv");
    {
        SessionFixture session = sitting_of(learner, OpenPractice{{CardKind::puzzle, file}});
        CHECK_THAT(session.settle(),
                   has("Due: 0\nExercise: r3k3/pp4p1/7p/3N4/8/8/PP4PP/4K3 w - - 0 2\n"));
        CHECK_THAT(session.type({"Nd7", "history", "hint"}),
                   has("Illegal move: ") && has("Hint: Find the move of the knight on d5") &&
                       !has("Nc7") && !has("Verdict"));
        CHECK_THAT(session.type("a3"),
                   has("Verdict: failed\n") && has("Your puzzle rating is now"));
        CHECK_THAT(session.type({"b3", "Nc7", "Nxa8"}),
                   has("White plays Nc7+\nBlack plays Kd7\n") && !has("Verdict") &&
                       has("0 of 1 solved") && has("Tomorrow       1 puzzle"));
    }
    CHECK_THAT(sitting_of(learner, GoToMenu{}).settle(), has("Train              (1 due)"));
    std::filesystem::remove(file);
    SessionFixture again = sitting_of(learner, OpenPractice{{CardKind::puzzle}});
    CHECK_THAT(again.type({"Nc7", "Nxa8"}),
               has("Due: 1\n") && has("Verdict: solved\nExercise: ") && has("--forget"));
    CHECK_THAT(sitting_of(learner, GoToMenu{}).settle(), !has("due"));
}

TEST_CASE("Solution, skip and study each fail an exercise, and the study comes back to it",
          "[threads]") {
    TrainingFixture learner;
    const std::string command = GENERATE("solution", "skip", "study");
    SessionFixture session =
        sitting_of(learner, OpenPractice{{CardKind::puzzle, learner.file_with(fork_row, "p.csv")}});
    CHECK(lines_starting(session.type({command}), "Verdict: failed") == 1);
    if (command == "study")
        CHECK_THAT(session.type({"end", "done", "Nc7"}), has("Nxa8") && has("Black plays Kd7"));
}

TEST_CASE("At a keyboard a solved exercise waits for Enter, and all can be done with the mouse",
          "[threads]") {
    TrainingFixture learner;
    SessionConfig config = on_full_screen();
    config.has_keyboard = true;
    ScreenFixture desk(OpenPractice{{CardKind::puzzle, learner.file_with(fork_row, "p.csv")}},
                       {80, 24}, config);
    desk.type("");
    CHECK_THAT(desk.text(), has("Find the best move for White.") && !has("Exercise:"));
    for (const Square square : {"d5"_sq, "c7"_sq, "c7"_sq, "a8"_sq})
        desk.click(square);
    CHECK_THAT(desk.text(), has("Solved.") && !has("Verdict"));
    desk.click("Next");
    CHECK_THAT(desk.text(), has("1 of 1 solved"));
}

TEST_CASE("A repertoire takes each of its moves, knows transpositions, and shows its notes",
          "[threads]") {
    TrainingFixture learner;
    const std::string lines =
        "1. d4 (1. Nf3 d5 2. d4) (1. f3? {Too slow.} e5 2. Kf2) d5 2. Nf3 Nf6 {Solid.} 3. c4 *";
    CHECK_THAT(opening_drill(learner, lines).type({"Nf3", "d4", "c4"}),
               has("Black plays Nf6") && has("Note: Solid.") && has("Verdict: solved"));
    TrainingFixture other;
    CHECK_THAT(opening_drill(other, lines).type({"e4", "f3"}),
               has("No: e4 is not in your repertoire") && has("Note: Too slow.") &&
                   !has("White plays"));
}

TEST_CASE("A repertoire steers to what is due, and keeps its progress when its file is edited",
          "[threads]") {
    TrainingFixture learner;
    const std::string text =
        opening_drill(learner, "1. e4 e5 (1... c5 2. c3) (1... e6 2. d4) 2. Nf3 *")
            .type({"e4", "Nf3", "e4", "Nf3", "c3", "e4", "d4"});
    CHECK(lines_starting(text, "Verdict: solved") == 2);
    CHECK(lines_starting(text, "Verdict: failed") == 1);

    learner.file_with("1. e4 e6 2. d4 *\n\n1. e4 d5 2. exd5 *\n\n1. e4 c5 2. c3 *", "lines.pgn");
    SessionFixture session = sitting_of(learner, OpenPractice{{CardKind::opening}});
    CHECK_THAT(session.type("e4"), has("Due: 1\n") && has("Black plays c5"));
    CHECK_THAT(session.type({"c3", "e4"}), has("Black plays d5"));
    CHECK_THAT(session.type("exd5"), has("2 of 2 solved") && !has("Exercise: "));
}

TEST_CASE("A review says who left my repertoire, and a study can be one", "[threads]") {
    TrainingFixture learner;
    CHECK_THAT(sitting_of(learner, GoToMenu{}).type({"a", "e4 c5 Nf3 d6 d4 cxd4", "train black"}),
               has("The last move was 1. e4"));
    const auto review_of = [&](const char* moves) {
        return sitting_of(learner, plan_of("heatmap", "human", game_of(moves))).type("review");
    };
    CHECK_THAT(review_of("e4 c5 Nf3 Nc6 d4"),
               has("You left your repertoire with 2... Nc6; it has d6."));
    CHECK_THAT(review_of("Nf3 c5 e4 d6 c3"),
               has("Your opponent left your repertoire with 3. c3; it has d4."));
}

TEST_CASE("A mistake of a reviewed game is practised, and its game is one command away",
          "[threads]") {
    TrainingFixture learner;
    CHECK_THAT(sitting_of(learner, OpenPractice{{CardKind::mistake}}).settle(),
               has("no mistake to practise yet"));
    learner.import(
        game_text("Bo", "Ann", "2024.03.09", "1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 4. Nf3 1-0"));
    sitting_of(learner, OpenInsights{}).settle();
    SessionFixture session = sitting_of(learner, OpenPractice{});
    CHECK_THAT(session.settle(), has("Here you played 2... Qh4."));
    CHECK_THAT(session.type({"game", "end"}), has("White: Bo") && has("[4. Nf3] 1-0"));
    CHECK_THAT(session.type({"done", "Nc6"}), has("Right: Nc6") && has("Puzzle"));
}

TEST_CASE("Insights offer a drill for a finding, and then count its theme before and since") {
    TrainingFixture learner;
    const auto add_games = [&](const std::string& date) {
        std::string games;
        for (const char* opponent : {"Bo", "Cy", "Di"})
            games += game_text(opponent, "Ann", date, "1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 1-0");
        learner.import(games, date + ".pgn");
    };
    add_games("2024.03.09");
    CHECK_THAT(sitting_of(learner, OpenInsights{}).type({"d2", "Nc6", "back"}),
               has("Drill: leaving pieces to be taken") && has("Here you played 2... Qh4.") &&
                   has("Puzzle"));
    add_games("2031.03.09");
    CHECK_THAT(join(split_words(sitting_of(learner, OpenInsights{}).settle()), " "),
               has("Hanging pieces, drilled since 2027-01-1") && has("too few to tell yet") &&
                   has("3 of 3 games"));
}

TEST_CASE("A habit is the first card, and is played on against a bot from before it", "[threads]") {
    TrainingFixture learner;
    std::string games = game_text("Bo", "Ann", "2024.03.10", "1. d4 e6 2. Nf3 Qg5 3. Nxg5 d6 1-0");
    for (const char* opponent : {"Bo", "Cy", "Di"})
        games += game_text(opponent, "Ann", "2024.03.09", "1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 1-0");
    learner.import(games);
    sitting_of(learner, OpenInsights{.guest = "Ann"}).settle();
    CHECK(learner.training_log().kept_cards().empty());
    sitting_of(learner, OpenInsights{}).settle();
    SessionFixture session = sitting_of(learner, OpenPractice{{CardKind::mistake}});
    CHECK_THAT(session.settle(),
               has("A habit of yours, from 3 games") && has("Here you played 2... Qh4."));
    CHECK_THAT(session.type({"play", "Nc6"}), has("Black plays Nc6") && has("White plays"));
}

TEST_CASE("A person is shown a new ending before it is asked, and a script is not") {
    TrainingFixture learner;
    const OpenPractice lucena{{CardKind::ending, {}, "lucena"}};
    CHECK_THAT(sitting_of(learner, lucena).settle(), !has("How it is done"));
    SessionFixture session(lucena,
                           {.folders = learner.folders, .is_watched = true, .has_keyboard = true});
    CHECK_THAT(session.settle(), has("How it is done, 1 of 13: 1. Rd1+"));
    CHECK_THAT(session.type({"back", "Rd1+"}), has("Black plays Ke7"));
}

TEST_CASE("The commands for a finished exercise are refused while a new ending is shown") {
    TrainingFixture learner;
    const OpenPractice lucena{{CardKind::ending, {}, "lucena"}};
    SessionFixture session(lucena,
                           {.folders = learner.folders, .is_watched = true, .has_keyboard = true});
    session.settle();
    CHECK_THAT(session.type("play"), has("Only a mistake of yours can be played on"));
    CHECK_THAT(session.type("why"), has("That is for afterwards"));
}

} // namespace

} // namespace heatmate::app
