#pragma once

#include <string>

namespace heatmate::cli {

// The man page, the Markdown manual and the shell completions, generated from the same tables as
// `--help` and `help`.

std::string manual_page();
std::string markdown_manual();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

} // namespace heatmate::cli
