#include "core/text.hpp"
#include "engine/evaluation.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/tuning_run.hpp"
#include "tuning/sample.hpp"
#include "tuning/weights_file.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace heatmate::tuning {

namespace {

TEST_CASE("Self-play resumes, a damaged line is named, and fitting lowers the error") {
    const ScratchFolder folder;
    const std::string data = (folder.path() / "data").string();
    const std::string header = (folder.path() / "weights.hpp").string();
    REQUIRE(
        run({"generate", data, "--positions", "100", "--nodes", "50", "--threads", "1"}).status ==
        0);
    const std::string first = contents_of(data);
    write_file(data, first + "cut off");
    run({"generate", data, "--positions", "600", "--nodes", "50", "--threads", "1"});
    CHECK(contents_of(data).starts_with(first + "cut off\n"));
    CHECK(contents_of(data).find(first, 1) == std::string::npos);

    write_file(header,
               tuning::weights_source(std::vector<engine::Weight>(engine::weight_count), ""));
    const TuningRun fit = run({"fit", data, "--output", header, "--epochs", "5", "--threads", "1"});
    CHECK_THAT(fit.reports,
               has("data:" + std::to_string(std::ranges::count(first, '\n') + 1) + ": left out"));
    const auto error_after = [&](int epoch) {
        return std::stod(split_words(split(fit.out, '\n').at(epoch)).at(3));
    };
    CHECK(error_after(5) < error_after(0) * 0.9);
    const TuningRun resumed = run({"fit", data, "--output", header, "--epochs", "1"});
    CHECK(std::stod(split_words(resumed.out).at(3)) < error_after(0) * 0.9);
}

TEST_CASE("The engine's header of weights is read back as it is compiled") {
    const auto weights =
        tuning::parse_weights_source(contents_of(project_path("headers/engine/eval/weights.hpp")));
    REQUIRE(weights);
    CHECK(tuning::weights_source(*weights, "") ==
          tuning::weights_source(engine::current_weights(), ""));
}

} // namespace

TEST_CASE("Several threads write whole lines, and never the same game twice") {
    const ScratchFolder folder;
    const std::string data = (folder.path() / "data").string();
    REQUIRE(
        run({"generate", data, "--positions", "500", "--nodes", "50", "--threads", "3"}).status ==
        0);
    const std::vector<std::string> lines = split(trim(contents_of(data)), '\n');
    CHECK(lines.size() >= 500);
    CHECK(std::ranges::all_of(
        lines, [](const std::string& line) { return static_cast<bool>(parse_sample(line)); }));
    CHECK(std::set(lines.begin(), lines.end()).size() == lines.size());
}

} // namespace heatmate::tuning
