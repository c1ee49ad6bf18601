#include "online/json.hpp"
#include "online/lichess_events.hpp"
#include "online/source.hpp"
#include "support/catch.hpp"

namespace heatmate::online {

namespace {

TEST_CASE("JSON is read with its escapes, and its texts are made printable") {
    const auto json = Json::parse(
        R"( {"a": [1, -2.5e+3, true, null], "b": "\u00e9\ud83d\ude00\"", "c": "\u001b[2J", "d": 7} )");
    REQUIRE(json);
    CHECK((*json)["a"].items().size() == 4);
    CHECK((*json)["a"].items()[2].is_true());
    CHECK((*json)["b"].text() == "é😀\"");
    CHECK((*json)["c"].text().find('\x1b') == std::string::npos);
    CHECK((*json)["d"].integer(0, 7) == 7);
    CHECK_FALSE((*json)["d"].integer(0, 6));
    CHECK((*json)["missing"]["too"].text().empty());
}

TEST_CASE("What is not strictly JSON, or past a limit, is refused") {
    const std::string text = GENERATE(
        as<std::string>(), "", "{", "[1,]", "{\"a\":1,}", "01", "1.", "+1", "tru", "'a'", "\"\\x\"",
        "\"\\u12\"", "\"\n\"", "\"\xff\"", "1 2", std::string(65, '[') + std::string(65, ']'),
        "\"" + std::string(longest_json, 'a') + "\"");
    CHECK_FALSE(Json::parse(text));
}

TEST_CASE("A source is read as people paste it") {
    const auto [typed, expected] = GENERATE(table<std::string, std::string>(
        {{"lichess:Ann", "lichess:Ann"},
         {" Chess.com: @ann ", "chesscom:ann"},
         {"https://lichess.org/@/Ann/all?x=1", "lichess:Ann"},
         {"www.chess.com/de/member/ann", "chesscom:ann"},
         {"https://lichess.org/AbCd1234wxyz", "lichess.org/AbCd1234"},
         {"lichess.org/AbCd1234/black#12", "lichess.org/AbCd1234"},
         {"https://lichess.org/study/AbCd1234/chapter1", "lichess.org/study/AbCd1234"}}));
    REQUIRE(parse_source(typed));
    CHECK(to_string(*parse_source(typed)) == expected);
}

TEST_CASE("No name changes the address that is asked") {
    const std::string text = GENERATE(as<std::string>(), "lichess:", "lichess:../account",
                                      "lichess:a?b=c", "lichess:a b", "chesscom:a%2F",
                                      "lichess:a\"\nurl=x", "https://lichess.org.example/@/ann",
                                      "https://lichess.org@example/@/ann", "lichess.org/study/..");
    CHECK_FALSE(parse_source(text));
    CHECK_FALSE(account_event_in(
        *Json::parse(R"({"type":"gameStart","game":{"gameId":"../x","color":"white"}})")));
}

TEST_CASE("Castling may come in either form, and an illegal move spoils the state") {
    const auto state_of = [](const std::string& last) {
        return game_state_in(
            *Json::parse(R"({"status":"started","moves":"e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 )" + last +
                         "\"}"),
            standard_setup());
    };
    REQUIRE(state_of("e1h1"));
    CHECK(state_of("e1h1")->moves == state_of("e1g1")->moves);
    CHECK_FALSE(state_of("e1e3"));
}

} // namespace

} // namespace heatmate::online
