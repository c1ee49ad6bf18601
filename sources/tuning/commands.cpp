#include "tuning/commands.hpp"

#include "cli/arguments.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "tuning/human_model/opening_biases.hpp"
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
#include <array>
#include <cstdint>
#include <filesystem>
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
       tuning openings PGN... --output BIASES
       tuning peers SCORED UNSCORED --output HEADER [--sides N] [--cache FILE]
       tuning findings PGN [--rating N] [--sides N] [--cache FILE]
       tuning puzzles RATED --output CSV [--games N] [--nodes N] [--rows N]

For the network:
positions adds positions of fast games to DATA until it holds N (default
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
openings  fits its biases in common opening positions to the same games, on top
          of the compiled model

Each of these uses all cores. All but openings take --threads N, and after Ctrl-C
or a kill, the same command goes on.

For insights:
peers     reviews --sides (default 1500) of rated games at each of four
          ratings, and writes how often they go wrong, and how, to HEADER.
          SCORED has [%eval] scores. Of UNSCORED, which has none, it takes a
          quarter as many. With --cache it goes on after a kill
findings  stitches players from other games of one --rating (default 1500),
          and counts those that insights would tell of a weakness

For training:
  puzzles   fits a rating to half of the first --rows (default 20000) of Lichess's
            puzzles in RATED, and tells how well it does on the other half. Then
            it mines CSV from games of the human-like bots, up to game --games
            (default 8500), with --nodes (default 200000) for each move of a
            solution. It uses all cores and goes on after a kill, as those above
)";

[[noreturn]] void usage_error(const std::string& message) {
    throw cli::CommandFailure(cli::ExitStatus::wrong_usage, message);
}

int number_of(const cli::CommandLine& arguments, std::string_view flag, int usual, int lowest,
              int highest = std::numeric_limits<int>::max()) {
    return arguments.number(flag, lowest, highest).value_or(usual);
}

int threads_of(const cli::CommandLine& arguments) {
    return number_of(arguments, "--threads", core_count(), 1, 1024);
}

/// The default seed is fixed, so that a stopped run resumes with the same random choices.
Seed seed_of(const cli::CommandLine& arguments) {
    return static_cast<Seed>(number_of(arguments, "--seed", 1, 0));
}

std::filesystem::path output_of(const cli::CommandLine& arguments) {
    const auto path = arguments.value("--output");
    if (!path)
        usage_error("--output is needed");
    return *path;
}

std::vector<std::filesystem::path> files_of(const cli::CommandLine& arguments) {
    return {arguments.operands().begin(), arguments.operands().end()};
}

/// What a tuning command is run with: its command line, and where it writes.
struct Invocation {
    std::span<const std::string> words;
    const cli::CommandLine& arguments;
    std::ostream& out;
    const TaskControl& task;
};

void run_positions(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    generate_positions({.file = arguments.operand(0),
                        .positions = number_of(arguments, "--positions", 30'000'000, 1),
                        .games = arguments.value("--games"),
                        .seed = seed_of(arguments),
                        .threads = threads_of(arguments)},
                       call.task);
}

void run_label(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    TeacherOptions teacher{.nodes =
                               static_cast<std::uint64_t>(number_of(arguments, "--nodes", 0, 0))};
    if (const auto text = arguments.value("--teacher"))
        teacher.command = cli::or_fail(parse_engine_command(*text), cli::ExitStatus::wrong_usage);
    label_positions({arguments.operand(0), output_of(arguments), teacher,
                     number_of(arguments, "--percent", 100, 1, 1000), threads_of(arguments)},
                    call.task);
}

