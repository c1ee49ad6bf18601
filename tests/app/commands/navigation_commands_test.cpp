#include "core/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/screen_fixture.hpp"

#include <string>

namespace heatmate::app {

namespace {

std::string load_annotated_game() {
    return "load " + project_path("tests/data/transcripts/annotated.pgn").string();
}

TEST_CASE("A step tells a move's comment and marks, and where the game branches") {
    SessionFixture session(plan_of("human", "human"));
    CHECK_THAT(session.type(std::vector<std::string>{load_annotated_game(), "start"}),
               has("\nNote: A short lesson.\n"));
    CHECK_THAT(session.type("next"), has("\nNote: The king's pawn.\nBranches: e5, c5, e6\n"));
    CHECK_THAT(session.type(""), !has("Note") && !has("Branches") && !has("Marked"));
    CHECK_THAT(session.type("goto 2"), has("Marked: Bc4!?, an interesting move"));
    session.type("speech");
    CHECK_THAT(session.type("goto 3"),
               has("Marked: White is slightly better.\nBranches: knight f6, g6.\n"));
}

TEST_CASE("The full screen shows them too, and has a way to a note that is too long for it") {
    ScreenFixture desk(plan_of("human", "human"));
    desk.type(load_annotated_game());
    desk.click(" e4 ");
    CHECK_THAT(desk.text(), has("The king's pawn.") && has("Nf6??"));
    desk.type("study");
    CHECK_THAT(desk.text(), has("Next <e5> [c5] [e6]"));
    desk.type("done");
    std::string essay = "First";
    while (essay.size() < 600)
        essay += " and then";
    for (const std::string& line :
         {"load 1. e4 { " + essay + " last. } e5 *", std::string(), std::string("back")})
        desk.type(line);
    CHECK_THAT(desk.text(), has("First and then") && !has("last."));
    GENERATE(true, false) ? desk.type("notes") : desk.press(views::KeyPress::Code::page_down);
    CHECK_THAT(desk.text(), has("last."));
}

TEST_CASE("Playing on from any move keeps the notes up to there, and no later ones") {
    const ScratchFolder home;
    SessionFixture session(plan_of("human", "human"), {.folders = {home.path()}});
    session.type(std::vector<std::string>{load_annotated_game(), "goto 2..."});
    if (GENERATE(true, false))
        session.type({"play", "1"});
    session.type({"Nf3", "save ~/on.pgn"});
    CHECK_THAT(join(split_words(contents_of(home.path() / "on.pgn")), " "),
               has("{ A short lesson. } 1. e4 { The king's pawn.") && has("{ Sharper. }") &&
                   has("2. Bc4 $5 Nc6 3. Nf3 *"));
}

TEST_CASE("Moves that are taken back have their notes again when they are played again") {
    const ScratchFolder home;
    SessionFixture session(plan_of("human", "human"), {.folders = {home.path()}});
    const auto saved_as = [&](const std::string& name) {
        session.type(std::vector{"save ~/" + name});
        return contents_of(home.path() / name);
    };
    session.type(std::vector<std::string>{load_annotated_game(), "undo", "undo"});
    CHECK_THAT(saved_as("short.pgn"), !has("Overlooks"));
    session.type({"Qh5", "Nf6"});
    CHECK_THAT(saved_as("typed.pgn"), has("Overlooks") && has("g6"));
    session.type({"undo", "redo"});
    CHECK(saved_as("redone.pgn") == contents_of(home.path() / "typed.pgn"));
}

TEST_CASE("After undo, a move of the file's own variation has that variation's notes") {
    const ScratchFolder home;
    write_file(home.path() / "in.pgn",
               "1. e4 {King} e5 (1... c5 {Keep} 2. Nf3 {Deep} d6) 2. Nf3 *");
    SessionFixture session(plan_of("human", "human"), {.folders = {home.path()}});
    session.type({"load ~/in.pgn", "undo", "c5", "Nf3", "save ~/out.pgn"});
    CHECK_THAT(join(split_words(contents_of(home.path() / "out.pgn")), " "),
               has("1... c5 { Keep } ( 1... e5 ) 2. Nf3 { Deep } *"));
}

TEST_CASE("A game that goes on loses the remark on its former end") {
    const ScratchFolder home;
    write_file(home.path() / "in.pgn", "1. e4 e5 {Draw by agreement.} 1/2-1/2");
    SessionFixture session(plan_of("human", "human"), {.folders = {home.path()}});
    session.type({"load ~/in.pgn", "Nf3", "save ~/out.pgn"});
    CHECK_THAT(contents_of(home.path() / "out.pgn"), has("1. e4 e5 2. Nf3 *"));
}

} // namespace

} // namespace heatmate::app
