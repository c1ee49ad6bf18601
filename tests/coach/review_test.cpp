#include "coach/annotation.hpp"
#include "core/text.hpp"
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

Review review_of(const PgnGame& record) {
    return *review_game({record.start, record.moves()}, {}, {}, Effort::glance);
}

TEST_CASE("A review finds the blunder, and is the same each time") {
    const Review review = review_of(*parse_first_game(scholars_mate));
    CHECK(review.turning_points().back() == 5);
    CHECK(review.verdicts[5].reason.value().text == "allows mate in 1");
    CHECK(*review.accuracy[Color::white] > *review.accuracy[Color::black]);
    CHECK(review_of(*parse_first_game(scholars_mate)).scores == review.scores);
}

TEST_CASE("A review that is stopped gives nothing") {
    std::stop_source stop;
    CHECK_FALSE(review_game(
        game_of("e4 e5").line(), stop.get_token(), [&](int) { stop.request_stop(); },
        Effort::glance));
}

TEST_CASE("Annotation keeps the file's notes, and a second one adds nothing") {
    const PgnGame record = *parse_first_game(scholars_mate);
    const std::string text = to_pgn(annotated(record, review_of(record)));
    CHECK_THAT(join(split_words(text), " "),
               has("{ mine } { [%eval ") && has("( 1... c5 )") &&
                   has("Nf6 $4 { [%eval #1] } { Blunder. It allows mate in 1."));
    CHECK(to_pgn(annotated(*parse_first_game(text), review_of(record))) == text);
}

} // namespace

} // namespace heatmate::coach
