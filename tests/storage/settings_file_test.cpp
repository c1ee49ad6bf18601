#include "core/text.hpp"
#include "storage/settings_file.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <filesystem>
#include <sstream>
#include <string>

namespace heatmate {

namespace {

using namespace std::chrono_literals;

TEST_CASE("Settings of the first format open whole") {
    const LoadedSettings loaded = load_settings(project_path("tests/data/format-1/settings"));
    CHECK(loaded.complaints.empty());
    CHECK(loaded.settings == Settings{"Player One", DisplayStyle::unicode, ColorPreference::never,
                                      "level:4", TimeControl{5min, 3s}, OnOff::on, OnOff::on});
}

TEST_CASE("A bad value is named and falls back, and the other lines count") {
    std::istringstream file(
        "\xEF\xBB\xBFStyle=fancy\r\n# note\r\n  Colour = NEVER \r\nguard = yes");
    const LoadedSettings loaded = parse_settings(file, "settings");
    CHECK(loaded.settings == Settings{.color = ColorPreference::never, .guard = OnOff::on});
    REQUIRE(loaded.complaints.size() == 1);
    CHECK_THAT(loaded.complaints.front(), has("settings:1: style") && has("fancy"));
}

TEST_CASE("A name is measured as it will be stored, in UTF-8") {
    std::istringstream file("name = " + std::string(200, '\xE9'));
    CHECK_THAT(join(parse_settings(file, "settings").complaints, ""), has("255 bytes"));
}

TEST_CASE("Storing one setting keeps unknown keys and comments") {
    const ScratchFolder folder;
    const std::filesystem::path path = folder.path() / "settings";
    write_file(path, "# mine\nmusic = loud\nstyle = ascii\n");
    CHECK_FALSE(store_setting(path, "style", "letters"));
    CHECK_FALSE(store_setting(path, "name", "\"A\nguard = on\""));
    CHECK_FALSE(store_setting(path, "volume", "low"));
    CHECK_THAT(contents_of(path),
               has("# mine\nmusic = loud\nstyle = letters\n") && has("volume = low"));
    CHECK(load_settings(path).settings ==
          Settings{.name = "\"A guard = on\"", .style = DisplayStyle::letters});
}

} // namespace

} // namespace heatmate
