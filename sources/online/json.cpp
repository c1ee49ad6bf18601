#include "online/json.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <charconv>

namespace heatmate::online {

/// Recursive descent. Each function returns whether the text was what it expected.
class Json::Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    bool read_whole(Json& json) { return read_value(json, 0) && (skip_blanks(), rest_.empty()); }

private:
    void skip_blanks() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    }

    bool take(std::string_view word) {
        const bool is_there = rest_.starts_with(word);
        rest_.remove_prefix(is_there ? word.size() : 0);
        return is_there;
    }

    bool take_sign(std::string_view sign) {
        skip_blanks();
        return take(sign);
    }

    bool take_digits() {
        const std::size_t count = std::min(rest_.find_first_not_of("0123456789"), rest_.size());
        rest_.remove_prefix(count);
        return count > 0;
    }

    bool read_value(Json& json, int depth) {
        if (take_sign("{"))
            return depth < deepest_json && read_members(json, Kind::object, depth + 1);
        if (take("["))
            return depth < deepest_json && read_members(json, Kind::array, depth + 1);
        if (take("\"")) {
            json.kind_ = Kind::string;
            return read_string(json.text_);
        }
        const std::string_view start = rest_;
        json.kind_ = take("true") || take("false") || take("null") ? Kind::word : Kind::number;
        const bool is_valid = json.kind_ == Kind::word || skip_number();
        json.text_ = start.substr(0, start.size() - rest_.size());
        return is_valid;
    }

    bool skip_number() {
        take("-");
        if (!(take("0") || take_digits()) || (take(".") && !take_digits()))
            return false;
        if (!take("e") && !take("E"))
            return true;
        take(rest_.starts_with('-') ? "-" : "+");
        return take_digits();
    }

    bool read_members(Json& json, Kind kind, int depth) {
        const std::string_view end = kind == Kind::object ? "}" : "]";
        json.kind_ = kind;
        if (take_sign(end))
            return true;
        do {
            if (kind == Kind::object &&
                !(take_sign("\"") && read_string(json.names_.emplace_back()) && take_sign(":")))
                return false;
            if (!read_value(json.values_.emplace_back(), depth))
                return false;
        } while (take_sign(","));
        return take(end);
    }

    /// Reads up to and with the closing quote.
    bool read_string(std::string& text) {
        while (!take("\"")) {
            if (rest_.empty() || static_cast<unsigned char>(rest_.front()) < ' ')
                return false;
            if (!take("\\")) {
                text += rest_.front();
                rest_.remove_prefix(1);
            } else if (!read_escape(text)) {
                return false;
            }
        }
        return true;
    }

    bool read_escape(std::string& text) {
        constexpr std::string_view letters = R"("\/bfnrt)";
        constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
        for (std::size_t index = 0; index < letters.size(); ++index)
            if (take(letters.substr(index, 1))) {
                text += meanings[index];
                return true;
            }
        std::optional<char32_t> letter = take("u") ? read_code_unit() : std::nullopt;
        if (!letter)
            return false;
        // A letter beyond the first 65,536 is written as two surrogates. One alone means nothing.
        if (*letter >= 0xD800 && *letter < 0xE000) {
            Parser ahead = *this;
            const char32_t low = ahead.take("\\u") ? ahead.read_code_unit().value_or(0) : 0;
            const bool is_pair = *letter < 0xDC00 && low >= 0xDC00 && low < 0xE000;
            letter = is_pair ? 0x10000 + ((*letter - 0xD800) << 10) + (low - 0xDC00) : 0xFFFD;
            rest_ = is_pair ? ahead.rest_ : rest_;
        }
        append_utf8(text, *letter);
        return true;
    }

    std::optional<char32_t> read_code_unit() {
        constexpr std::size_t digits = 4;
        std::uint16_t unit = 0;
        if (rest_.size() < digits ||
            std::from_chars(rest_.data(), rest_.data() + digits, unit, 16).ptr !=
                rest_.data() + digits)
            return std::nullopt;
        rest_.remove_prefix(digits);
        return unit;
    }

    std::string_view rest_;
};

Expected<Json> Json::parse(std::string_view text) {
    if (text.size() > longest_json)
        return Error{"it is longer than the limit of 1 MiB"};
    Json json;
    if (!is_utf8(text) || !Parser(text).read_whole(json))
        return Error{"it is not JSON, or is nested more than 64 deep"};
    return json;
}

const Json& Json::operator[](std::string_view name) const {
    static const Json null;
    const auto found = std::ranges::find(names_, name);
    return found == names_.end() ? null : values_[found - names_.begin()];
}

std::string Json::text(std::size_t width) const {
    // Letters of no width must not make it endless.
    return shortened(printable(raw_text().substr(0, 8 * width)), width);
}

std::optional<std::int64_t> Json::integer(std::int64_t lowest, std::int64_t highest) const {
    const auto number = kind_ == Kind::number ? parse_integer(text_) : std::nullopt;
    return number >= lowest && number <= highest ? number : std::nullopt;
}

} // namespace heatmate::online
