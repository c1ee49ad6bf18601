#include "core/glicko.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

#include <array>
#include <cmath>

namespace heatmate {

namespace {

TEST_CASE("Glicko-2 gives the figures of Glickman's own example") {
    const std::array<RatedResult, 3> results{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
    const GlickoRating after = after_results({1500, 200}, results, 0.5);
    CHECK(std::abs(after.points - 1464.06) < 0.02);
    CHECK(std::abs(after.deviation - 151.52) < 0.01);
    CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("Against opponents of its own value, a rating finds the player's strength") {
    const double strength = GENERATE(600, 1900);
    Random random(Seed{1});
    GlickoRating rating;
    for (int game = 0; game < 100; ++game) {
        const double chance = 1 / (1 + std::pow(10, (rating.points - strength) / 400));
        const RatedResult result{{rating.points, 60}, random.fraction() < chance ? 1.0 : 0.0};
        rating = after_results(rating, std::array{result});
    }
    CHECK_FALSE(rating.is_provisional());
    CHECK(std::abs(rating.points - strength) < 2 * rating.deviation);
}

} // namespace

} // namespace heatmate
