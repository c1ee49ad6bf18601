#include "platform/line_reader.hpp"
#include "support/catch.hpp"

#include <string>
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

} // namespace heatmate::platform
