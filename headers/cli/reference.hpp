#pragma once

#include <string>

namespace heatmate::cli {

// The manual page and the shells' completions, made from the same table as `--help`.

std::string manual_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

} // namespace heatmate::cli
