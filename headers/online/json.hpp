#pragma once

#include "core/expected.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::online {

inline constexpr std::size_t longest_json = 1024UL * 1024;
inline constexpr int deepest_json = 64;

/// A JSON value (RFC 8259). Asking for what it does not have gives nothing, and never fails.
class Json {
public:
    static Expected<Json> parse(std::string_view text);

    /// An object's member, or null.
    const Json& operator[](std::string_view name) const;
    /// The elements of an array, or the values of an object.
    const std::vector<Json>& items() const { return values_; }
    /// A string's text, made printable and cut to a width: it comes from a stranger.
    std::string text(std::size_t width = 200) const;
    /// A string's text as it is, for a caller that checks it.
    std::string_view raw_text() const {
        return kind_ == Kind::string ? std::string_view(text_) : "";
    }
    /// A whole number, if it lies between two bounds.
    std::optional<std::int64_t> integer(std::int64_t lowest, std::int64_t highest) const;
    bool is_true() const { return kind_ == Kind::word && text_ == "true"; }

    bool is_false() const { return kind_ == Kind::word && text_ == "false"; }

private:
    /// A word is `true`, `false` or `null`.
    enum class Kind : std::uint8_t { word, number, string, array, object };
    class Parser;

    Kind kind_ = Kind::word;
    std::string text_;
    std::vector<std::string> names_;
    std::vector<Json> values_;
};

} // namespace heatmate::online
