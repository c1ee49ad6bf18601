#include "bots/tablebase_folders.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/syzygy_writer.hpp"

namespace heatmate {

namespace {

struct HomeWithTablebases : HomeFixture {
    std::string folder = write_small_syzygy_files(scratch.path() / "syzygy" / "3-4-5");

    HomeWithTablebases() = default;
    HomeWithTablebases(const HomeWithTablebases&) = delete;
    HomeWithTablebases& operator=(const HomeWithTablebases&) = delete;
    ~HomeWithTablebases() { use_tablebases("none"); }

    ProgramRun analyze(const std::string& fen, const std::string& tablebases) {
        return run({"analyze", "--depth", "1", "--fen", fen, "--tablebases", tablebases});
    }
};

constexpr const char* rook_wins = "8/8/8/3k4/8/8/8/R3K3 w - - 0 1";

TEST_CASE_METHOD(HomeWithTablebases,
                 "analyze gives the tablebases' result, by the fifty-move rule") {
    CHECK_THAT(analyze(rook_wins, folder).out, has("Tablebase: win (DTZ 27)\n"));
    CHECK_THAT(analyze("8/8/8/3k4/8/8/8/R3K3 b - - 0 1", "~/syzygy").out, has("Tablebase: loss"));
    CHECK_THAT(analyze("8/8/8/3k4/8/8/8/R3K3 w - - 90 80", folder + ";~/syzygy").out,
               has("Tablebase: draw by the fifty-move rule\n"));
    CHECK_THAT(analyze("8/8/8/3k4/8/8/8/RR2K3 w", folder).out, !has("Tablebase"));
}

TEST_CASE_METHOD(HomeWithTablebases,
                 "A bad folder or file of tablebases is named, and the analysis goes on") {
    CHECK_THAT(analyze(rook_wins, folder + "x").errors, has("there is no folder"));
    std::filesystem::create_directory(scratch.path() / "empty");
    CHECK_THAT(analyze(rook_wins, "~/empty").errors, has("has no Syzygy tablebase"));
    write_file(std::filesystem::path(folder) / "KRvK.rtbw", std::string(80, 'x'));
    const ProgramRun damaged = analyze(rook_wins, folder);
    CHECK_THAT(damaged.errors, has("KRvK.rtbw is damaged"));
    CHECK_THAT(damaged.out, has("#14") && !has("Tablebase"));
}

TEST_CASE_METHOD(HomeWithTablebases, "A GUI names the tablebases with SyzygyPath") {
    const std::string search = "\nposition fen " + std::string(rook_wins) + "\ngo depth 2\n";
    CHECK_THAT(run({"uci"}, "setoption name SyzygyPath value " + folder + search).out,
               has("up to 3 pieces") && has(" tbhits ") && !has("tbhits 0"));
    CHECK_THAT(run({"uci"}, "setoption name SyzygyPath value " + folder + "x" + search).out,
               has("info string there is no folder") && has("bestmove"));
}

TEST_CASE_METHOD(HomeWithTablebases,
                 "The setting brings the tablebases to the analysis board and the coach") {
    const std::vector<std::string> study{"study", "--fen", "8/8/4k3/8/8/4K3/4P3/8 w - - 0 1"};
    CHECK_THAT(run(study, "tablebase\n").out, has("There are no tablebases"));
    CHECK_THAT(run({}, "7\ntablebases\n~/nowhere\n~/syzygy\nback\nq\n").out, has("no folder"));
    const std::string out = run(study, "tablebase\nKf3\nwhy\n").out;
    CHECK_THAT(out, has("For White: win") && has("Kd4, Ke4, Kf4"));
    CHECK_THAT(out, has("It turns a win into a draw."));
}

} // namespace

} // namespace heatmate
