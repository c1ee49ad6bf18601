#include "core/text.hpp"
#include "platform/atomic_file.hpp"
#include "platform/child_process.hpp"
#include "platform/event_waiter.hpp"
#include "platform/mapped_file.hpp"
#include "support/catch.hpp"
#include "support/home_fixture.hpp"
#include "support/mock_engine.hpp"

#include <thread>

namespace heatmate::platform {

namespace {

TEST_CASE("A child process gets each argument as it is, and tells its exit status") {
    const std::vector<std::string> words{
        "two words", "", R"(C:\dir\)", R"(a "b\" \\")", "Ångström 王", "$HOME %PATH% *"};
    std::vector<std::string> role{"echo"};
    role.insert(role.end(), words.begin(), words.end());
    ChildProcess child(stand_in_words(role));
    const EventWaiter waiter;
    std::vector<std::string> lines;
    while (!child.output().at_end()) {
        if (waiter.wait(&child.output().source(), std::nullopt))
            child.output().fill();
        while (const auto line = child.output().take_line(100))
            lines.push_back(line->text);
    }
    CHECK(lines == words);
    CHECK(child.exit_status() == 7);
}

TEST_CASE("The XDG variables win over Windows's folders, and those over the home folder") {
    Environment environment{
        .variables = {{"HOME", "/home"}, {"APPDATA", "/roaming"}, {"LOCALAPPDATA", "/local"}}};
    CHECK(DataPaths::from(environment).games == "/roaming/heatmate");
    CHECK(DataPaths::from(environment).settings_file == "/roaming/heatmate/settings");
    CHECK(DataPaths::from(environment).cache == "/local/heatmate");
    environment.variables["XDG_CACHE_HOME"] = "/cache";
    CHECK(DataPaths::from(environment).cache == "/cache/heatmate");
}

TEST_CASE("Files and players may have names in any script, and lines may end in either way") {
    const HomeFixture home;
    const std::string file =
        home.file_with("[White \"Иван\"]\r\n\r\n1. e4 *\r\n", "партия 棋 🏆.pgn").string();
    CHECK_THAT(home.run({"import", file}).out, has("Imported: 1 games"));
    CHECK(home.run({"find", "ИВАН", "--output", file + "ü.pgn"}).status == 0);
    CHECK_THAT(contents_of(home.scratch.path() / u8"партия 棋 🏆.pgnü.pgn"),
               has("Иван") && !has("\r"));
}

TEST_CASE("A lock holds for every name of a file, and lasts through the file's replacement") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "sub");
    const std::filesystem::path other_name = folder.path() / "sub" / ".." / "game";
    {
        AtomicFile file(folder.path() / "game");
        REQUIRE(!file.create("one"));
        const auto old = map_file(file.path());
        REQUIRE(!file.replace("two"));
        CHECK(*old == "one");
        CHECK(is_held(other_name));
        CHECK(AtomicFile(other_name).create("three") == std::errc::file_exists);
    }
    CHECK(AtomicFile(other_name).claim());
    CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("Lines that two writers append at once all arrive whole", "[threads]") {
    const ScratchFolder folder;
    const auto append = [&](const char* line) {
        for (int count = 0; count < 200; ++count)
            append_to_file(folder.path() / "log", line);
    };
    std::jthread other(append, "first writer\n");
    append("second\n");
    other.join();
    const std::vector<std::string> lines = split(contents_of(folder.path() / "log"), '\n');
    CHECK(std::ranges::count(lines, "first writer") == 200);
    CHECK(std::ranges::count(lines, "second") == 200);
}

} // namespace

} // namespace heatmate::platform
