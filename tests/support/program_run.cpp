#include "support/program_run.hpp"

#include "core/enum_array.hpp"

#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

ProgramRun invoke_in(const std::filesystem::path& home, const std::vector<std::string>& words,
                     std::string_view input, const std::string& sites) {
    const ScratchFolder folder;
    write_file(folder.path() / "input", input);
    platform::LineReader reader{platform::FileDescriptor::to_read(folder.path() / "input")};
    std::ostringstream out;
    std::ostringstream errors;
    platform::Console console{reader,
                              out,
                              errors,
                              {.variables = {{"HOME", home.string()},
                                             {"HEATMATE_LICHESS_URL", sites},
                                             {"HEATMATE_CHESSCOM_URL", sites}}}};
    const cli::ExitStatus status = cli::run_program(words, console);
    return {index_of(status), out.str(), errors.str()};
}

ProgramRun invoke_program(const std::vector<std::string>& words, std::string_view input) {
    const ScratchFolder home;
    return invoke_in(home.path(), words, input);
}

} // namespace heatmate
