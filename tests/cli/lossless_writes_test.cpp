// No edit or write drops anything without saying so, and what is cut can be brought back.

#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "storage/game_store.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"
#include "support/session_fixture.hpp"

#include <csignal>
#include <set>

namespace heatmate::cli {
namespace {

/// A study of a file in a home of its own.
struct StudyOfFile : HomeFixture {
    std::filesystem::path path;
    SessionFixture session{app::GoToMenu{}, {.folders = folders}};

    explicit StudyOfFile(const std::string& text) : path(file_with(text)) {
        session.type({"a", "load " + path.string()});
    }
    std::string saved() const { return movetext_of(*parse_first_game(contents_of(path))); }
};

TEST_CASE("Replace says that a variation no longer fits, and keeps it") {
    StudyOfFile study("1. e4 e5 2. Nf3 Nc6 3. Bc4 (3. Ng5 {mine} h6) Bc5 *");
    CHECK_THAT(study.session.type({"goto 2", "replace Nc3", "save"}),
               has("1 variation would no longer be legal, and is kept under 2. Nf3"));
    CHECK_THAT(study.saved(), has("2. Nc3 ( 2. Nf3 Nc6 3. Ng5 { mine }"));
}

TEST_CASE("Moves that wait for rest keep their notes, marks, clocks and variations") {
    StudyOfFile study(
        "1. Nf3 d5 2. Ne5! {[%clk 0:09:00] bold} Nf6 (2... f6?! {weak}) 3. d4 {last} *");
    study.session.type({"goto 1", "replace Nh3"});
    CHECK_THAT(study.backups(), has("bold"));
    study.session.type({"end", "Nf4", "rest", "save"});
    CHECK(study.saved() == "1. Nh3 d5 2. Nf4 $1 { [%clk 0:09:00] bold } 2... Nf6 "
                           "( 2... f6 $6 { weak } ) 3. d4 { last } *");
}

TEST_CASE("A last waiting move that is still illegal goes on waiting, and is not dropped unsaid") {
    StudyOfFile study("1. Nf3 d5 2. Ne5 {bold} *");
    CHECK_THAT(study.session.type({"goto 1", "replace Nh3", "end", "rest"}),
               has("1 half-move waits"));
    CHECK_THAT(study.session.type("new"), has("from \"Ne5\" on, are given up"));
}

TEST_CASE(
    "A replaced move loses what an engine said of the old one, and keeps what a person said") {
    StudyOfFile study("1. e4 e5 2. Nf3 Qh4 {played at once} 3. a3 *");
    study.session.type({"review", "save"});
    REQUIRE_THAT(study.saved(), has("Qh4 $4") && has("a3 $4"));
    CHECK_THAT(study.session.type({"goto 2", "next", "replace Nc6", "review", "save"}),
               has("marks of the review from here on"));
    CHECK_THAT(study.saved(), has("Nc6 { played at once } { [%eval 0.") && !has("$4") &&
                                  !has("Blunder") && !has("%theme"));
}

TEST_CASE("A replaced move loses the review's mark, whoever has worded the verdict") {
    const std::string comment =
        GENERATE("[%eval #1] mine", "Checkmate is now unavoidable. g6 was best.");
    StudyOfFile study("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6?? {" + comment + "} *");
    study.session.type({"end", "replace g6", "save"});
    CHECK_THAT(study.saved(), has("3. Bc4 g6") && !has("$4"));
}

TEST_CASE("What a person has added to a review survives the next review, and a replaced move") {
    StudyOfFile study(
        "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6?? {MINE. Blunder. It allows mate in 1. g6 was better. "
        "[%theme mate]} (3... g6 4. Qf3 Nf6 5. Ne2) 4. Qxf7# 1-0");
    study.session.type({"review", "goto 2...", "replace d6", "save"});
    CHECK_THAT(study.saved(), has("MINE.") && has("5. Ne2"));
}

TEST_CASE("The words around a file's name are no part of it") {
    const HomeFixture home;
    const auto path = home.scratch.path() / "b.pgn";
    CHECK_THAT(home.run({"play"}, "e4\nsave it\nsave as " + path.string() + "\n").out,
               has("save FILE"));
    CHECK_THAT(contents_of(path), has("1. e4"));
}

TEST_CASE("A note, a mark or a tag that takes the place of another says what that was") {
    StudyOfFile study("[White \"Ann\"] 1. e4! {first} *");
    CHECK_THAT(study.session.type({"next", "note second", "mark ?", "tag White Bo"}),
               has("replaces the note \"first\"") && has("replaces the mark !") &&
                   has("was \"Ann\""));
}

TEST_CASE("A file whose encoding is unknown is never written in place") {
    const std::string text = "[White \"\xCF\xE5\xF2\xF0\xEE\xE2\"] 1. e4 e5 *\n";
    const HomeFixture home;
    const std::string path = home.file_with(text).string();
    const ProgramRun done = GENERATE(0, 1) == 0
                                ? home.run({"study", path}, "d4\nsave\ny\n")
                                : home.run({"play", "--pgn", path}, "save " + path + "\ny\n");
    CHECK_THAT(done.errors, has("cannot write") && has("not UTF-8"));
    for (const char* game : {"1", "all"})
        CHECK(home.run({"review", path, "--game", game, "--output", path}).status == 1);
    CHECK(contents_of(path) == text);
}

TEST_CASE("A stored game or study that was edited by hand is not written over with a loss") {
    const HomeFixture home;
    home.run({"play"}, "e4\n");
    home.run({"study"}, "d4\n");
    const auto game = game_files_in(home.folders.games).at(0);
    const auto study = game_files_in(home.folders.studies()).at(0);
    write_file(game, replace_all(contents_of(game), "1. e4", "1. e4 {\xE4\xE0}"));
    write_file(study, "% my own line\n" + contents_of(study));
    const std::string before = contents_of(game) + contents_of(study);
    CHECK_THAT(home.run({"play", "--continue"}, "e5\n").errors,
               has("is not UTF-8, and is left as it is"));
    home.run({}, "m\n1\nc4\n");
    CHECK(contents_of(game) + contents_of(study) == before);
}

TEST_CASE("A review into its own file keeps the titles between the games") {
    const HomeFixture home;
    const auto [text, game] = GENERATE(table<std::string, std::string>(
        {{"Game one\n1. e4 e5 *\n\nGame two\n1. d4 d5 *\nThe end\n", "all"},
         {"Game one\nGame two\n1. e4 e5 *\nThe end\n", "1"}}));
    const std::string path = home.file_with(text).string();
    home.run({"review", path, "--game", game, "--time", "0.01", "--output", path});
    CHECK_THAT(contents_of(path), has("Game one\n") && has("Game two\n[Event") &&
                                      has("*\nThe end\n") && has("e5 { [%eval"));
}

TEST_CASE("A search that finds nothing leaves its output file alone") {
    HomeFixture home;
    home.import(four_games());
    const auto mine = home.file_with("1. h4 {precious} *", "mine.pgn");
    const ProgramRun done = home.run({"find", "typo", "--output", mine.string()});
    CHECK(done.status == 0);
    CHECK_THAT(done.errors, has("left as it was"));
    CHECK(contents_of(mine) == "1. h4 {precious} *");
}

TEST_CASE("Whatever writes over a file keeps what it held, and says where") {
    HomeFixture home;
    home.import(four_games());
    const std::string mine = home.file_with("1. h4 {precious} *", "mine.pgn").string();
    const std::string games = (home.scratch.path() / "games.pgn").string();
    const std::vector<std::vector<std::string>> calls{
        {"find", "--output", mine},
        {"review", games, "--time", "0.01", "--output", mine},
        {"match", "random", "random", "--games", "1", "--output", mine},
        {"play"},
        {"study"}};
    const ProgramRun done =
        home.run(calls[GENERATE(0, 1, 2, 3, 4)], "e4\nsave " + mine + "\nyes\n");
    CHECK_THAT(contents_of(mine), !has("precious"));
    CHECK(home.backups() == "1. h4 {precious} *");
    CHECK_THAT(done.out + done.errors, has("is kept in " + home.folders.backups().string()));
}

TEST_CASE("A write that drops nothing makes no backup, and a game can be added to a file") {
    HomeFixture home;
    home.import(four_games());
    const std::string mine = (home.scratch.path() / "mine.pgn").string();
    for (int round = 0; round < 2; ++round)
        CHECK(home.run({"find", "--output", mine}).errors.empty());
    const std::string before = contents_of(mine);
    home.run({"play"}, "h4\nsave " + mine + "\nadd\n");
    CHECK((contents_of(mine).starts_with(before) && contents_of(mine).ends_with("1. h4 *\n\n")));
    CHECK(home.backups().empty());
}

TEST_CASE("A rook's move that is written for a reader of French is not read back as the king's") {
    const HomeFixture home;
    const std::string path = home.file_with("[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] 1. Td1 *").string();
    const auto first_move = [&](const std::string& text) {
        return home.run({"convert", "-", "--to", "uci", "--letters", "fr"}, text).out;
    };
    CHECK(first_move(home.run({"convert", path, "--to", "pgn", "--letters", "fr"}).out) ==
          "a1d1\n");
    home.run({"study", path, "--letters", "fr"}, "note Bon\nsave\n");
    CHECK_THAT(contents_of(path), has("Rd1"));
    CHECK(first_move(contents_of(path)) == "a1d1\n");
    CHECK(first_move(contents_of(game_files_in(home.folders.studies()).at(0))) == "a1d1\n");
    CHECK_THAT(home.run({"convert", "-", "--to", "pgn", "--letters", "fr"}, "1. Cf3 *").out,
               !has("Letters"));
}

TEST_CASE("A game that has changed in its file can be replaced alone, or added") {
    StudyOfFile study("[White \"Ann\"] 1. e4 e5 *\n\n[White \"Bo\"] 1. d4 *\n");
    study.session.type("note from the study");
    const std::string changed =
        "1. c4 *\n\n[White \"Ann\"] 1. e4 e5 {by hand} *\n\n[White \"Bo\"] 1. d4 *\n";
    write_file(study.path, changed);
    CHECK_THAT(study.session.type("save"), has("it is now game 2"));
    const std::string answer = GENERATE("yes", "add", "no");
    study.session.type({answer});
    const std::string now = contents_of(study.path);
    CHECK_THAT(now, has("1. c4 *") && has("[White \"Bo\"] 1. d4 *"));
    CHECK((now.find("from the study") != std::string::npos) == (answer != "no"));
    CHECK((answer == "yes" ? study.backups() == changed : now.starts_with(changed)));
}

TEST_CASE("A phrase that only stands somewhere in a line changes nothing") {
    SessionFixture session(plan_of("human", "human", game_of("e4 e5")));
    const std::string fen = session.fen();
    const std::string line =
        GENERATE("I will reset my plan", "when can I take back a piece",
                 "that pawn can wait until later", "bye bye pawn", "never mind my bishop");
    CHECK_THAT(session.type({line}), has("Help"));
    CHECK(session.fen() == fen);
    CHECK_THAT(session.type("I want to take back"), has("Took back"));
}

TEST_CASE("Nor does it cost a game its rating, or an exercise its chance") {
    const HomeFixture home;
    CHECK_THAT(home.run({"play", "--black", "level:1"}, "should i push that pawn\n").out,
               !has("Hint:"));
    CHECK_THAT(home.run({"train", "puzzles"}, "the answer must be a check\n").out, !has("Verdict"));
}

/// The words "note1x", "note2x" and so on that a text holds.
std::set<std::string> notes_in(const std::string& text) {
    std::set<std::string> notes;
    for (const std::string& word : split_words(replace_all(text, "\"", " ")))
        if (word.starts_with("note") && word.ends_with('x'))
            notes.insert(word);
    return notes;
}

/// Goes to any move of the tree, and returns a random edit there.
std::string random_edit(StudyOfFile& study, Random& random, int step) {
    study.session.type({"save", "node " + std::to_string(1 + random.below(14))});
    Board board = *Board::from_setup(study.session.board_state().position);
    const std::string note = "note" + std::to_string(step) + "x";
    const auto any_move = [&] { return to_san(board, random.pick(legal_moves(board))); };
    switch (random.below(9)) {
    case 0: return "note " + note;
    case 1: return "promote";
    case 2: return "rest";
    case 3: return random.below(3) == 0 ? "delete" : "note + " + note;
    case 4:
    case 5:
        study.session.type("back");
        board = *Board::from_setup(study.session.board_state().position);
        study.session.type("branch");
        return "replace " + any_move();
    default: return has_legal_move(board) ? any_move() + " {" + note + "}" : "promote";
    }
}

TEST_CASE("No edits and saves lose a note that was not deleted by name or reported as cut") {
    Random random(Seed{GENERATE(1U, 2U, 3U, 4U, 5U)});
    StudyOfFile study(
        "1. e4 { note100x } e5 ( { note101x } 1... c5 2. Nf3 { note102x } ) { note103x } 2. Nf3 "
        "Nc6 3. Bb5 { note104x } ( 3. Ng5 { note105x } ) a6 4. Bxc6 { note106x } *");
    std::set<std::string> kept = notes_in(contents_of(study.path));
    for (int step = 0; step < 50; ++step) {
        const std::string edit = random_edit(study, random, step);
        const std::string said = study.session.type({edit, "save"});
        const std::set<std::string> now = notes_in(contents_of(study.path));
        CAPTURE(edit, said);
        for (const std::string& note : kept) {
            CAPTURE(note);
            const bool is_cut = said.find("is no longer legal") != std::string::npos &&
                                notes_in(study.backups()).contains(note);
            const bool is_replaced = said.find("It replaces the note") != std::string::npos;
            CHECK((now.contains(note) || edit == "delete" || is_replaced || is_cut));
        }
        kept = now;
    }
}

} // namespace
} // namespace heatmate::cli
