#include "platform/environment.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <string_view>

#include <unistd.h>

namespace heatmate::platform {

Environment Environment::of_this_process() {
    Environment environment{.input_is_terminal = ::isatty(STDIN_FILENO) == 1,
                            .output_is_terminal = ::isatty(STDOUT_FILENO) == 1,
                            .errors_are_terminal = ::isatty(STDERR_FILENO) == 1,
                            .input_file = id_of_file(STDIN_FILENO),
                            .output_file = id_of_file(STDOUT_FILENO),
                            .errors_file = id_of_file(STDERR_FILENO)};
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TERM",
                             "COLORTERM", "TMUX", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"})
        if (const char* value = std::getenv(name))
            environment.variables[name] = value;
    return environment;
}

std::string Environment::value_of(std::string_view name) const {
    const auto found = variables.find(name);
    return found == variables.end() ? "" : found->second;
}

bool Environment::has_capable_terminal() const {
    return output_is_terminal && !value_of("TERM").empty() && value_of("TERM") != "dumb";
}

bool Environment::locale_is_utf8() const {
    for (const std::string_view name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string locale = value_of(name);
        if (!locale.empty())
            return std::ranges::any_of(
                std::array{"UTF-8", "utf-8", "UTF8", "utf8"},
                [&](const char* spelling) { return locale.find(spelling) != std::string::npos; });
    }
    return false;
}

} // namespace heatmate::platform
