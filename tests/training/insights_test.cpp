#include "coach/annotation.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/pgn.hpp"
#include "training/insights/advice.hpp"
#include "training/insights/insights.hpp"
#include "training/insights/peers.hpp"

#include <cmath>

namespace heatmate::training {

namespace {

using coach::Theme;

constexpr MistakePattern allows_fork{MistakePattern::Kind::allows, Theme::fork};

coach::GameReview side_review_of(const PgnGame& game, Color side) {
    return *coach::review_game({game.start, game.moves()}, {}, coach::NodeBudget::glance,
                               focus_on(game, side));
}

GameSummary summary_of(const std::string& pgn, Color side) {
    const PgnGame game = *parse_first_game(pgn);
    return training::summary_of(game, side_review_of(game, side), side);
}

/// Black is winning, hangs the queen with five seconds left, and loses on time.
const std::string thrown_away =
    "[TimeControl \"60\"] [Termination \"Time forfeit\"] 1. e4 {[%eval 0.2]} e5 {[%eval 0.2] [%clk "
    "0:00:50]} "
    "2. Nf3 {[%eval -5]} Nc6 {[%eval -5] [%clk 0:00:40]} 3. Nc3 {[%eval -5]} "
    "Qh4 {[%eval 8] [%clk 0:00:05]} 4. Nxh4 {[%eval 8]} 1-0";

TEST_CASE("A game's summary has my own mistakes by theme, phase, clock and outcome") {
    using enum MistakePattern::Kind;
    const GameSummary loser = summary_of(thrown_away, Color::black);
    std::vector<std::string> shown;
    for (const MistakePattern pattern : all_patterns())
        if (const auto found = loser.case_of(pattern))
            shown.push_back(code_of(pattern) + " " + std::to_string(found->ply));
    CHECK(join(shown, ", ") ==
          "allows hangingPiece 5, errs opening 5, lets a win go 5, loses on time 7");
    CHECK(loser.mistakes.back().pace == GameSummary::Pace::hurried);
    CHECK(loser.figures.phases[GamePhase::opening].thinking == std::chrono::seconds{55});
    CHECK(loser.opportunities_for(allows_fork) == 3);

    const GameSummary winner = summary_of(thrown_away, Color::white);
    CHECK(winner.opportunities_for({fails_to_convert}) == 1);
    CHECK_FALSE(winner.case_of({fails_to_convert}));
    CHECK(winner.opportunities_for({loses_on_time}) == 0);
}

TEST_CASE("A blunder is played at once if it took hardly any time, increment included") {
    const auto pace_with = [](const std::string& clock) {
        return summary_of("[TimeControl \"600+5\"] 1. e4 e5 {[%clk 0:10:00]} 2. Nf3 Qh4 {[%clk " +
                              clock + "]} 3. Nxh4 *",
                          Color::black)
            .mistakes.back()
            .pace;
    };
    CHECK(pace_with("0:10:03") == GameSummary::Pace::at_once);
    CHECK(pace_with("0:09:59") == GameSummary::Pace::usual);
}

TEST_CASE("A side's review searches only the moves that the file's scores make suspect") {
    const auto marks_in = [](const std::string& score_after_blunder) {
        const auto game = parse_first_game(
            "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Nf3 {[%eval 0.2]} Qh4 {[%eval " +
            score_after_blunder + "]} 3. a3 {[%eval 0.2]} *");
        return join(
            split_words(movetext_of(coach::annotated(*game, side_review_of(*game, Color::black)))),
            " ");
    };
    CHECK_THAT(marks_in("8.00,20"), has("Qh4 $4") && has("hangingPiece") && !has("a3 $"));
    CHECK_THAT(marks_in("#5"), has("Qh4 $4 { [%eval #5] }"));
    CHECK_THAT(marks_in("0.2"), !has("$4"));
    CHECK_THAT(marks_in("nonsense"), has("Qh4 $4"));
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
    CAPTURE(control, clocks);
    CHECK(summary_of("[TimeControl \"" + std::string(control) + "\"] 1. e4" + note(0) +
                         "e5 {[%eval 0.1]} 2. Nf3" + note(1) + "Nc6 {[%eval 0.1]} 3. Bb5" +
                         note(2) + "*",
                     Color::white)
              .figures.hurried_moves == hurried);
}

TEST_CASE("A summary that was cut short by a kill costs only itself") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "summaries";
    const GameSummary summary = summary_of(thrown_away, Color::black);
    const auto keep = [&](std::uint64_t key) {
        REQUIRE_FALSE(SummaryCache(file).keep(SummaryCache::Key{key}, summary));
    };
    keep(1);
    const auto one_record = std::filesystem::file_size(file);
    keep(2);
    std::filesystem::resize_file(file, one_record + GENERATE(3, 20, 100));
    keep(3);
    const SummaryCache cache(file);
    CHECK(cache.find(SummaryCache::Key{1}).value().figures.accuracy == summary.figures.accuracy);
    CHECK_FALSE(cache.find(SummaryCache::Key{2}));
    CHECK(cache.find(SummaryCache::Key{3}).value().mistakes.back().move ==
          summary.mistakes.back().move);
}

/// Random games of a player rated 1500, who makes mistakes `level` times as often as is usual, and
/// allows forks `forks` times as often as that.
std::vector<GameSummary> simulated_games(int count, double level, double forks, Random& random) {
    constexpr int moves = 32;
    constexpr std::size_t outcomes = 100'000;
    // Each move draws one of these outcomes. Those beyond the list are sound moves.
    const GameSummary::Mistake plain{.at = {0, 20},
                                     .judgement = coach::MoveClassification::mistake};
    std::vector<GameSummary::Mistake> mistakes;
    for (const MistakePattern pattern : all_patterns())
        if (pattern.has_theme()) {
            GameSummary::Mistake mistake = plain;
            (pattern.kind == MistakePattern::Kind::allows ? mistake.allowed : mistake.missed)
                .set(index_of(pattern.theme));
            const double rate = level * usual_rate({average_rating}, pattern) *
                                (pattern == allows_fork ? forks : 1);
            mistakes.insert(mistakes.end(), std::lround(rate * outcomes), mistake);
        }
    mistakes.resize(
        std::max<std::size_t>(mistakes.size(),
                              std::lround(level * usual_mistake_rate({average_rating}) * outcomes)),
        plain);
    std::vector<GameSummary> games(count);
    for (GameSummary& game : games) {
        game.figures.phases[GamePhase::middlegame].moves = moves;
        for (int move = 0; move < moves; ++move)
            if (const std::size_t outcome = random.below(outcomes); outcome < mistakes.size())
                game.mistakes.push_back(mistakes[outcome]);
    }
    return games;
}

std::vector<MistakePattern> weaknesses_in(const std::vector<GameSummary>& games) {
    std::vector<RatedSummary> rated(games.size());
    std::ranges::transform(games, rated.begin(), [](const GameSummary& game) {
        return RatedSummary{&game, average_rating};
    });
    std::vector<MistakePattern> weaknesses;
    for (const Finding& finding : findings_in(rated, PeerSpeed::same))
        if (finding.verdict == Finding::Verdict::weakness)
            weaknesses.push_back(finding.pattern);
    return weaknesses;
}

TEST_CASE(
    "Usual players are seldom told of a weakness, even if they make more mistakes of every kind") {
    Random random(Seed{36});
    const auto [games, level] = GENERATE(table<int, double>({{30, 1}, {300, 1}, {150, 1.5}}));
    int told = 0;
    for (int player = 0; player < 20; ++player)
        told += weaknesses_in(simulated_games(games, level, 1, random)).empty() ? 0 : 1;
    CAPTURE(games, level);
    CHECK(told <= 3);
}

TEST_CASE("A player who allows far more forks than others is told so") {
    Random random(Seed{36});
    int told = 0;
    for (int player = 0; player < 20; ++player)
        told += static_cast<int>(
            std::ranges::count(weaknesses_in(simulated_games(100, 1, 3, random)), allows_fork));
    CHECK(told >= 18);
}

GameSelection selection_of(const std::vector<ArchivedGame>& games) {
    GameSelection selection(games.size());
    std::ranges::transform(games, selection.begin(),
                           [](const ArchivedGame& game) { return &game; });
    return selection;
}

TEST_CASE("An opening is bad only beyond chance, and its names on all sites are one family") {
    const auto worst_with = [](std::size_t losses) {
        std::vector<ArchivedGame> games(4 * losses);
        for (std::size_t number = 0; number < games.size(); ++number) {
            games[number].found.row.result =
                number < losses ? GameResult::black_won : GameResult::white_won;
            games[number].found.texts[library::GameTextField::opening] =
                number < losses ? std::array{"C42 Petrov Defence", "C42 Petrov's Defense #2",
                                             "C42 Russian Game: Stafford Gambit"}[number % 3]
                                : "B01 Scandinavian Defence";
        }
        return worst_openings_in(selection_of(games));
    };
    CHECK(worst_with(6).at(0).score.count() == 6);
    CHECK(worst_with(3).empty());
}

TEST_CASE("A week is compared with the one before, and after a break it ends with the last game") {
    // One game a day, from 28 March back. The last week's are far more accurate.
    std::vector<ArchivedGame> games(20);
    for (int day = 0; day < 20; ++day) {
        games[day].found.row.date = library::Date{20240328U - day};
        games[day].summary = GameSummary{{.accuracy = (day < 7 ? 80.0 : 60.0) + day % 3}};
    }
    const PeriodComparison late = compare_periods(selection_of(games), 7, library::Date{20250101});
    CHECK(late.until == library::Date{20240328});
    CHECK(late.later.games() == 7);
    CHECK(late.earlier.games() == 7);
    CHECK(late.trend() == Trend::better);
    CHECK(compare_periods(selection_of(games), 7, library::Date{20240401}).trend() ==
          Trend::too_few_to_tell);
}

TEST_CASE("Ratings are charted for each site and speed, oldest first") {
    std::vector<ArchivedGame> games(15);
    for (int number = 0; number < 15; ++number) {
        library::FoundGame& found = games[number].found;
        found.texts[library::GameTextField::place] =
            number < 9 ? "https://lichess.org/abc" : "Chess.com";
        found.row.speed_keyword =
            number < 2 ? library::GameKeyword::bullet : library::GameKeyword::blitz;
        found.row.rating_points[Color::white] = static_cast<std::uint16_t>(1500 - number);
    }
    const std::vector<RatingHistory> histories = rating_histories_in(selection_of(games));
    REQUIRE(histories.size() == 2);
    CHECK(histories[0].site == "Lichess");
    CHECK(histories[0].ratings.front() == Rating{1492});
    CHECK(histories[1].ratings.size() == 6);
}

TEST_CASE("Stronger people are more accurate, and leave fewer pieces hanging") {
    const MistakePattern hanging{MistakePattern::Kind::allows, Theme::hanging_piece};
    for (int points = 800; points < 2300; points += 150) {
        CHECK(usual_accuracy({Rating{points}}, {}) < usual_accuracy({Rating{points + 150}}, {}));
        CHECK(usual_rate({Rating{points}}, hanging) > usual_rate({Rating{points + 150}}, hanging));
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
