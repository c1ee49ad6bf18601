#include "library/query.hpp"
#include "support/catch.hpp"

namespace heatmate::library {
namespace {

Query query_on_2_march(const std::string& words) {
    Query query;
    REQUIRE_FALSE(add_words(query, words, {"Ann"}, Date{2024'03'02}));
    return query;
}

TEST_CASE("Days are counted across months, years and leap days") {
    CHECK(days_before(Date{2024'03'01}, 1) == Date{2024'02'29});
    CHECK(days_before(Date{2023'03'01}, 1) == Date{2023'02'28});
    CHECK(days_before(Date{2023'12'31}, -1) == Date{2024'01'01});
    CHECK(days_before(Date{2024'00'00}, 1) == Date{2023'12'31});
    CHECK(days_before(Date{}, 1) == Date{});
}

TEST_CASE("A point in time has its date in whichever time zone") {
    using namespace std::chrono;
    const Date date = date_of(sys_days{2024y / March / 9} + 11h);
    CHECK((date == Date{2024'03'09} || date == Date{2024'03'10}));
}

TEST_CASE("Relative dates count back from today") {
    const auto [words, period] = GENERATE(table<std::string, std::string>({
        {"today", "2024.03.02 to 2024.03.02"},
        {"Yesterday’s games", "2024.03.01 to 2024.03.01"},
        {"last week", "2024.02.25 to 2024.03.02"},
        {"games from last week", "2024.02.25 to 2024.03.02"},
        {"last month", "2024.02.02 to 2024.03.02"},
        {"last year", "2023.03.04 to 2024.03.02"},
        {"in the last 3 weeks", "2024.02.11 to 2024.03.02"},
        {"past 2 days", "2024.03.01 to 2024.03.02"},
        {"this month", "2024.03 to 2024.03.02"},
        {"this year", "2024 to 2024.03.02"},
        {"yesterday and today", "2024.03.01 to 2024.03.02"},
        {"since yesterday", "2024.03.01 to "},
        {"before last week", " to 2024.02.24"},
    }));
    CAPTURE(words);
    const Query query = query_on_2_march(words);
    CHECK(to_string(query.since.value_or(Date{})) + " to " +
              to_string(query.until.value_or(Date{})) ==
          period);
    CHECK(query.words.empty());
}

TEST_CASE("A relative date goes with other words, and \"last\" alone is a word to search for") {
    const Query query = query_on_2_march("last week's losses with black");
    CHECK(query.since == Date{2024'02'25});
    CHECK(query.mine.value().outcome == MyResult::lost);
    CHECK(query.mine.value().side == Color::black);
    CHECK(query.words.empty());
    CHECK(query_on_2_march("last round").words == std::vector<std::string>{"last", "round"});
}

} // namespace
} // namespace heatmate::library
