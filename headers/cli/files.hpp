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

/// A FILE of the command line, open to read. "-" is standard input.
struct InputFile {
    std::string name;
    std::unique_ptr<std::istream> stream;
    /// Zero if it is not known.
    std::uintmax_t size = 0;
};

InputFile open_input(const std::string& operand, platform::Console& console);

/// Fails if standard output, standard error or `--output` is a file that is read too, however
/// either is named, or a game that is being played.
void refuse_harmful_output(const Arguments& arguments, const platform::Console& console);

/// The file that `--output` names.
UserFile output_file(const std::string& operand, const Settings& settings,
                     const platform::Console& console);

/// Fails if the write did, and else says on standard error where the file's old contents are.
void report_overwrite(const UserFile& file, const Expected<OldContents>& old,
                      platform::Console& console);

std::filesystem::path path_of(const std::string& operand, const platform::Console& console);

} // namespace heatmate::cli
