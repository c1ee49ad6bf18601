#include "drawing/formats.hpp"
#include "sharing/diagram.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/image_decoders.hpp"
#include "support/occurrences.hpp"
#include "support/pgn.hpp"

namespace heatmate::sharing {

namespace {

std::string page_of(const std::string& pgn) {
    return *exported(*parse_first_game(pgn), ExportFormat::html, {});
}

TEST_CASE("An animation shows each position of the game, with its arrows") {
    Cursor cursor = cursor_on("1. e4 {[%cal Gg1f3]} f5 2. Qh5+ *");
    const std::vector<drawing::Image> frames =
        decode_gif(*exported(cursor, ExportFormat::gif, {Color::black, BoardTheme::wood}));
    REQUIRE(frames.size() == 4);
    for (std::size_t ply = 0; ply < frames.size(); cursor.go_to(++ply)) {
        const drawing::PixelSize size = frames[ply].size;
        const drawing::Image drawn =
            rasterize(shapes_of(diagram_at(cursor, {Color::black, BoardTheme::wood})), {},
                      static_cast<float>(size.width) / 800, size);
        // A frame has 255 colours, so a rare shade at an edge becomes a near one.
        CHECK(difference_between(frames[ply], drawn) < 48);
    }
}

TEST_CASE("An animation is refused past 600 half-moves") {
    std::string moves;
    for (int round = 0; round < 150; ++round)
        moves += "Nf3 Nf6 Ng1 Ng8 ";
    CHECK_THAT(exported(cursor_on(moves + "e4 *"), ExportFormat::gif, {}).error().message,
               has("at most 600 half-moves") && has("601"));
}

TEST_CASE("A page has the moves, the notes, the variations, the graph and each key moment") {
    const std::string page = page_of("[White \"Ann\"] [Black \"Bo\"] [WhiteElo \"1480\"] {Before.} "
                                     "1. e4 {[%eval 0.3]} e5 {[%eval 0.3] Solid.} "
                                     "2. Qh5?! {[%eval 0]} Ke7?? {[%eval #1] Oh.} (2... Nc6 3. Bc4 "
                                     "(3. Qd1 {Sad.}) g6 $15) 3. Qxe5# 1-0");
    CHECK_THAT(page, has("<h1>Ann (1480) – Bo</h1>") && has("Before.") && has("Solid.") &&
                         has("2. Qh5?!") && has("<h2>2... Ke7??") && has("Green: Nc6") &&
                         has("Sad.") && has("3... g6") && has("3. Qxe5#") && !has("%eval"));
    CHECK(occurrences(page, "<svg") == 3);
    CHECK(occurrences(page_of("1. e4 e5 *"), "<svg") == 1);
    CHECK(occurrences(page_of("[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 9\"] 9... Kd7 *"), "<svg") == 2);
}

TEST_CASE("A user's text stays text in a page") {
    const std::string attack = "<script>alert(1)</script><img src=x onerror=y>&amp;";
    std::string pgn;
    for (const char* tag : {"White", "Black", "WhiteElo", "Event", "Site", "Date", "Opening"})
        pgn.append("[").append(tag).append(" \"").append(attack).append("\"]\n");
    const std::string note = " {" + attack + "} ";
    const std::string page = page_of(pgn + note + "1. e4?" + note + "(" + note + "1. d4" + note +
                                     ")" + note + "e5" + note + "*");
    CHECK_THAT(page, !has("<script") && !has("<img") && has("&lt;script&gt;") && has("&amp;amp;"));
}

TEST_CASE("convert writes the chosen game as a page, a diagram or an animation") {
    const std::string games = "1. d4 *\n\n[White \"Second\"]\n\n1. e4 e5 *\n";
    CHECK_THAT(invoke_program({"convert", "-", "--to", "html", "--game", "2"}, games).out,
               has("Second") && has("1. e4"));
    CHECK(decode_gif(invoke_program({"convert", "-", "--to", "gif"}, games).out).size() == 2);
    Cursor end = cursor_on("1. d4 *");
    end.forward();
    CHECK(invoke_program({"convert", "-", "--to", "svg"}, games).out ==
          svg_of(diagram_at(end, {})));
    CHECK(invoke_program({"convert", "-", "--to", "svg", "--game", "3"}, games).status == 1);
    CHECK(invoke_program({"convert", "-", "--to", "png"}, games).status == 2);
}

TEST_CASE("save goes by the file's ending, in a game and in a study") {
    const HomeFixture home;
    const auto file = [&](const char* name) { return (home.scratch.path() / name).string(); };
    write_file(file("old.svg"), "my drawing");
    const ProgramRun run =
        home.run({GENERATE("play", "study")},
                 "e4\nsave " + file("a.HTML") + "\nsave " + file("a.gif") + "\nsave " +
                     file("a.png") + "\nsave " + file("old.svg") + "\nyes\ncopy\ncopy fen\n");
    CHECK_THAT(contents_of(file("a.HTML")), has("<!DOCTYPE html>") && has("1. e4"));
    CHECK(decode_gif(contents_of(file("a.gif"))).size() == 2);
    CHECK_THAT(run.out, has("cannot write .png files") && has("Overwrite it?"));
    CHECK_FALSE(std::filesystem::exists(file("a.png")));
    CHECK(contents_of(file("old.svg")).starts_with("<svg"));
    CHECK_THAT(home.backups(), has("my drawing"));
    // A pipe has no clipboard, and gets the text.
    CHECK_THAT(run.out,
               has("[Result \"*\"]") && has("\nrnbqkbnr/pppppppp/8/8/4P3/") && !has("\x1b"));
}

TEST_CASE("review writes a page if its output is named so") {
    const HomeFixture home;
    const std::string page = (home.scratch.path() / "game.html").string();
    home.run({"review", "-", "--time", "0.01", "--output", page}, "1. f3 e5 2. g4 Qh4#");
    CHECK_THAT(contents_of(page), has("<h2>2. g4??") && has("chances through the game"));
}

} // namespace

} // namespace heatmate::sharing
