#include "engine/human_model.hpp"
#include "engine/human_model_layout.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <cmath>

namespace heatmate::engine {

namespace {

std::string likeliest_after(std::string_view moves, int rating) {
    const Game game = game_of(moves);
    return to_san(game.board(), HumanModel(game.line()).at(Rating{rating}).front().move);
}

double chance_after(std::string_view moves, std::string_view move, int rating) {
    const Game game = game_of(moves);
    return HumanModel(game.line()).chance_of(move_on(game.board(), move), Rating{rating});
}

TEST_CASE("The human move model has a row for each feature, in less than a megabyte") {
    const auto bytes =
        std::ssize(contents_of(project_path("sources/engine/human_model/people.bin")));
    CHECK(bytes == human_model::row_count() * human_model::row_width);
    CHECK(bytes <= 1'000'000);
}

TEST_CASE("People open with the king's pawn, take back, and give mate") {
    const int rating = GENERATE(400, 1500, 2400);
    CHECK(likeliest_after("", rating) == "e4");
    CHECK(likeliest_after("e4 d5 exd5 Qxd5 Nc3 Qxg2", rating) == "Bxg2");
    CHECK(likeliest_after("e4 e5 Bc4 Nc6 Qh5 Nf6", rating) == "Qxf7#");
}

TEST_CASE("The weaker people are, the more of them try the scholar's mate and fall for it") {
    for (const int rating : {400, 900, 1400}) {
        CHECK(chance_after("e4 e5", "Qh5", rating) > chance_after("e4 e5", "Qh5", rating + 500));
        CHECK(chance_after("e4 e5 Bc4 Nc6 Qh5", "Nf6", rating) >
              chance_after("e4 e5 Bc4 Nc6 Qh5", "Nf6", rating + 500));
    }
}

TEST_CASE("In any position the legal moves, and no others, share all of the chance") {
    Random random(Seed{17});
    std::vector<Board> starts = varied_starts();
    starts.push_back(*Board::from_setup(chess960_setup(100)));
    for (int round = 0; round < 60; ++round) {
        const Game game =
            random_game(random, static_cast<int>(random.below(150)), starts[round % starts.size()]);
        const auto likely = HumanModel(game.line()).at(Rating{50 * round});
        MoveList moves;
        double total = 0;
        for (const auto& [move, chance] : likely) {
            moves.push_back(move);
            total += chance;
        }
        CHECK(std::ranges::is_permutation(moves, legal_moves(game.board())));
        CHECK(std::abs(total - (moves.empty() ? 0 : 1)) < 1e-9);
        CHECK(std::ranges::is_sorted(likely, std::greater(), &LikelyMove::chance));
    }
}

TEST_CASE("The model does not mind which colour is to move") {
    // A change of colours forgets the move number, which the model does mind.
    const PositionSetup setup =
        with_colours_changed(game_of("d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5").board().setup());
    const auto [move, chance] = HumanModel({setup, {}}).at(average_rating).front();
    const Move mirrored{move.from.seen_by(Color::black), move.to.seen_by(Color::black)};
    CHECK(
        std::abs(HumanModel({with_colours_changed(setup), {}}).chance_of(mirrored, average_rating) -
                 chance) < 0.02);
}

} // namespace

} // namespace heatmate::engine
