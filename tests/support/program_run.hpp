#pragma once

#include "cli/program.hpp"
#include "support/files.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

/// The exit status and the output of one run of the program.
struct ProgramRun {
    int status = 0;
    std::string out;
    std::string errors;
};

/// Runs the program in this process, with `input` as standard input and `home` as the home
/// directory. `sites` is the address of both chess sites; by default they are out of reach.
ProgramRun invoke_in(const std::filesystem::path& home, const std::vector<std::string>& words,
                     std::string_view input = "", const std::string& sites = "none");

/// Runs the program in this process, in a fresh temporary home directory.
ProgramRun invoke_program(const std::vector<std::string>& words, std::string_view input = "");

} // namespace heatmate
