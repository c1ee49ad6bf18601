#pragma once

#include "platform/files.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace heatmate::platform {

/// The environment variables and standard streams that the program was started with, as plain
/// data that a test can make up.
struct Environment {
    std::map<std::string, std::string, std::less<>> variables;
    bool input_is_terminal = false;
    bool output_is_terminal = false;
    bool errors_are_terminal = false;
    /// The files that the standard streams are redirected to; empty for a stream that is not a
    /// regular file.
    std::optional<FileId> input_file{};
    std::optional<FileId> output_file{};
    std::optional<FileId> errors_file{};

    static Environment of_this_process();

    /// The value of an environment variable; empty if it is not set.
    std::string value_of(std::string_view name) const;

    /// Whether the output is a terminal that understands escape sequences.
    bool has_capable_terminal() const;

    bool locale_is_utf8() const;
};

} // namespace heatmate::platform
