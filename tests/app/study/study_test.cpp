#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"

namespace heatmate::app {

namespace {

/// A study with a store of its own.
struct StudyFixture {
    ScratchFolder folder;
    SessionFixture session{GoToMenu{}, {.folders = {.games = folder.path()}}};

    StudyFixture() { session.type("a"); }
    std::string file(const std::string& name) const { return (folder.path() / name).string(); }
    std::string stored() const {
        return movetext_of(
            *parse_first_game(contents_of(game_files_in(folder.path() / "studies").at(0))));
    }
};

TEST_CASE_METHOD(StudyFixture, "Typed moves are told and stored, and steps are neither",
                 "[threads]") {
    CHECK(game_files_in(folder.path() / "studies").empty());
    const std::string typed = session.type("1. e4 e5 2. Nf3");
    CHECK_THAT(typed, has("White plays e4\nBlack plays e5\nWhite plays Nf3\n"));
    session.type({"back 2", "c5", "note The Sicilian", "mark interesting", "Nf3"});
    CHECK(stored() == "1. e4 e5 ( 1... c5 $5 { The Sicilian } 2. Nf3 ) 2. Nf3 *");
    const std::string stepped = session.type({"back", "up"});
    CHECK_THAT(stepped,
               has("\nNote: The Sicilian\n") && has("\nBranches: e5, c5\n") && !has(" plays "));
    CHECK_THAT(session.type(""), has("Note: The Sicilian"));
    CHECK_THAT(session.type({"back", "next"}), !has("Note:"));
}

TEST_CASE_METHOD(StudyFixture, "A slip in a score sheet costs no later move", "[threads]") {
    const std::string text =
        session.type({"1. Nf3 d5 2. d3 Nf6 3. Nfd2 e6 4. Ne5 Bd6", "5. f4 O-O 1-0"});
    CHECK_THAT(text, has("Illegal move: 4. Ne5: "));
    session.type({"goto 3", "replace Nbd2", "rest"});
    CHECK(stored() == "1. Nf3 d5 2. d3 Nf6 3. Nbd2 e6 4. Ne5 Bd6 5. f4 O-O 1-0");
    CHECK_THAT(session.type({"goto 1", "replace Nc3"}), has("Nbd2 is no longer legal"));
    session.type({"end", "Nf3", "rest"});
    CHECK(stored() == "1. Nc3 d5 2. d3 Nf6 3. Nf3 e6 4. Ne5 Bd6 5. f4 O-O 1-0");
}

TEST_CASE_METHOD(StudyFixture, "Inside a pasted comment, no line is a command") {
    session.type({"1. e4 { Do not", "quit", "delete it } e5 (1... c5", "2. c3) 2. f4"});
    CHECK(stored() == "1. e4 { Do not quit delete it } 1... e5 ( 1... c5 2. c3 ) 2. f4 *");
}

TEST_CASE_METHOD(StudyFixture, "A mate brings its result and takes it away, and no Result line",
                 "[threads]") {
    CHECK_THAT(session.type("f3 e5 g4 Qh4#"), has("Black wins by checkmate") && !has("Result:"));
    CHECK(stored().ends_with("0-1"));
    session.type("delete");
    CHECK(stored() == "1. f3 e5 2. g4 *");
}

TEST_CASE_METHOD(StudyFixture, "An edit that could not be read again is refused", "[threads]") {
    CHECK_THAT(session.type({"e4 e5", "back", "-- d4", "promote"}), has("null move cannot"));
    CHECK(stored() == "1. e4 e5 ( 1... -- 2. d4 ) *");
}

TEST_CASE_METHOD(StudyFixture, "What is typed into tags and notes stays text", "[threads]") {
    session.type({"tag white \"] [FEN \"8\x1b", "tag FEN 8/8", "tag a\"b c", "e4",
                  "note } 1-0 [Event \"x\"]", "save " + file("out.pgn")});
    const PgnGame game = *parse_first_game(contents_of(file("out.pgn")));
    CHECK(tag_value(game.tags, "White") == "\"] [FEN \"8?");
    CHECK(game.start == standard_setup());
    CHECK(movetext_of(game) == "1. e4 { ) 1-0 [Event \"x\"] } *");
}

TEST_CASE_METHOD(StudyFixture, "The games of a file keep their edits, and only save writes it",
                 "[threads]") {
    const std::string first = "[Event \"One\"]\n1.e4 *\n\n[Event \"Bad\"]\n1.Ke2 *\n\n";
    const std::string whole = first + "[Event \"Three\"]\n1.d4 *\n";
    write_file(file("book.pgn"), whole);
    CHECK_THAT(session.type({"load " + file("book.pgn")}), has("3  Three"));
    CHECK_THAT(session.type({"game next", "d4 d5", "game next"}),
               has("game 2, move 1. Ke2") && has("last game"));
    session.type({"game 1", "game 3", "end", "c4"});
    CHECK(contents_of(file("book.pgn")) == whole);
    session.type({"save", "e6", "save " + file("book.pgn")});
    CHECK_THAT(contents_of(file("book.pgn")),
               has(first) && has("1. d4 d5 2. c4 e6 *") && !has("Heatmate"));

    SECTION("and the stored study still knows its place there") {
        session.type({"done", "m", "1", "end", "Nc3", "save " + file("book.pgn"), "yes"});
        CHECK_THAT(contents_of(file("book.pgn")), has(first) && has("3. Nc3 *"));
        CHECK(game_files_in(folder.path() / "studies").size() == 1);
    }
    SECTION("and what another program has changed is not overwritten unasked") {
        write_file(file("book.pgn"), whole);
        CHECK_THAT(session.type({"save", ""}), has("has been changed") && has("Nothing was saved"));
        CHECK(contents_of(file("book.pgn")) == whole);
    }
}

TEST_CASE("A study opens on a game where it stands, and leaves that game as it was", "[threads]") {
    SessionFixture session(plan_of("human", "level:1"));
    session.type({"e4", "back"});
    const std::string fen = session.fen();
    session.type("study");
    CHECK(session.fen() == fen);
    CHECK_THAT(session.type({"start", "d4 d5 c4", "resign"}), !has("Result:"));
    session.type("done");
    CHECK(session.fen() == fen);
    CHECK(session.board_state().sheet.moves.size() == 2);
}

TEST_CASE("The review goes into the tree as one edit", "[threads]") {
    SessionFixture session(StudyOptions{});
    session.type({"e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#", "2. Nf3", "review"});
    CHECK_THAT(session.type("tree"), has("Nf6??"));
    CHECK_THAT(session.type({"undo", "tree"}), has("2. Nf3") && !has("Nf6??"));
}

TEST_CASE("Outside the full screen the lines come once, when they are asked for", "[threads]") {
    SessionFixture session(StudyOptions{},
                           {.settings = {.engine = "depth:3"}, .has_keyboard = true});
    CHECK_THAT(session.type({"f3 e5 g4", "line"}),
               !has("Line 1") && has("no line for this position"));
    const std::string lines = session.type("lines 2");
    CHECK_THAT(lines, has("#-1    2... Qh4#") && has("Line 2") && !has("Line 3"));
    CHECK_THAT(session.type("line"), has("Black plays Qh4#"));
    CHECK_THAT(session.type("lines"), has("There is no move"));
}

TEST_CASE("An engine that is missing is named, and the study goes on", "[threads]") {
    const ProgramRun run =
        invoke_program({"study", "--engine", "no-such-engine"}, "engine on\ne4\n");
    CHECK_THAT(run.errors, has("no-such-engine cannot be started"));
    CHECK_THAT(run.out, has("White plays e4"));
    CHECK(invoke_program({"study", "--engine", "random"}).status == 2);
    CHECK(invoke_program({"study", "--game", "2"}).status == 2);
    CHECK(invoke_program({"study", "missing.pgn"}).status == 1);
}

TEST_CASE("By ear the tree tells where variations begin and end, and notes stay as they are") {
    SessionFixture session(StudyOptions{}, {.settings = {.style = DisplayStyle::speech}});
    CHECK_THAT(session.type("e4 (Nf3! {Nf3 [%cal Gd7d5]})"), has("White knight from g1 to f3."));
    CHECK(session.type("tree") ==
          "The whole tree.\nMove 1, White e4.\nInstead, a variation.\n"
          "Move 1, White knight f3, a good move.\nNote: Nf3.\nEnd of the variation.\n");
    CHECK_THAT(session.type("node 2"), has("Drawn: a green arrow from d7 to d5."));
}

TEST_CASE("In the study a mate has no heatmap, a pass is told, and a command's help comes first") {
    SessionFixture session(StudyOptions{});
    CHECK_THAT(session.type({"f3 e5 g4 Qh4", "heatmap"}),
               has("The game is over") && !has("Candidates"));
    CHECK_THAT(session.type({"back", "--", "last"}), has("was a pass"));
    CHECK_THAT(session.type({"setup", "help castling"}), has("KQkq"));
}

} // namespace

} // namespace heatmate::app
