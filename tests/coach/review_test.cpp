#include "coach/annotation.hpp"
#include "coach/story.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "notation/pgn/game_record.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/pgn.hpp"

#include <stop_token>
#include <string>

namespace heatmate::coach {

namespace {

using namespace coach;

const std::string scholars_mate = "1. e4 {mine} e5 (1... c5) 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

GameReview review_of(const PgnGame& record) {
    return *review_game({record.start, record.moves()}, {}, NodeBudget::glance);
}

TEST_CASE("A review finds the blunder, and is the same each time", "[threads]") {
    const GameReview review = review_of(*parse_first_game(scholars_mate));
    CHECK(review.mistakes(std::nullopt).back() == 5);
    CHECK(summary_of(review.verdicts[5].reason.value()) == "allows mate in 1");
    CHECK(*review.accuracy[Color::white] > *review.accuracy[Color::black]);
    CHECK(review_of(*parse_first_game(scholars_mate)).scores == review.scores);
}

TEST_CASE("An annotator's own mark is not contradicted, nor the own variation repeated",
          "[threads]") {
    const PgnGame record = *parse_first_game(
        "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6? (3... g6 4. Qf3) (3... Qe7) 4. Qxf7# 1-0");
    const PgnMove move = annotated(record, review_of(record)).main_line.moves[5];
    CHECK(move.marks == std::vector{Nag::mistake});
    CHECK_THAT(move.comments.back(), has("Qxf7#") && !has("Blunder"));
    CHECK(move.variations == record.main_line.moves[5].variations);
}

TEST_CASE("A beginner's loss is told as a story") {
    const PgnGame record =
        *parse_first_game("1. f3 Nc6 2. g4 g6 3. Kf2 d5 4. Kg3 e5 5. e4 dxe4 6. a3 Nh6 7. b3 exf3 "
                          "8. c3 e4 9. a4 Be7 10. b4 Bd6+ 11. Kh3 Bxg4#");
    const GameReview review = *review_game({record.start, record.moves()}, {}, NodeBudget{20'000});
    const GameNarrative story =
        story_of(review, loser_of(review.game, record.result).value(), std::nullopt);
    CHECK_THAT(story.text.written(),
               has("The game turned at 2. g4") && has("It ended with 11... Bxg4#"));
    CHECK(story.mate.value().pieces.front().square == "h3"_sq);
    CHECK(review.count(Color::white, MoveClassification::blunder) > 0);
}

TEST_CASE("A story says that a game was lost on time, and how it stood", "[threads]") {
    const PgnGame record = *parse_first_game("[Termination \"Time forfeit\"]\n1. e4 e5 2. Nf3 0-1");
    CHECK_THAT(
        story_of(review_of(record), Color::white, termination_in(record.tags)).text.written(),
        has("White lost on time in a position that was not lost") && !has("turned"));
}

TEST_CASE("The winner's name says nothing of how a game ended") {
    const auto ending_by = [](const std::string& words) {
        return termination_in({PgnTag{"Termination", words}});
    };
    CHECK((ending_by("TimeLord won by resignation") == Termination::resignation));
    CHECK((ending_by("NeverResign won on time") == Termination::time_forfeit));
    CHECK((ending_by("Time won by checkmate") == Termination::checkmate));
    CHECK((ending_by("Game drawn by timeout vs insufficient material") ==
           Termination::timeout_vs_insufficient_material));
    CHECK_FALSE(ending_by("Unterminated").has_value());
}

TEST_CASE("A review hands over its verdicts in the order of the game", "[threads]") {
    Random random(Seed{35});
    const GameLine game = random_game(random, 30).line();
    std::vector<std::size_t> plies;
    const auto on_verdict = [&](std::size_t ply, const MoveVerdict&) { plies.push_back(ply); };
    REQUIRE(review_game(game, {}, NodeBudget::glance, {.on_verdict = on_verdict}));
    CHECK(plies.size() == game.moves.size());
    CHECK(std::ranges::is_sorted(plies));
}

TEST_CASE("Of two mistakes, the one that stronger players avoid comes first") {
    GameReview review{game_of("e4 e5 Nf3 Nc6").line()};
    const auto mistake = [](double drop, const char* good) {
        return MoveVerdict{.drop = drop,
                           .judgement = MoveClassification::blunder,
                           .good_moves = {*parse_uci(good)}};
    };
    review.verdicts = {{}, mistake(30, "b8a6"), {}, mistake(20, "b8c6")};
    CHECK(review.ranked_mistakes(Color::black, MoveClassification::mistake) ==
          std::vector<std::size_t>{3, 1});
    CHECK(review.ranked_mistakes(Color::white, MoveClassification::mistake).empty());
}

TEST_CASE("A review that is stopped gives nothing", "[threads]") {
    std::stop_source stop;
    CHECK_FALSE(review_game(game_of("e4 e5").line(),
                            {stop.get_token(), [&](auto...) { stop.request_stop(); }},
                            NodeBudget::glance));
}

TEST_CASE("Annotation keeps the file's notes, and a second one adds nothing", "[threads]") {
    const PgnGame record = *parse_first_game(scholars_mate);
    const std::string text = to_pgn(annotated(record, review_of(record)));
    CHECK_THAT(join(split_words(text), " "),
               has("{ mine } { [%eval ") && has("( 1... c5 )") &&
                   has("Nf6 $4 { [%eval #1] } { Blunder. It does not meet the threat") &&
                   has("[%theme mate]") && has("[%cal Rh5f7,G"));
    CHECK(to_pgn(annotated(*parse_first_game(text), review_of(record))) == text);
}

} // namespace

} // namespace heatmate::coach
