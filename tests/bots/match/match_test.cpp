#include "bots/external/external_engine.hpp"
#include "bots/match/match.hpp"
#include "bots/match/openings.hpp"
#include "bots/random_bot.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mock_engine.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"

#include <cmath>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <thread>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

MatchScore tally_of(std::string_view results, int times) {
    MatchScore match_score;
    while (times-- > 0)
        for (const char result : results)
            match_score.add(result == '+'   ? WinDrawOrLoss::win
                            : result == '=' ? WinDrawOrLoss::draw
                                            : WinDrawOrLoss::loss);
    return match_score;
}

TEST_CASE("Three quarters of the points are 191 Elo, and more games narrow the interval") {
    const EloEstimate few = tally_of("+++-", 10).elo();
    const EloEstimate many = tally_of("+++-", 100).elo();
    CHECK(std::lround(few.elo) == 191);
    CHECK((few.low < many.low && many.low < many.elo && many.elo < many.high &&
           many.high < few.high));
}

TEST_CASE("Pairs that cancel out say more than the same games in pairs that do not") {
    CHECK(tally_of("+-", 100).elo().high < tally_of("++--", 50).elo().high / 3);
}

TEST_CASE("The sequential test decides both ways, but not on a few games") {
    CHECK(tally_of("+=+-", 100).log_likelihood_ratio({0, 20}) > Sprt::bound);
    CHECK(tally_of("-=+-", 100).log_likelihood_ratio({0, 20}) < -Sprt::bound);
    CHECK(std::abs(tally_of("++", 2).log_likelihood_ratio({0, 20})) < Sprt::bound);
}

TEST_CASE("Each opening is played with both colours, and threads change no game", "[threads]") {
    const auto games = [](const char* concurrency) {
        return invoke_program({"match", "heatmap", "random", "--games", "6", "--seed", "1",
                               "--output", "-", "--concurrency", concurrency})
            .out;
    };
    const std::string out = games("1");
    CHECK(lines_starting(out, "[White \"Heatmap bot\"]") == 3);
    CHECK(lines_starting(out, "Score: +") == 1);
    CHECK(games("3") == out);
}

TEST_CASE("The referee loses no fraction of a millisecond") {
    RandomBot bot(Seed{1});
    Instant now{};
    const auto played = referee(Game(Board(), TimeControl{10ms, 0ms}), {&bot, &bot}, {},
                                [&] { return now += 900us; });
    CHECK(played->game.outcome() == Outcome{Termination::time_forfeit, Color::black});
    CHECK(played->game.turns().size() == 24);
}

TEST_CASE("In a match too, a bot's time to start is not on its clock") {
    struct SlowStarter final : Bot {
        Instant now{};
        RandomBot player{Seed{1}};

        std::optional<BotFailure> get_ready(const Thinking& /*thinking*/) override {
            now += 2s;
            return std::nullopt;
        }
        BotMove choose_move(const Game& game, const Thinking& thinking) override {
            return player.choose_move(game, thinking);
        }
    } bot;
    const auto played =
        referee(Game(Board(), TimeControl{1s, 0s}), {&bot, &bot}, {}, [&] { return bot.now; });
    CHECK_FALSE(played->incident);
}

TEST_CASE("A match of Chess960 is written so that it reads back, and needs engines that know it") {
    const ProgramRun run = invoke_program({"match", "heatmap", "depth:1", "--chess960", "--games",
                                           "2", "--seed", "3", "--output", "-"});
    CHECK(lines_starting(run.out, "[Variant \"Chess960\"]") == 2);
    const std::string games = run.out.substr(0, run.out.find("Score:"));
    CHECK(invoke_program({"convert", "-", "--to", "pgn"}, games).out == games);
    CHECK_THAT(invoke_program({"match", "random", "uci:" + mock_engine("Mock", "exit"),
                               "--position", "0", "--games", "1"})
                   .errors,
               has("cannot play Chess960"));
}

TEST_CASE("A bad line of openings is named") {
    std::istringstream file(Board().fen() + "\r\n\r\n8/8/8/8/8/8/8/8 w - -\r\n");
    std::vector<std::string> warnings;
    CHECK_THAT(read_openings(file, "o.epd", {}, warnings).error().message, has("o.epd:3:"));
}

TEST_CASE(
    "An engine that is missing, dies, hangs or cheats is named and loses, and the match goes on") {
    const auto [on_go, cause] =
        GENERATE(table<std::string, std::string>({{"", "cannot be started"},
                                                  {"exit", "ended"},
                                                  {"hang", "did not answer"},
                                                  {"play", "illegal move"}}));
    const std::string command =
        on_go.empty() ? "'/no/mock engine'" : mock_engine("Mock", on_go, "a1h8");
    const ProgramRun run = invoke_program({"match", "random", "uci:" + command, "--games", "2",
                                           "--concurrency", "2", "--clock", "0.3s"});
    CHECK_THAT(run.out, has("Score: +2 =0 -0"));
    CHECK_THAT(run.errors,
               has("game 2: the engine " + parse_engine_command(command)->name() + " ") &&
                   has(cause));
}

TEST_CASE("What an engine started is killed with it") {
    const ScratchFolder folder;
    const std::string beat = (folder.path() / "beat").string();
    {
        ExternalEngine engine(*parse_engine_command(mock_engine("Mock", "start", beat)));
        CHECK(to_uci(*engine.choose_move(Game(), {})) == "e2e4");
        while (!std::filesystem::exists(beat))
            std::this_thread::sleep_for(2ms);
    }
    std::this_thread::sleep_for(30ms);
    const std::string beats = contents_of(beat);
    std::this_thread::sleep_for(100ms);
    CHECK(contents_of(beat) == beats);
}

} // namespace

} // namespace heatmate