void run_train(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    const int width = number_of(arguments, "--width", width_of(engine::network::compiled()),
                                slice_width, max_network_width);
    if (width % slice_width != 0)
        usage_error("--width takes a multiple of " + std::to_string(slice_width));
    train_network({files_of(arguments), output_of(arguments), arguments.value("--start"),
                   number_of(arguments, "--positions", std::numeric_limits<int>::max(), 1), width,
                   number_of(arguments, "--epochs", 8, 1),
                   number_of(arguments, "--batch", 16'384, 1),
                   static_cast<float>(number_of(arguments, "--rate", 4000, 1, 100'000)) / 1e6F,
                   seed_of(arguments), threads_of(arguments)},
                  call.out, call.task);
}

void run_generate(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    generate_positions(
        {.file = arguments.operand(0),
         .positions = number_of(arguments, "--positions", 1'000'000, 1),
         .nodes = static_cast<std::uint64_t>(number_of(arguments, "--nodes", 3000, 1)),
         .seed = seed_of(arguments),
         .threads = threads_of(arguments)},
        call.task);
}

void run_fit(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    const int result_percent = number_of(arguments, "--result-percent", 50, 0, 100);
    fit_weights({.labels = files_of(arguments),
                 .header = output_of(arguments),
                 .command = "tuning " + join({call.words.begin(), call.words.end()}, " "),
                 .epochs = number_of(arguments, "--epochs", 20, 1),
                 .result_share = static_cast<float>(result_percent) / 100,
                 .threads = threads_of(arguments)},
                call.out, call.task);
}

void run_people(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    train_human_model({files_of(arguments), output_of(arguments),
                       number_of(arguments, "--epochs", 8, 1), seed_of(arguments),
                       threads_of(arguments)},
                      call.out, call.task);
}

void run_openings(const Invocation& call) {
    const std::filesystem::path file = output_of(call.arguments);
    const std::vector<RatedGame> games = read_rated_games(files_of(call.arguments), call.task);
    if (call.task.is_cancelled())
        throw std::runtime_error("stopped; nothing was written");
    if (games.empty())
        throw std::runtime_error("no game has both WhiteElo and BlackElo");
    write_whole(file, fit_opening_biases(games));
}

PeerSample peer_sample_of(const cli::CommandLine& arguments) {
    return {arguments.operand(0), number_of(arguments, "--sides", 1500, 1),
            arguments.value("--cache").value_or("")};
}

void run_peers(const Invocation& call) {
    const std::filesystem::path header = output_of(call.arguments);
    const PeerSample scored = peer_sample_of(call.arguments);
    const PeerSample unscored{call.arguments.operand(1), (scored.sides + 3) / 4, scored.cache};
    write_whole(header, peer_figures_source(scored, unscored, call.task));
}

void run_findings(const Invocation& call) {
    const Rating rating{number_of(call.arguments, "--rating", points_of(average_rating), 1)};
    call.out << findings_report(peer_sample_of(call.arguments), rating, call.task);
}

void run_puzzles(const Invocation& call) {
    const cli::CommandLine& arguments = call.arguments;
    const MiningOptions options{
        output_of(arguments), number_of(arguments, "--games", 8'500, 0), threads_of(arguments),
        static_cast<std::uint64_t>(number_of(arguments, "--nodes", 200'000, 1))};
    const PuzzleRatingModel rating_model(
        arguments.operand(0), number_of(arguments, "--rows", 20'000, 4), options.threads);
    call.out << "Held out: correlation " << with_decimals(rating_model.correlation(), 3)
             << ", mean error " << with_decimals(rating_model.mean_error(), 0) << std::endl;
    mine_puzzles(options, rating_model, call.task);
}

/// A command of the tuning program. Its operands and flags are written as in `cli::Subcommand`.
struct TuningCommand {
    std::string_view name;
    std::vector<std::string_view> operands;
    std::vector<cli::CommandLineFlag> flags;
    void (*run)(const Invocation&);
};

std::vector<TuningCommand> tuning_commands() {
    constexpr cli::CommandLineFlag output{"--output", "FILE"};
    constexpr cli::CommandLineFlag positions{"--positions", "N"};
    constexpr cli::CommandLineFlag nodes{"--nodes", "N"};
    constexpr cli::CommandLineFlag epochs{"--epochs", "N"};
    constexpr cli::CommandLineFlag seed{"--seed", "N"};
    constexpr cli::CommandLineFlag threads{"--threads", "N"};
    return {
        {"positions", {"DATA"}, {positions, {"--games", "PGN"}, seed, threads}, run_positions},
        {"label",
         {"DATA"},
         {output, {"--teacher", "COMMAND"}, nodes, {"--percent", "N"}, threads},
         run_label},
        {"train",
         {"LABELS", "[LABELS...]"},
         {output,
          {"--start", "NETWORK"},
          positions,
          {"--width", "N"},
          epochs,
          {"--batch", "N"},
          {"--rate", "N"},
          seed,
          threads},
         run_train},
        {"generate", {"LABELS"}, {positions, nodes, seed, threads}, run_generate},
        {"fit",
         {"LABELS", "[LABELS...]"},
         {output, epochs, {"--result-percent", "N"}, threads},
         run_fit},
        {"people", {"PGN", "[PGN...]"}, {output, epochs, seed, threads}, run_people},
        {"openings", {"PGN", "[PGN...]"}, {output}, run_openings},
        {"peers",
         {"SCORED", "UNSCORED"},
         {output, {"--sides", "N"}, {"--cache", "FILE"}},
         run_peers},
        {"findings",
         {"PGN"},
         {{"--rating", "N"}, {"--sides", "N"}, {"--cache", "FILE"}},
         run_findings},
        {"puzzles",
         {"RATED"},
         {output, {"--games", "N"}, nodes, {"--rows", "N"}, threads},
         run_puzzles},
    };
}

void run_command(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    const std::vector<TuningCommand> commands = tuning_commands();
    const auto command =
        std::ranges::find(commands, words.empty() ? "" : words.front(), &TuningCommand::name);
    if (command == commands.end())
        usage_error("the command is positions, label, train, generate, fit, people, openings, "
                    "peers, findings or puzzles");
    const std::array table{cli::Subcommand{}, cli::Subcommand{.name = command->name,
                                                              .operands = command->operands,
                                                              .flags = command->flags}};
    const cli::CommandLine arguments(words, table);
    // The parser accepts the flags that all of heatmate's subcommands share, such as --seed.
    for (const cli::CommandLineFlag& flag : cli::common_flags())
        if (arguments.has(flag.name) &&
            std::ranges::count(command->flags, flag.name, &cli::CommandLineFlag::name) == 0)
            usage_error(std::string(flag.name) + " does not go with " + words.front());
    command->run({words, arguments, out, task});
}

} // namespace

int run_tuning(std::span<const std::string> words, std::ostream& out, const TaskControl& task) {
    try {
        if (std::ranges::count(words, "--help") + std::ranges::count(words, "-h") > 0)
            out << usage;
        else
            run_command(words, out, task);
        return 0;
    } catch (const cli::CommandFailure& failure) {
        task.report(std::string(failure.what()) + "; try --help");
        return static_cast<int>(failure.status());
    } catch (const std::exception& error) {
        task.report(error.what());
        return 1;
    }
}

} // namespace heatmate::tuning
