#include "platform/environment.hpp"

#include <cstdlib>
#include <iostream>

#include <unistd.h>

namespace heatmate::platform {

Environment Environment::of_this_process() {
    Environment environment{.input_is_terminal = ::isatty(STDIN_FILENO) == 1,
                            .output_is_terminal = ::isatty(STDOUT_FILENO) == 1,
                            .errors_are_terminal = ::isatty(STDERR_FILENO) == 1,
                            .input_file = id_of_open_file(STDIN_FILENO),
                            .output_file = id_of_open_file(STDOUT_FILENO),
                            .errors_file = id_of_open_file(STDERR_FILENO)};
    for (const char* name : known_variables)
        if (const char* value = std::getenv(name))
            environment.variables[name] = value;
    return environment;
}

/// A POSIX terminal needs no change.
struct StandardStreams::Modes {};

StandardStreams::StandardStreams() {
    std::ios::sync_with_stdio(false);
}

StandardStreams::~StandardStreams() = default;

std::vector<std::string> program_arguments(int count, char** words) {
    return {words + 1, words + count};
}

} // namespace heatmate::platform
