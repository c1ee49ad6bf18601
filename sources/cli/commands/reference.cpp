#include "cli/reference.hpp"

#include "cli/arguments.hpp"
#include "core/text.hpp"
#include "platform/console.hpp"

#include <map>
#include <string>

namespace heatmate::cli {

namespace {

ExitStatus run_reference(const CommandLine& arguments, platform::Console& console) {
    const std::map<std::string, std::string (*)()> writers{{"man", manual_page},
                                                           {"markdown", markdown_manual},
                                                           {"bash", bash_completion},
                                                           {"zsh", zsh_completion},
                                                           {"fish", fish_completion}};
    const std::string& form = arguments.operand(0);
    if (!writers.contains(form))
        throw CommandFailure(ExitStatus::wrong_usage,
                             "reference takes man, markdown, bash, zsh or fish, not " +
                                 in_quotes(form));
    console.out << writers.at(form)();
    return ExitStatus::done;
}

} // namespace

Subcommand reference_subcommand() {
    return {"reference",
            {"man|markdown|bash|zsh|fish"},
            "print the manual, or a shell's completion",
            {},
            run_reference};
}

} // namespace heatmate::cli
