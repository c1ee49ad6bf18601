#pragma once

#include "core/expected.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// How to start an installed engine.
struct EngineCommand {
    struct Setting {
        std::string name;
        /// Empty for a button.
        std::string value;
    };

    std::vector<std::string> words;
    std::vector<Setting> settings;

    /// The program without its folder.
    std::string name() const;
};

/// Reads "COMMAND[,Option=value...]". Quotes keep spaces and commas inside a word.
Expected<EngineCommand> parse_engine_command(std::string_view text);

} // namespace heatmate
