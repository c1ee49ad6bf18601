#include "cli/reference.hpp"

#include "cli/arguments.hpp"
#include "core/text.hpp"
#include "platform/console.hpp"

#include <string>

namespace heatmate::cli {

namespace {

Status run_reference(const Arguments& arguments, platform::Console& console) {
    const std::string& form = arguments.operand(0);
    if (!is_one_of(form, {"man", "bash", "zsh", "fish"}))
        throw Failure(Status::wrong_usage,
                      "reference takes man, bash, zsh or fish, not " + in_quotes(form));
    console.out << (form == "man"    ? manual_page()
                    : form == "bash" ? bash_completion()
                    : form == "zsh"  ? zsh_completion()
                                     : fish_completion());
    return Status::done;
}

} // namespace

Subcommand reference_subcommand() {
    return {"reference",
            {"man|bash|zsh|fish"},
            "print the manual page, or a shell's completion",
            {},
            run_reference};
}

} // namespace heatmate::cli
