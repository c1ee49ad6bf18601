#include "bots/analysis/analysis_engine.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace heatmate {

namespace {

TEST_CASE("An engine for analysis may be named by its command alone") {
    CHECK(to_string(*parse_analysis_engine("stockfish")) == "uci:stockfish");
    CHECK(to_string(*parse_analysis_engine("engine2,Hash=8")) == "uci:engine2,Hash=8");
    CHECK(to_string(*parse_analysis_engine("Heatmate")) == "engine");
    CHECK_THAT(parse_analysis_engine("level:3").error().message, has("gives no lines"));
    CHECK_THAT(parse_analysis_engine("depth:0").error().message, has("from 1 to"));
}

TEST_CASE("An outside engine is asked for several lines, and gives the latest of each") {
    const ScratchFolder folder;
    write_file(folder.path() / "mock", R"(while read a b c d e; do case $a in
        uci) echo option name MultiPV type spin default 1 min 1 max 9; echo uciok;;
        isready) echo readyok;;
        setoption) lines=$e;;
        go) echo info depth 1 multipv 1 score cp 9 pv e2e4
            echo info depth 1 multipv $lines score cp 5 pv d2d4
            echo info depth 2 multipv 1 score cp 30 pv d2d4 d7d5
            echo info depth 2 multipv $lines score cp 20 pv c2c4
            echo bestmove d2d4;;
        quit) exit;;
        esac; done)");
    AnalysisEngine engine(*parse_analysis_engine("sh '" + (folder.path() / "mock").string() + "'"),
                          1);
    REQUIRE_FALSE(engine.get_ready({}));
    std::vector<std::string> seen;
    const auto report = engine.analyse({{standard_setup(), {}}, 2, Milliseconds{10}}, {},
                                       [&](const engine::Report& so_far) {
                                           seen.emplace_back();
                                           for (const engine::Variation& line : so_far.lines)
                                               seen.back() += to_uci(line.moves) + ";";
                                       });
    CHECK(seen == std::vector<std::string>{"e2e4;", "e2e4;d2d4;", "d2d4 d7d5;", "d2d4 d7d5;c2c4;"});
    CHECK((*report).depth == 2);
}

} // namespace

} // namespace heatmate
