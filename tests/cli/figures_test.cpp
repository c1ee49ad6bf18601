// A figure is the same wherever it is shown, and counts only what it should.

#include "coach/accuracy.hpp"
#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "storage/game_store.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"

namespace heatmate::cli {
namespace {

/// The number that follows the last such words of a text.
double number_after(const std::string& text, const std::string& words) {
    CAPTURE(text);
    REQUIRE(text.rfind(words) != std::string::npos);
    return std::stod(text.substr(text.rfind(words) + words.size()));
}

TEST_CASE("A position has one score in analyze, a review, a study, a game and by UCI") {
    const HomeFixture home;
    const std::string fen = "r1bqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3";
    const std::string before = "r1bqkbnr/pppppppp/8/8/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 0 2";
    const double reviewed = number_after(
        home.run({"review", "-", "--output", "-"}, "[FEN \"" + before + "\"] 2... e5 *").out,
        "[%eval ");
    CHECK(reviewed > 4);
    for (const double other :
         {number_after(home.run({"analyze", "--fen", fen, "--depth", "9"}).out, "White.\n"),
          number_after(home.run({"study", "--fen", fen, "--engine", "depth:9"}, "lines 1\n").out,
                       "Line 1"),
          number_after(home.run({"play", "--fen", before}, "e5\n").out, "plays e5 ("),
          number_after(home.run({"uci"}, "position fen " + fen + "\ngo depth 9\n").out,
                       "score cp ") /
              100})
        CHECK(std::abs(other / reviewed - 1) < 0.2);
}

TEST_CASE("Scores in a file are read in the unit that its program writes") {
    const auto [first, second, scores] = GENERATE(table<std::string, std::string, std::string>({
        {"23,24", "-5,20", "+0.23 -0.05"},
        {"0.23,24", "1,20", "+0.23 +1.00"},
        {"0.23", "3", "+0.23 +3.00"},
        {"23", "-150", "+0.23 -1.50"},
        {"23,24", "0.5", "+0.23 +0.50"},
        {"32764,0", "#-2", "#2 #-2"},
    }));
    const std::vector<Score> read = coach::evaluations_in(
        *parse_first_game("1. e4 {[%eval " + first + "]} e5 {[%eval " + second + "]} *"));
    CHECK(to_string(read.at(0)) + " " + to_string(read.at(1)) == scores);
}

TEST_CASE("Scores are capped for accuracy, and not for a move's judgement") {
    CHECK(coach::judgement_of(Score::of_centipawns(1500), Score::of_centipawns(750)) ==
          coach::MoveClassification::inaccuracy);
    CHECK(coach::win_percent(Score::of_centipawns(1500)) ==
          coach::win_percent(Score::of_centipawns(1000)));
}

TEST_CASE("Insights give a game the accuracy of its review, also for a blunder at the first move") {
    const HomeFixture home;
    // The two reviews search to different depths, but both see a mate before the move and after it.
    home.run({"play", "--black", "depth:3", "--fen", "6k1/5ppp/4r3/8/8/8/5PPP/R5K1 w - - 0 1"},
             "Ra7\n");
    const std::string game = game_files_in(home.folders.games).at(0).string();
    const double reviewed = number_after(home.run({"review", game}).out, "Accuracy: White ");
    const std::string insights = home.run({"insights"}).out;
    CHECK(reviewed < 30);
    CHECK(number_after(insights, "\nOverall: accuracy ") == reviewed);
    CHECK_THAT(insights, has(", +0 =0 -1\nHurried: 0 moves\n"));
}

TEST_CASE("A game with under three moves of mine counts for nothing") {
    const HomeFixture home;
    for (int round = 0; round < 3; ++round)
        CHECK_THAT(home.run({"play", "--black", "level:1"}, "a3\nh3\nresign\n").out,
                   !has("rating is"));
    CHECK_THAT(home.run({"insights"}).out, has("Insights: 0 games") && !has("Overall:"));
    CHECK_THAT(home.run({}, "6\n").out, !has("Your record"));
    CHECK_THAT(home.run({"play", "--black", "level:1"}, "a3\nh3\nRa2\nresign\n").out,
               has("rating is"));
}

TEST_CASE("What is cached changes neither the page of insights nor the cards") {
    HomeFixture home;
    home.import(game_text("Bo", "Ann", "2024.03.09", "1. e4 e5 2. Nf3 Qh4 3. Nxh4 d6 1-0"));
    home.run({"import", "--me", "Ann"});
    const auto outcome = [&home] {
        std::filesystem::remove(home.folders.progress());
        const std::string page = home.run({"insights"}).out;
        return page.substr(page.find("Insights:")) + home.run({"train", "mistakes"}).out;
    };
    const std::string fresh = outcome();
    CHECK_THAT(fresh, has("Here you played 2... Qh4"));
    CHECK(outcome() == fresh);
    CHECK_THAT(home.run({"insights"}).out, !has("Reviewing"));
    for (const auto& entry : std::filesystem::directory_iterator(home.folders.cache / "reviews"))
        write_file(entry.path(), replace_all(contents_of(entry.path()), "judged", ""));
    CHECK(outcome() == fresh);

    home.import(game_text("Bo", "Ann", "2024.03.09",
                          "1. e4 e5 {[%clk 0:10:00]} 2. Nf3 Qh4 3. Nxh4 d6 {[%clk 0:00:03]} 1-0"),
                "clocks.pgn");
    CHECK_THAT(outcome(), has("Insights: 1 games") && has("Hurried: 1 moves"));
}

} // namespace
} // namespace heatmate::cli
