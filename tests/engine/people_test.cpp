#include "engine/people.hpp"
#include "engine/people_model.hpp"
#include "notation/san.hpp"
#include "rules/legality.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace heatmate::engine {

namespace {

std::string likeliest_after(std::string_view moves, int rating) {
    const Game game = game_of(moves);
    return to_san(game.board(), People(game.line()).at(Rating{rating}).front().move);
}

double chance_after(std::string_view moves, std::string_view move, int rating) {
    const Game game = game_of(moves);
    return People(game.line()).chance_of(move_on(game.board(), move), Rating{rating});
}

TEST_CASE("The model of people has a row for each trait, in less than a megabyte") {
    const auto bytes = std::ssize(contents_of(project_path("sources/engine/people/people.bin")));
    CHECK(bytes == people::row_count() * people::row_width);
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
        const auto likely = People(game.line()).at(Rating{50 * round});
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

/// Without the findings of the short search, which depend on the order that it tries moves in.
std::multiset<std::multiset<people::Trait>> traits_on_the_board(const Setup& setup) {
    const std::vector<people::Outlook> no_findings(people::look_ahead(setup).size());
    const people::Description description = people::describe({setup, {}}, no_findings);
    std::multiset<std::multiset<people::Trait>> traits;
    traits.emplace(description.position.begin(), description.position.end());
    for (std::size_t move = 0; move < description.moves.size(); ++move)
        traits.emplace(description.traits_of(move).begin(), description.traits_of(move).end());
    return traits;
}

TEST_CASE("The model sees the same on the board whichever colour is to move") {
    Random random(Seed{3});
    for (int round = 0; round < 20; ++round) {
        const Setup setup = random_game(random, 10 + round).board().setup();
        CHECK(traits_on_the_board(setup) == traits_on_the_board(with_colours_changed(setup)));
    }
}

} // namespace

} // namespace heatmate::engine
