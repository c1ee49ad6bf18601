#include "tuning/commands.hpp"

#include "core/parallel.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "engine/evaluation.hpp"
#include "platform/atomic_file.hpp"
#include "tuning/dataset.hpp"
#include "tuning/generator.hpp"
#include "tuning/tuner.hpp"
#include "tuning/weights_file.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <map>
#include <numbers>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

namespace {

constexpr std::string_view usage =
    R"(Usage: tuning generate DATA [--positions N] [--nodes N] [--seed N] [--threads N]
       tuning fit DATA... --output HEADER [--epochs N] [--result-percent N] [--threads N]

generate  adds self-play positions to DATA until it holds N (default 1000000),
          searching about --nodes a move (default 3000)
fit       fits the weights to the data, and writes HEADER after each epoch
          (default 20). It starts from HEADER if that is there, or else from
          the compiled weights. --result-percent is the share of the game's
          result in the target, beside the search's score (default 50)

Ctrl-C stops either with nothing lost, and the same command goes on.
)";

struct Misuse : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The files and the flags of a command line.
class CommandLine {
public:
    CommandLine(std::span<const std::string> words, std::initializer_list<std::string_view> known) {
        for (std::size_t index = 1; index < words.size(); ++index) {
            const std::string& word = words[index];
            if (!word.starts_with("--"))
                files_.emplace_back(word);
            else if (!is_one_of(word, known))
                throw Misuse("unknown option " + in_quotes(word));
            else if (++index == words.size())
                throw Misuse(word + " needs a value");
            else
                flags_[word] = words[index];
        }
        if (files_.empty())
            throw Misuse("a DATA file is needed");
    }

    const std::vector<std::filesystem::path>& files() const { return files_; }

    const std::string& text(const std::string& flag) const {
        if (!flags_.contains(flag))
            throw Misuse(flag + " is needed");
        return flags_.at(flag);
    }

    int number(const std::string& flag, int usual, int lowest,
               int highest = std::numeric_limits<int>::max()) const {
        const auto value =
            flags_.contains(flag) ? parse_in_range(text(flag), lowest, highest) : usual;
        if (!value)
            throw Misuse(flag + " takes a number from " + std::to_string(lowest) + " to " +
                         std::to_string(highest));
        return *value;
    }

    int threads() const { return number("--threads", core_count(), 1, 1024); }

private:
    std::vector<std::filesystem::path> files_;
    std::map<std::string, std::string> flags_;
};

void run_generate(std::span<const std::string> words, const Task& task) {
    const CommandLine line(words, {"--positions", "--nodes", "--seed", "--threads"});
    if (line.files().size() > 1)
        throw Misuse("generate writes one DATA file");
    generate({line.files().front(), line.number("--positions", 1'000'000, 1),
              static_cast<std::uint64_t>(line.number("--nodes", 3000, 1)),
              static_cast<Seed>(line.number("--seed", 1, 0)), line.threads()},
             task);
}

std::vector<engine::Weight> starting_weights(const std::string& header) {
    const std::ifstream file(header);
    if (!file)
        return {engine::current_weights().begin(), engine::current_weights().end()};
    std::ostringstream source;
    source << file.rdbuf();
    const auto weights = parse_weights_source(source.str());
    if (!weights)
        throw std::runtime_error("cannot go on from " + header + ": " + weights.error().message);
    return *weights;
}

/// Large steps at first and small ones at the end, along half a cosine.
float rate_in(int epoch, int epochs) {
    return 0.02F + 0.5F * (1 + std::cos(std::numbers::pi_v<float> * static_cast<float>(epoch) /
                                        static_cast<float>(epochs)));
}

void run_fit(std::span<const std::string> words, std::ostream& out, const Task& task) {
    const CommandLine line(words, {"--output", "--epochs", "--result-percent", "--threads"});
    const std::string& header = line.text("--output");
    const int epochs = line.number("--epochs", 20, 1);
    Tuner tuner(
        starting_weights(header),
        {static_cast<float>(line.number("--result-percent", 50, 0, 100)) / 100, line.threads()});
    Dataset data = load_dataset(line.files(), line.threads(), task);
    if (data.training.empty() && !task.is_cancelled())
        throw std::runtime_error("the data has no position to train on");
    const auto show_errors = [&](int epoch) {
        const auto part =
            std::span(data.training).first(std::min<std::size_t>(data.training.size(), 200'000));
        out << "Epoch " << epoch << ": error " << with_decimals(tuner.error_on(part), 6)
            << ", held out " << with_decimals(tuner.error_on(data.held_out), 6) << std::endl;
    };
    show_errors(0);
    for (int epoch = 1; epoch <= epochs && !task.is_cancelled(); ++epoch) {
        tuner.train(data.training, rate_in(epoch, epochs));
        if (const auto error = platform::write_named_file(
                header, weights_source(tuner.weights(),
                                       "tuning " + join({words.begin(), words.end()}, " "))))
            throw std::runtime_error("cannot write " + header + ": " + error.message());
        show_errors(epoch);
    }
}

} // namespace

int run_tuning(std::span<const std::string> words, std::ostream& out, const Task& task) {
    try {
        if (std::ranges::count(words, "--help") > 0)
            out << usage;
        else if (!words.empty() && words.front() == "generate")
            run_generate(words, task);
        else if (!words.empty() && words.front() == "fit")
            run_fit(words, out, task);
        else
            throw Misuse("the command is generate or fit");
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
