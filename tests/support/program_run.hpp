#pragma once

#include "cli/program.hpp"
#include "support/files.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// What a command line did.
struct ProgramRun {
    int status = 0;
    std::string out;
    std::string errors;
};

/// Runs the program in this process, with `input` piped in and its files under `home`.
ProgramRun invoke_in(const std::filesystem::path& home, const std::vector<std::string>& words,
                     std::string_view input = "");

/// The same in a home of its own.
ProgramRun invoke_program(const std::vector<std::string>& words, std::string_view input = "");

} // namespace heatmate
