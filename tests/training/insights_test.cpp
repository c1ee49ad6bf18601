#include "coach/annotation.hpp"
#include "support/catch.hpp"
#include "support/pgn.hpp"
#include "training/insights/advice.hpp"
#include "training/insights/insights.hpp"
#include "training/insights/peers.hpp"

namespace heatmate::training {

namespace {

using coach::Theme;

/// Black is winning, hangs the queen with five seconds left, and loses.
const std::string thrown_away =
    "[TimeControl \"60\"] [BlackElo \"1200\"] 1. e4 {[%eval 0.2]} e5 {[%eval 0.2] [%clk 0:00:50]} "
    "2. Nf3 {[%eval -5]} "
    "Nc6 {[%eval -5] [%clk 0:00:40]} 3. Nc3 {[%eval -5]} Qh4?? {[%eval 8] [%clk 0:00:05] [%theme "
    "hangingPiece,hookMate]} 4. Nxh4 {[%eval 8]} 1-0";

TEST_CASE("Habits count my own mistakes by theme, phase, clock and outcome") {
    MistakeStats stats;
    stats.add(*parse_first_game(thrown_away), Color::black, Score());
    for (const MistakePattern pattern :
         {MistakePattern{MistakePattern::Kind::allows, Theme::hanging_piece},
          MistakePattern{MistakePattern::Kind::allows, Theme::mate},
          MistakePattern{MistakePattern::Kind::errs},
          MistakePattern{MistakePattern::Kind::fails_to_convert},
          MistakePattern{MistakePattern::Kind::blunders_in_time_trouble}}) {
        CAPTURE(code_of(pattern));
        REQUIRE(stats.cases_of(pattern) == 1);
        CHECK(stats.occurrences().at(pattern).front().ply == 5);
    }
    CHECK(stats.occurrences().size() == 5);
    CHECK(stats.opportunities_for({MistakePattern::Kind::misses, Theme::fork}) == 3);
    CHECK(stats.opportunities_for({MistakePattern::Kind::blunders_with_time}) == 2);

    MistakeStats winner;
    winner.add(*parse_first_game(thrown_away), Color::white, Score());
    CHECK(winner.occurrences().empty());
    CHECK(winner.opportunities_for({MistakePattern::Kind::fails_to_convert}) == 1);
}

TEST_CASE("A side's review searches only the moves that the file's scores make suspect") {
    const auto marks_in = [](const std::string& score_after_blunder) {
        const auto game = parse_first_game(
            "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Nf3 {[%eval 0.2]} Qh4 {a note [%eval " +
            score_after_blunder + "]} 3. a3 {[%eval 0.2]} *");
        return movetext_of(
            notes_of(*game, *review_side(*game, Color::black, coach::NodeBudget::glance, {})));
    };
    CHECK_THAT(marks_in("8.00,20"), has("Qh4 $4 { [%eval 8.00] }") && has("hangingPiece") &&
                                        !has("a3 $") && !has("a note"));
    CHECK_THAT(marks_in("#5"), has("Qh4 $4 { [%eval #5] }"));
    CHECK_THAT(marks_in("0.2"), !has("$4"));
    CHECK_THAT(marks_in("nonsense"), has("Qh4 $4"));
}

TEST_CASE(
    "Insights name up to three habits, with examples from different games, and my worst opening") {
    std::vector<MyGameForInsights> games;
    for (int number = 0; number < 24; ++number) {
        const bool is_lost = number < 12;
        MyGameForInsights& game = games.emplace_back(MyGameForInsights{
            .side = Color::black, .notes = is_lost ? *parse_first_game(thrown_away) : PgnGame()});
        game.found.row.result = is_lost ? GameResult::white_won : GameResult::black_won;
        game.found.texts[library::GameTextField::opening] = !is_lost ? "B01 Scandinavian Defence"
                                                            : number % 2 == 0
                                                                ? "C47 Four Knights Game"
                                                                : "C48 Four Knights, Spanish";
    }
    const Insights insights = insights_into(games, games.size(), average_rating);
    CHECK(insights.games.size() == 12);
    CHECK(insights.rating == Rating{1200});
    REQUIRE(insights.recommendations.size() == 3);
    const std::vector<MistakeExample>& examples = insights.recommendations.front().examples;
    REQUIRE(examples.size() == 3);
    CHECK(examples[0].game != examples[1].game);
    REQUIRE(insights.worst_openings.size() == 1);
    CHECK(insights.worst_openings.front().name == "Four Knights");
    CHECK(insights.worst_openings.front().score.count() == 12);
}

TEST_CASE("A move is hurried only by a real clock, and by the time that its player began with") {
    const auto [control, clocks, hurried] = GENERATE(table<const char*, const char*, int>({
        {"600+0", "0:10:00 0:01:00 0:00:59", 1},
        {"600+0", "0:05:00 0:00:45 0:00:29", 1}, // berserk
        {"?", "0:10:00 0:00:45 0:00:29", 2},
        {"0+10", "0:00:10 0:00:02 0:00:00.9", 1},
        {"1/259200", "0:00:10 0:02:00 0:00:01", 0},
        {"1/604800", "23:00:00 0:02:00 0:00:01", 0},
        {"-", "72:00:00 0:02:00 0:00:01", 0},
        {"600+0", "0:00:30 none none", 1},
    }));
    const std::vector<std::string> times = split_words(clocks);
    const auto note = [&](std::size_t move) {
        return " {[%eval 0.1] [%clk " + times[move] + "]} ";
    };
    MistakeStats stats;
    stats.add(*parse_first_game("[TimeControl \"" + std::string(control) + "\"] 1. e4" + note(0) +
                                "e5 {[%eval 0.1]} 2. Nf3" + note(1) + "Nc6 {[%eval 0.1]} 3. Bb5" +
                                note(2) + "*"),
              Color::white, Score());
    CAPTURE(control, clocks);
    CHECK(stats.opportunities_for({MistakePattern::Kind::blunders_in_time_trouble}) == hurried);
}

TEST_CASE("The names that sites give one opening count as one family") {
    std::vector<MyGameForInsights> games(24);
    for (std::size_t number = 0; number < games.size(); ++number) {
        games[number].found.row.result = number < 6 ? GameResult::black_won : GameResult::white_won;
        games[number].found.texts[library::GameTextField::opening] =
            number < 6 ? std::array{"C42 Petrov Defence", "C42 Petrov's Defense #2",
                                    "C42 Russian Game: Stafford Gambit"}[number % 3]
                       : "B01 Scandinavian Defence";
    }
    CHECK(insights_into(games, 0, average_rating).worst_openings.at(0).score.count() == 6);
}

TEST_CASE("Stronger people are more accurate, and leave fewer pieces hanging") {
    MistakeStats stats;
    stats.add(*parse_first_game(thrown_away), Color::black, Score());
    const MistakePattern hanging{MistakePattern::Kind::allows, Theme::hanging_piece};
    for (int points = 800; points < 2400; points += 150) {
        CHECK(usual_accuracy(Rating{points}, {}) < usual_accuracy(Rating{points + 150}, {}));
        CHECK(usual_cases(Rating{points}, stats, hanging) >
              usual_cases(Rating{points + 150}, stats, hanging));
    }
}

TEST_CASE("Every theme has a title and counsel") {
    for (std::size_t index = 0; index < coach::theme_count; ++index) {
        const auto theme = static_cast<Theme>(index);
        CHECK(title_of({MistakePattern::Kind::allows, theme}) !=
              title_of({MistakePattern::Kind::misses, theme}));
        CHECK_THAT(advice_on({MistakePattern::Kind::allows, theme}), has("look on your side for"));
        CHECK(coach::parse_theme(code_of(theme)) == theme);
    }
}

} // namespace

} // namespace heatmate::training
