#pragma once

#include "cli/arguments.hpp"
#include "platform/console.hpp"
#include "storage/settings.hpp"
#include "storage/user_file.hpp"

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>

namespace heatmate::cli {

/// A file named on the command line, opened for reading. "-" is standard input.
struct InputFile {
    std::string name;
    std::unique_ptr<std::istream> stream;
    /// The file's size in bytes; zero if unknown.
    std::uintmax_t size = 0;
};

InputFile open_input(const std::string& operand, platform::Console& console);

/// Throws if standard output, standard error or `--output` is also an input file, under any name,
/// or if `--output` is a game that is being played.
void refuse_harmful_output(const CommandLine& arguments, const platform::Console& console);

/// The file that `--output` names.
SafeFileWriter output_file(const std::string& operand, const Settings& settings,
                           const platform::Console& console);

/// Reports on overwriting a file: throws if the write failed, and otherwise says on standard error
/// where the old contents were backed up.
void report_overwrite(const SafeFileWriter& file, const Expected<FateOfOldContents>& old,
                      platform::Console& console);

std::filesystem::path path_of(const std::string& operand, const platform::Console& console);

} // namespace heatmate::cli
