#include "cli/long_job.hpp"
#include "support/catch.hpp"

#include <sstream>
#include <string>

namespace heatmate::cli {

namespace {

std::string progress_shown(DisplayStyle style, const platform::Environment& environment) {
    platform::LineReader nothing{platform::FileDescriptor()};
    std::ostringstream errors;
    platform::Console console{nothing, errors, errors, environment};
    ProgressLine(console, style).show("50%");
    return errors.str();
}

TEST_CASE("progress is shown and wiped at a terminal, but neither piped nor spoken") {
    CHECK(progress_shown(DisplayStyle::ascii, {.errors_are_terminal = true}) == "\r50%\r   \r");
    CHECK(progress_shown(DisplayStyle::speech, {.errors_are_terminal = true}).empty());
    CHECK(progress_shown(DisplayStyle::ascii, {}).empty());
}

} // namespace

} // namespace heatmate::cli
