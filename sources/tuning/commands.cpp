#include "tuning/commands.hpp"

#include "core/text.hpp"
#include "tuning/command_line.hpp"
#include "tuning/human_model/training.hpp"
#include "tuning/network/labelling.hpp"
#include "tuning/network/parameters.hpp"
#include "tuning/network/self_play.hpp"
#include "tuning/network/training.hpp"
#include "tuning/peers.hpp"
#include "tuning/puzzles/mining.hpp"
#include "tuning/weight_fitting.hpp"
#include "tuning/whole_file.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

namespace {

constexpr std::string_view usage =
    R"(Usage: tuning positions DATA [--positions N] [--games PGN] [--seed N]
       tuning label DATA --output LABELS [--teacher COMMAND] [--nodes N] [--percent N]
       tuning train LABELS... --output NETWORK [--start NETWORK] [--width N]
                    [--epochs N] [--batch N] [--rate N] [--positions N] [--seed N]
       tuning generate LABELS [--positions N] [--nodes N] [--seed N]
       tuning fit LABELS... --output HEADER [--epochs N] [--result-percent N]
       tuning people PGN... --output MODEL [--epochs N] [--seed N]
       tuning peers PGN --output HEADER [--sides N]
       tuning puzzles RATED --output CSV [--games N] [--nodes N] [--rows N]

For the network:
positions adds quiet positions of hasty games to DATA until it holds N (default
          30000000). With --games, most games first follow one of those
label     has them scored by Heatmate, or by the UCI engine --teacher. It searches
          --nodes, or with none gives its static evaluation. --percent scales
          its scores to Heatmate's (default 100)
train     trains a network of --width neurons (default: as the compiled one) on
          all labels or the first --positions, for --epochs (default 8), from
          chance or from --start. A step takes --batch positions (default 16384),
          and moves a weight by up to about --rate millionths (default 4000)

For the hand-made evaluation:
generate  adds self-play positions to LABELS until it holds N (default 1000000),
          searching about --nodes a move (default 3000)
fit       fits the weights to the labels of generate or label, and writes HEADER
          after each epoch (default 20). It starts from HEADER if that is there,
          or else from the compiled weights. --result-percent is the share of the
          game's result in the target, beside the score (default 50); only the
          labels of generate have a result

For the model of people:
people    trains it on rated games for --epochs (default 8), and tells how many
          moves it guesses in every tenth game, which it holds out. Its searches
          are kept in MODEL.outlooks; the epochs begin anew

Each of these uses all cores, or --threads N. After Ctrl-C or a kill, the same
command goes on.

For insights:
peers     reviews --sides (default 400) of rated games at each of four ratings,
          and writes how often they go wrong, and how, to HEADER

For training:
  puzzles   fits a rating to half of the first --rows (default 20000) of Lichess's
            puzzles in RATED, and tells how well it does on the other half. Then
            it mines CSV from games of the human-like bots, up to game --games
            (default 8500), with --nodes (default 200000) for each move of a
            solution. It uses all cores and goes on after a kill, as those above
)";

void run_generate(std::span<const std::string> words, const TaskControl& task) {
    const CommandLine line(words, {"--positions", "--nodes", "--seed", "--threads"});
    generate_positions({.file = line.only_file(),
                        .positions = line.number("--positions", 1'000'000, 1),
                        .nodes = static_cast<std::uint64_t>(line.number("--nodes", 3000, 1)),
                        .seed = line.seed(),
                        .threads = line.threads()},
                       task);
}

void run_fit(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    const CommandLine line(words, {"--output", "--epochs", "--result-percent", "--threads"});
    fit_weights(
        {.labels = line.files(),
         .header = line.text("--output"),
         .command = "tuning " + join({words.begin(), words.end()}, " "),
         .epochs = line.number("--epochs", 20, 1),
         .result_share = static_cast<float>(line.number("--result-percent", 50, 0, 100)) / 100,
         .threads = line.threads()},
        out, task);
}

