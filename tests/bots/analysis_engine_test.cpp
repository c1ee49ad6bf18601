#include "bots/analysis/analysis_engine.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mock_engine.hpp"

namespace heatmate {

namespace {

TEST_CASE("An engine for analysis may be named by its command alone") {
    CHECK(to_string(*parse_analysis_engine("stockfish")) == "uci:stockfish");
    CHECK(to_string(*parse_analysis_engine("engine2,Hash=8")) == "uci:engine2,Hash=8");
    CHECK(to_string(*parse_analysis_engine("Heatmate")) == "engine");
    CHECK_THAT(parse_analysis_engine("level:3").error().message, has("gives no lines"));
    CHECK_THAT(parse_analysis_engine("depth:0").error().message, has("from 1 to"));
}

/// The two lines that an engine gives which greets and searches with these words.
std::string lines_of_mock(const std::string& greeting, const std::string& search,
                          const std::string& options = "") {
    const ScratchFolder folder;
    AnalysisEngine engine(
        *parse_analysis_engine(scripted_engine(folder.path(), {{"uci", greeting}, {"go", search}}) +
                               options),
        1);
    REQUIRE_FALSE(engine.get_ready({}));
    const auto report = engine.analyse({{standard_setup(), {}}, 2, Milliseconds{10}}, {});
    std::string text;
    for (const engine::Variation& line : report->lines)
        text += to_uci(line.moves) + to_string(line.score) + " ";
    return text;
}

TEST_CASE("An outside engine's last whole set of lines counts, if its last report has a bound",
          "[threads]") {
    const std::string bound = GENERATE("lowerbound", "upperbound");
    CHECK(lines_of_mock("", "info depth 8 multipv 1 score cp 30 pv e2e4\n"
                            "info depth 8 multipv 2 score cp 20 pv d2d4\n"
                            "info depth 9 multipv 1 score cp 50 " +
                                bound +
                                " pv d2d4\n"
                                "info depth 8 multipv 2 score cp 30 pv e2e4") ==
          "e2e4+0.30 d2d4+0.20 ");
}

TEST_CASE("Stockfish's scores are taken as they are, but for the one version that differs",
          "[threads]") {
    const auto [name, score] =
        GENERATE(table<std::string, std::string>({{"Stockfish 17.1", "+2.00"},
                                                  {"Stockfish 16", "+2.00"},
                                                  {"Stockfish dev-20250101", "+2.00"},
                                                  {"Ethereal 12", "+2.00"},
                                                  {"Stockfish 15.1", "+3.00"}}));
    CHECK(lines_of_mock("id name " + name, "info score cp 200 pv e2e4") == "e2e4" + score + " ");
}

TEST_CASE("An engine that analyses leaves its book aside, unless its command says otherwise",
          "[threads]") {
    const std::string greeting = "option name OwnBook type check default true\noption name "
                                 "UCI_AnalyseMode type check default false";
    const std::string search = "[$OwnBook$UCI_AnalyseMode=falsetrue]info score cp 0 pv "
                               "e2e4\n[$OwnBook=true]info score cp 0 pv a2a3";
    CHECK_THAT(lines_of_mock(greeting, search), has("e2e4"));
    CHECK_THAT(lines_of_mock(greeting, search, ",OwnBook=true"), has("a2a3"));
}

TEST_CASE("An outside engine is asked for several lines, and only whole sets are shown",
          "[threads]") {
    const ScratchFolder folder;
    const std::string command = scripted_engine(
        folder.path(), {{"uci", "option name MultiPV type spin default 1 min 1 max 9"},
                        {"go", "info depth 1 multipv 1 score cp 9 pv e2e4\ninfo depth 1 multipv "
                               "$MultiPV score cp 5 pv d2d4\n"
                               "info depth 2 multipv 1 score cp 30 pv d2d4 d7d5\ninfo depth 2 "
                               "multipv $MultiPV score cp 20 pv c2c4\nbestmove d2d4"}});
    AnalysisEngine engine(*parse_analysis_engine(command), 1);
    REQUIRE_FALSE(engine.get_ready({}));
    std::vector<std::string> seen;
    const auto report = engine.analyse({{standard_setup(), {}}, 2, Milliseconds{10}}, {},
                                       [&](const engine::Report& so_far) {
                                           seen.emplace_back();
                                           for (const engine::Variation& line : so_far.lines)
                                               seen.back() += to_uci(line.moves) + ";";
                                       });
    CHECK(seen == std::vector<std::string>{"e2e4;", "e2e4;d2d4;", "d2d4 d7d5;c2c4;"});
    CHECK((*report).depth == 2);
}

} // namespace

} // namespace heatmate
