#include "coach/annotation.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/pgn.hpp"
#include "training/insights/review_cache.hpp"

namespace heatmate::training {
namespace {

/// The mate is written without its sign, as some programs do.
const std::string scholars_mate = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7 1-0";

coach::GameReview review_of_mate() {
    const PgnGame game = *parse_first_game(scholars_mate);
    return *coach::review_game({game.start, game.moves()}, {}, coach::NodeBudget::glance);
}

TEST_CASE("A cached review of a whole game has all that the engine's review had") {
    const HomeFixture home;
    const ReviewCache cache(home.folders, coach::NodeBudget::glance);
    const coach::GameReview review = review_of_mate();
    CHECK_FALSE(cache.find(review.game, {}));
    REQUIRE_FALSE(cache.keep(review, {}));
    const coach::GameReview cached = cache.find(review.game, {}).value();
    CHECK(cached.opening == review.opening);
    CHECK(cached.accuracy == review.accuracy);
    const PgnGame game = *parse_first_game(scholars_mate);
    CHECK(to_pgn(coach::annotated(game, cached)) == to_pgn(coach::annotated(game, review)));
}

TEST_CASE("A list shows the accuracy of a game's most thorough review") {
    HomeFixture home;
    home.import(scholars_mate);
    const ReviewCache quick(home.folders, coach::NodeBudget::glance);
    const ReviewCache slow(home.folders, coach::NodeBudget::study);
    const auto listed_accuracy = [&] {
        return home.library().list({}, {}, {}, quick.accuracies()).at(0).accuracy;
    };
    const auto keep = [review = review_of_mate()](const ReviewCache& cache,
                                                  std::optional<Color> side, double accuracy) {
        coach::GameReview kept = review;
        kept.accuracy = {accuracy, accuracy};
        REQUIRE_FALSE(cache.keep(kept, {side}));
    };
    keep(quick, Color::black, 10);
    CHECK_FALSE(listed_accuracy());
    keep(quick, Color::white, 20.5);
    CHECK(listed_accuracy() == 20.5);
    keep(quick, {}, 30);
    keep(slow, Color::white, 40);
    CHECK(listed_accuracy() == 30);
    keep(slow, {}, 50);
    CHECK(listed_accuracy() == 50);

    for (const auto& entry : std::filesystem::directory_iterator(home.folders.cache / "reviews"))
        write_file(entry.path(), contents_of(entry.path()) + "0");
    CHECK(quick.accuracies().empty());
}

} // namespace
} // namespace heatmate::training
