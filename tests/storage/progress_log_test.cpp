#include "storage/player_rating.hpp"
#include "storage/progress_log.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <thread>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

const ProgressEntry won =
    rated_game_entry(Rating{1200}, 1, std::chrono::sys_seconds{1'800'000'000s});

TEST_CASE("A progress log of the first format opens whole") {
    const auto progress =
        read_progress(project_path("tests/data/format-1-additions/data/progress"));
    CHECK(progress->size() == 14);
    CHECK(progress->front() == won);
    CHECK(rating_from(*progress, {})->rating() == Rating{1219});
}

TEST_CASE("Wherever a log is cut off, it keeps its whole lines and takes new ones") {
    const ScratchFolder folder;
    const auto log = folder.path() / "progress";
    REQUIRE_FALSE(append_progress(log, won));
    const std::size_t after_first = contents_of(log).size();
    REQUIRE_FALSE(append_progress(log, won));
    const std::string whole = contents_of(log);
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        write_file(log, whole.substr(0, size));
        REQUIRE_FALSE(append_progress(log, won));
        CHECK(*read_progress(log) == std::vector(size + 1 < after_first ? 1 : 2, won));
    }
}

TEST_CASE("Two writers of one log lose nothing of each other's") {
    const ScratchFolder folder;
    const auto write = [&] {
        for (int count = 0; count < 200; ++count)
            append_progress(folder.path() / "progress", won);
    };
    {
        const std::jthread other(write);
        write();
    }
    CHECK(*read_progress(folder.path() / "progress") == std::vector(400, won));
}

TEST_CASE("A log of a later format is neither read nor written") {
    const ScratchFolder folder;
    const auto log = folder.path() / "progress";
    write_file(log, "heatmate-progress 2\n");
    CHECK_THAT(read_progress(log).error().message, has("later Heatmate"));
    CHECK(append_progress(log, won));
    CHECK(contents_of(log) == "heatmate-progress 2\n");
}

} // namespace

} // namespace heatmate
