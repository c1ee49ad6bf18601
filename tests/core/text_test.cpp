#include "core/text.hpp"
#include "core/unicode.hpp"
#include "support/catch.hpp"

#include <string>
#include <vector>

namespace heatmate {

namespace {

TEST_CASE("a slip of the finger finds its word, and nonsense finds none") {
    const std::vector<std::string> words{"undo", "resign", "history"};
    CHECK(nearest_word("udno", words) == "undo");
    CHECK(nearest_word("resing", words) == "resign");
    CHECK(nearest_word("hist", words) == "history");
    CHECK_FALSE(nearest_word("zebra", words));
}

TEST_CASE("numbers are read whole or not at all") {
    CHECK(parse_integer("-40") == -40);
    CHECK_FALSE(parse_integer("4x"));
    CHECK_FALSE(parse_integer(""));
    CHECK_FALSE(parse_in_range("99999999999999999999", 1, 10));
    CHECK(parse_decimal("0,5") == 0.5);
    CHECK_FALSE(parse_decimal("nan"));
}

TEST_CASE("printable text holds nothing that a terminal obeys") {
    CHECK(printable("a\x1b[2Jb\x07") == "a?[2Jb?");
    CHECK(printable("one\ntwo") == "one two");
    CHECK(printable("\xc2\x9b") == "?");
    CHECK(printable("\u202e\u202c") == "??");
}

TEST_CASE("Latin-1 and UTF-8 spell the same name") {
    CHECK(printable("K\xf6ln") == "Köln");
    CHECK(printable("Köln 棋 😀") == "Köln 棋 😀");
}

TEST_CASE("text is measured and wrapped in columns") {
    CHECK(display_width("Köln棋") == 6);
    CHECK(shortened("abcdefghij", 6) == "abc...");
    CHECK(wrapped("one two three", 8, 2) == std::vector<std::string>{"one two", "  three"});
}

} // namespace

} // namespace heatmate
