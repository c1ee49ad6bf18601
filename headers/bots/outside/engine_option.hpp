#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// What an engine's "option" line declares.
class EngineOption {
public:
    /// None for any other line.
    static std::optional<EngineOption> declared_in(std::string_view line);

    /// In small letters.
    const std::string& name() const { return name_; }

    /// What it takes instead, if it cannot take this value. An engine would just ignore that.
    std::optional<std::string> objection_to(std::string_view value) const;

private:
    /// What follows each occurrence of a keyword, up to the next keyword.
    std::vector<std::string> values_of(std::string_view keyword) const;

    std::vector<std::string> words_;
    std::string name_;
};

} // namespace heatmate