void run_positions(std::span<const std::string> words, const TaskControl& task) {
    const CommandLine line(words, {"--positions", "--games", "--seed", "--threads"});
    generate_positions({.file = line.only_file(),
                        .positions = line.number("--positions", 30'000'000, 1),
                        .games = line.text_if_given("--games"),
                        .seed = line.seed(),
                        .threads = line.threads()},
                       task);
}

void run_label(std::span<const std::string> words, const TaskControl& task) {
    const CommandLine line(words, {"--output", "--teacher", "--nodes", "--percent", "--threads"});
    TeacherOptions teacher{.nodes = static_cast<std::uint64_t>(line.number("--nodes", 0, 0))};
    if (const auto text = line.text_if_given("--teacher")) {
        const auto command = parse_engine_command(*text);
        if (!command)
            throw Misuse(command.error().message);
        teacher.command = *command;
    }
    label_positions({line.only_file(), line.text("--output"), teacher,
                     line.number("--percent", 100, 1, 1000), line.threads()},
                    task);
}

void run_train(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    const CommandLine line(words, {"--output", "--start", "--positions", "--width", "--epochs",
                                   "--batch", "--rate", "--seed", "--threads"});
    const int width = line.number("--width", width_of(engine::network::compiled()), slice_width,
                                  max_network_width);
    if (width % slice_width != 0)
        throw Misuse("--width takes a multiple of " + std::to_string(slice_width));
    train_network({line.files(), line.text("--output"), line.text_if_given("--start"),
                   line.number("--positions", std::numeric_limits<int>::max(), 1), width,
                   line.number("--epochs", 8, 1), line.number("--batch", 16'384, 1),
                   static_cast<float>(line.number("--rate", 4000, 1, 100'000)) / 1e6F, line.seed(),
                   line.threads()},
                  out, task);
}

void run_people(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    const CommandLine line(words, {"--output", "--epochs", "--seed", "--threads"});
    train_human_model({line.files(), line.text("--output"), line.number("--epochs", 8, 1),
                       line.seed(), line.threads()},
                      out, task);
}

void run_peers(std::span<const std::string> words, const TaskControl& task) {
    const CommandLine line(words, {"--output", "--sides"});
    const std::string& header = line.text("--output");
    write_whole(header,
                peer_figures_source(line.only_file(), line.number("--sides", 400, 1), task));
}

void run_puzzles(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    const CommandLine line(words, {"--output", "--games", "--nodes", "--rows", "--threads"});
    const MiningOptions options{line.text("--output"), line.number("--games", 8'500, 0),
                                line.threads(),
                                static_cast<std::uint64_t>(line.number("--nodes", 200'000, 1))};
    const PuzzleRatingModel rating_model(line.only_file(), line.number("--rows", 20'000, 4),
                                         options.threads);
    out << "Held out: correlation " << with_decimals(rating_model.correlation(), 3)
        << ", mean error " << with_decimals(rating_model.mean_error(), 0) << std::endl;
    mine_puzzles(options, rating_model, task);
}

} // namespace

int run_tuning(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    try {
        if (std::ranges::count(words, "--help") > 0)
            out << usage;
        else if (!words.empty() && words.front() == "generate")
            run_generate(words, task);
        else if (!words.empty() && words.front() == "fit")
            run_fit(words, out, task);
        else if (!words.empty() && words.front() == "positions")
            run_positions(words, task);
        else if (!words.empty() && words.front() == "label")
            run_label(words, task);
        else if (!words.empty() && words.front() == "train")
            run_train(words, out, task);
        else if (!words.empty() && words.front() == "people")
            run_people(words, out, task);
        else if (!words.empty() && words.front() == "peers")
            run_peers(words, task);
        else if (!words.empty() && words.front() == "puzzles")
            run_puzzles(words, out, task);
        else
            throw Misuse(
                "the command is positions, label, train, generate, fit, people, peers or puzzles");
        return 0;
    } catch (const Misuse& misuse) {
        task.report(std::string(misuse.what()) + "; try --help");
        return 2;
    } catch (const std::exception& error) {
        task.report(error.what());
        return 1;
    }
}

} // namespace heatmate::tuning
