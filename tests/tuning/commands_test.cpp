#include "core/text.hpp"
#include "engine/evaluation.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/tuning_run.hpp"
#include "tuning/network/record_file.hpp"
#include "tuning/weights_file.hpp"

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace heatmate::tuning {

namespace {

TEST_CASE("Self-play resumes, a damaged record is named, and fitting lowers the error") {
    const ScratchFolder folder;
    const std::string data = (folder.path() / "data").string();
    const std::string header = (folder.path() / "weights.hpp").string();
    REQUIRE(
        run({"generate", data, "--positions", "100", "--nodes", "50", "--threads", "1"}).status ==
        0);
    const std::string first = contents_of(data);
    write_file(data, first + "cut off");
    run({"generate", data, "--positions", "600", "--nodes", "50", "--threads", "1"});
    CHECK(contents_of(data).starts_with(first));
    CHECK(contents_of(data).size() == 601 * sizeof(TrainingRecord));
    CHECK(contents_of(data).find("cut off") == std::string::npos);
    CHECK(contents_of(data).find(first.substr(sizeof(TrainingRecord)), first.size()) ==
          std::string::npos);

    // One record has 64 pieces, and the next has none.
    write_file(data, contents_of(data) + std::string(sizeof(TrainingRecord), '\xff') +
                         std::string(sizeof(TrainingRecord), '\0'));

    write_file(header,
               tuning::weights_source(std::vector<engine::EvalWeight>(engine::weight_count), ""));
    const TuningRun fit = run({"fit", data, "--output", header, "--epochs", "5", "--threads", "1"});
    CHECK_THAT(fit.reports, has("data:601: left out") && has("data:602: left out"));
    const auto error_after = [&](int epoch) {
        return std::stod(split_words(split(fit.out, '\n').at(epoch)).at(3));
    };
    CHECK(error_after(5) < error_after(0) * 0.9);
    const TuningRun resumed = run({"fit", data, "--output", header, "--epochs", "1"});
    CHECK(std::stod(split_words(resumed.out).at(3)) < error_after(0) * 0.9);
}

TEST_CASE("Fitting blends in the game's result where a record has one") {
    const ScratchFolder folder;
    const std::string data = (folder.path() / "data").string();
    const std::string header = (folder.path() / "weights.hpp").string();
    const auto first_error = [&](const TrainingRecord& record) {
        std::filesystem::remove(data);
        RecordWriter(data, RecordFileKind::labels).append(std::vector(100, record));
        write_file(header,
                   weights_source(std::vector<engine::EvalWeight>(engine::weight_count), ""));
        const TuningRun fit =
            run({"fit", data, "--output", header, "--epochs", "1", "--result-percent", "40"});
        return split_words(fit.out).at(3);
    };
    TrainingRecord record(standard_setup());
    CHECK(first_error(record) == "0.000000,");
    // Weights of zero predict 0.5, and the target is 0.6 * 0.5 + 0.4 * 1.
    record.set_result(GameResult::white_won);
    CHECK(first_error(record) == "0.040000,");
}

TEST_CASE("A wrong command line is refused as a usage error") {
    const auto usage_error_of = [](const std::vector<std::string>& words) {
        const TuningRun result = run(words);
        return result.status == 2 ? result.reports : "";
    };
    CHECK_THAT(usage_error_of({}), has("the command is positions"));
    CHECK_THAT(usage_error_of({"fit"}), has("try --help"));
    CHECK_THAT(usage_error_of({"fit", "data"}), has("--output is needed"));
    CHECK_THAT(usage_error_of({"fit", "data", "--output"}), has("--output needs a value"));
    CHECK_THAT(usage_error_of({"fit", "data", "--width", "64"}), has("unknown option"));
    CHECK_THAT(usage_error_of({"fit", "data", "--seed", "1"}), has("--seed"));
    CHECK_THAT(usage_error_of({"generate", "--version"}), has("--version"));
    CHECK_THAT(usage_error_of({"generate", "data", "--nodes", "0"}), has("--nodes takes"));
    CHECK_THAT(usage_error_of({"generate", "one", "two"}), has("try --help"));
}

TEST_CASE("The engine's header of weights is read back as it is compiled") {
    const auto weights =
        tuning::parse_weights_source(contents_of(project_path("headers/engine/eval/weights.hpp")));
    REQUIRE(weights);
    CHECK(tuning::weights_source(*weights, "") ==
          tuning::weights_source(engine::current_weights(), ""));
}

} // namespace

TEST_CASE("Several threads write whole records, and never the same position twice", "[threads]") {
    const ScratchFolder folder;
    const std::string data = (folder.path() / "data").string();
    REQUIRE(
        run({"generate", data, "--positions", "500", "--nodes", "50", "--threads", "3"}).status ==
        0);
    const RecordReader file(data, RecordFileKind::labels);
    std::set<std::uint64_t> hashes;
    for (const TrainingRecord& record : file.records()) {
        REQUIRE(record.is_valid());
        REQUIRE(record.result());
        hashes.insert(record.hash());
    }
    CHECK(file.records().size() == 500);
    CHECK(hashes.size() == 500);
}

} // namespace heatmate::tuning
