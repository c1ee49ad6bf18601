#include "cli/usage.hpp"
#include "engine/network.hpp"
#include "support/catch.hpp"
#include "support/program_run.hpp"
#include "support/session_fixture.hpp"

#include <string>
#include <vector>

namespace heatmate::cli {

namespace {

TEST_CASE("Help and the version work with every subcommand") {
    for (const cli::Subcommand& subcommand : cli::subcommand_table()) {
        const std::string name = subcommand.name.empty() ? "--" : std::string(subcommand.name);
        CHECK_THAT(invoke_program({"--help", name}).out,
                   has("Usage: " + cli::synopsis_of(subcommand)));
        CHECK(invoke_program({"--version", name}).out ==
              "heatmate " HEATMATE_VERSION "\nNetwork kernel: " +
                  std::string(engine::network::kernel_name()) + "\n");
    }
}

TEST_CASE("Wrong usage exits with 2 and bad input with 1, and both name the cause") {
    const ProgramRun typo = invoke_program({"play", "--whit", "random"});
    CHECK(typo.status == 2);
    CHECK_THAT(typo.errors, has("did you mean --white?"));
    const ProgramRun kingless = invoke_program({"perft", "1", "--fen", "8/8/8/8/8/8/8/K7 w"});
    CHECK(kingless.status == 1);
    CHECK_THAT(kingless.errors, has("king"));
    CHECK(kingless.out.empty());
}

TEST_CASE("The end of input quits from any prompt with status 0") {
    CHECK(invoke_program({}, GENERATE("", "2\n", "1\ne4", "1\ndraw\n", "3\nrandom\n")).status == 0);
}

TEST_CASE("Piped input waits for the bot's move") {
    const ProgramRun game = invoke_program({"play", "--white", "heatmap"}, "e6\nfen\n");
    CHECK(lines_starting(game.out, "White plays") == 2);
    CHECK(lines_starting(game.out, "Black plays e6") == 1);
    CHECK(game.out.find('\x1b') == std::string::npos);
}

TEST_CASE("Two bots finish their game, and a seed repeats it") {
    const std::vector<std::string> words{"play",   "--white", "heatmap", "--black",
                                         "random", "--seed",  "7"};
    const std::string game = invoke_program(words).out;
    CHECK(lines_starting(game, "Result: ") == 1);
    CHECK(invoke_program(words).out == game);
}

} // namespace

} // namespace heatmate::cli
