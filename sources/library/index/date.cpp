#include "library/index/date.hpp"

#include "core/enum_array.hpp"
#include "core/text.hpp"
#include "core/time.hpp"

#include <algorithm>

namespace heatmate::library {
namespace {

std::vector<std::string> parts_of_date(std::string_view text) {
    return split(replace_all(replace_all(trim(text), "-", "."), "/", "."), '.');
}

/// A part that is out of its range is unknown, and so are those behind it.
Date date_of_parts(const std::string& year, const std::string& month, const std::string& day) {
    const int years = parse_in_range(year, 1000, 9999).value_or(0);
    const int months = years == 0 ? 0 : parse_in_range(month, 1, 12).value_or(0);
    const int days = months == 0 ? 0 : parse_in_range(day, 1, 31).value_or(0);
    return static_cast<Date>(years * 10'000 + months * 100 + days);
}

Date date_of_tag(const std::string& value) {
    if (value.size() == 8 && std::ranges::all_of(value, is_digit))
        return date_of_parts(value.substr(0, 4), value.substr(4, 2), value.substr(6));
    std::vector<std::string> parts = parts_of_date(value.substr(0, value.find_first_of(" T")));
    parts.resize(3);
    if (parts[0].size() == 4)
        return date_of_parts(parts[0], parts[1], parts[2]);
    // With the year last, dots put the day first. Slashes may put either first.
    const bool may_be_month = parse_in_range(parts[0], 1, 12).has_value();
    if (parse_in_range(parts[1], 13, 31))
        return date_of_parts(parts[2], parts[0], parts[1]);
    if (parts[2].size() == 4 && (!may_be_month || value.find('.') != std::string::npos))
        return date_of_parts(parts[2], parts[1], parts[0]);
    return date_of_parts(value.substr(value.size() - std::min<std::size_t>(value.size(), 4)), "",
                         "");
}

} // namespace

std::string to_string(Date date) {
    const int number = index_of(date);
    std::string text = number == 0 ? "" : std::to_string(number / 10'000);
    for (const int part : {number / 100 % 100, number % 100})
        text += part == 0 ? "" : "." + two_digits(part);
    return text;
}

std::optional<Date> parse_date(std::string_view text) {
    std::vector<std::string> parts = parts_of_date(text);
    while (!parts.empty() && parts.back().find_first_not_of("?0 ") == std::string::npos)
        parts.pop_back();
    const auto given = std::ssize(parts);
    parts.resize(3);
    const Date date = date_of_parts(parts[0], parts[1], parts[2]);
    const bool is_all_known =
        date != Date{} && std::ranges::count(to_string(date), '.') + 1 == given;
    return is_all_known ? std::optional(date) : std::nullopt;
}

Date date_of(std::chrono::system_clock::time_point time) {
    return date_of_tag(local_time_text(time, "%Y%m%d"));
}

std::chrono::sys_seconds start_of(Date date, std::uint32_t second_of_day) {
    using namespace std::chrono;
    const unsigned digits = index_of(date);
    return sys_days(year(static_cast<int>(digits / 10'000)) / std::max(digits / 100 % 100, 1U) /
                    std::max(digits % 100, 1U)) +
           seconds(second_of_day);
}

Date days_before(Date date, int days) {
    if (date == Date{})
        return date;
    const std::chrono::sys_days day = std::chrono::floor<std::chrono::days>(start_of(date, 0));
    const std::chrono::year_month_day earlier = day - std::chrono::days{days};
    return static_cast<Date>(std::max(static_cast<int>(earlier.year()), 1) * 10'000 +
                             static_cast<unsigned>(earlier.month()) * 100 +
                             static_cast<unsigned>(earlier.day()));
}

Date date_after(Date date) {
    const int number = index_of(date);
    const int step = number % 10'000 == 0 ? 10'000 : number % 100 == 0 ? 100 : 1;
    return static_cast<Date>(number + step);
}

Date date_in(const std::vector<PgnTag>& tags) {
    for (const std::string_view name : {"Date", "UTCDate", "EventDate"})
        if (const Date date = date_of_tag(tag_value(tags, name)); date != Date{})
            return date;
    return {};
}

std::uint32_t second_of_day_in(const std::vector<PgnTag>& tags) {
    std::vector<std::string> parts =
        split(known_tag_value(tags, {"UTCTime", "StartTime", "Time", "EndTime"}), ':');
    parts.resize(3);
    std::uint32_t seconds = 0;
    for (const std::string& part : parts)
        seconds = 60 * seconds + parse_in_range(part.substr(0, 2), 0, 59).value_or(0);
    return seconds;
}

} // namespace heatmate::library
