#include "core/fen.hpp"
#include "core/text.hpp"
#include "engine/human_model_layout.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/tuning_run.hpp"

namespace heatmate::tuning {

namespace {

/// Ten games from ten starts of Chess960. In nine, each side steps with its pawns from left to
/// right. The tenth is the one that the trainer holds out.
std::string games_ending_with(const std::string& held_out_moves) {
    std::string pgn;
    for (int game = 1; game <= 10; ++game)
        pgn += "[WhiteElo \"900\"]\n[BlackElo \"900\"]\n[TimeControl \"600+0\"]\n[Variant "
               "\"Chess960\"]\n[FEN \"" +
               to_fen(chess960_setup(91 * game)) + "\"]\n\n" +
               (game < 10 ? "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6" : held_out_moves) +
               " *\n\n";
    return pgn;
}

TEST_CASE("The human model's trainer does not learn from the games that it holds out") {
    const ScratchFolder folder;
    const std::string games = (folder.path() / "games.pgn").string();
    write_file(games, games_ending_with("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 h4 h5 a4 a5 b4 b5"));
    const std::string report =
        run({"people", games, "--output", games + ".bin", "--epochs", "25", "--threads", "1"}).out;
    CHECK_THAT(report.substr(report.find("Epoch 25")), has("held out 0.0% right"));
}

TEST_CASE("The human model's trainer learns a habit that it has only seen in other games") {
    const ScratchFolder folder;
    const std::string games = (folder.path() / "games.pgn").string();
    const std::string model = (folder.path() / "people.bin").string();
    write_file(games, games_ending_with("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6"));
    const std::vector<std::string> words{"people",   games, "--output",  model,
                                         "--epochs", "25",  "--threads", "1"};
    const std::string report = run(words).out;
    CHECK_THAT(report.substr(report.find("Epoch 25")), has("held out 100.0% right"));
    const std::string first = contents_of(model);
    CHECK(first.size() == engine::human_model::compiled().size());

    SECTION("and a cut-off cache of searches is completed, for the same model") {
        const std::string shallow_scores = contents_of(model + ".outlooks");
        write_file(model + ".outlooks", shallow_scores.substr(0, shallow_scores.size() / 2 + 3));
        run(words);
        CHECK((contents_of(model + ".outlooks") == shallow_scores));
        CHECK((contents_of(model) == first));
    }
}

TEST_CASE("Games without ratings are refused as training data") {
    const ScratchFolder folder;
    write_file(folder.path() / "games.pgn", "1. e4 e5 *\n");
    const TuningRun refused = run({"people", (folder.path() / "games.pgn").string(), "--output",
                                   (folder.path() / "people.bin").string()});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.reports, has("WhiteElo"));
}

} // namespace

} // namespace heatmate::tuning
