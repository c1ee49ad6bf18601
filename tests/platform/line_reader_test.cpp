#include "core/random.hpp"
#include "platform/line_reader.hpp"
#include "support/catch.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace heatmate::platform {

namespace {

TEST_CASE("lines end in LF, CRLF or CR, however the bytes arrive") {
    Pipe pipe = make_pipe();
    LineReader reader(std::move(pipe.reader));
    std::vector<std::string> lines;
    const auto read = [&] {
        reader.fill();
        while (const auto line = reader.take_line(8))
            lines.push_back(line->is_too_long ? "(too long)" : line->text);
    };
    for (const char* piece : {"one\r", "\ntw", "o\r\rthree\n", "far too long ", "and more\nlast"}) {
        REQUIRE_FALSE(pipe.writer.write_all(piece));
        read();
    }
    pipe.writer = {};
    read();
    CHECK(lines == std::vector<std::string>{"one", "two", "", "three", "(too long)", "last"});
    CHECK(reader.at_end());
}

} // namespace

TEST_CASE("the lines do not depend on where the input is cut into pieces") {
    constexpr std::size_t limit = 8;
    Random random(Seed{GENERATE(1U, 2U, 3U, 4U)});
    std::string input;
    std::vector<std::string> expected;
    for (int line = 0; line < 200; ++line) {
        const std::string text(1 + random.below(3 * limit), static_cast<char>('a' + line % 26));
        input += text + random.pick(std::array{"\n", "\r\n", "\r"});
        expected.push_back(text.size() > limit ? "(too long)" : text);
    }
    Pipe pipe = make_pipe();
    LineReader reader(std::move(pipe.reader));
    std::vector<std::string> lines;
    for (std::string_view rest = input; !rest.empty();) {
        const std::string_view piece = rest.substr(0, 1 + random.below(12));
        rest.remove_prefix(piece.size());
        REQUIRE_FALSE(pipe.writer.write_all(piece));
        reader.fill();
        while (const auto line = reader.take_line(limit))
            lines.push_back(line->is_too_long ? "(too long)" : line->text);
    }
    CHECK(lines == expected);
}

} // namespace heatmate::platform
