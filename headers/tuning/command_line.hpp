#pragma once

#include "core/random.hpp"

#include <filesystem>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate::tuning {

struct Misuse : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The files and the flags that follow a command's name. Whatever is wrong is thrown as `Misuse`.
class CommandLine {
public:
    CommandLine(std::span<const std::string> words, std::initializer_list<std::string_view> known);

    const std::vector<std::filesystem::path>& files() const { return files_; }
    const std::filesystem::path& only_file() const;

    const std::string& text(const std::string& flag) const;
    std::optional<std::string> text_if_given(const std::string& flag) const;
    int number(const std::string& flag, int usual, int lowest,
               int highest = std::numeric_limits<int>::max()) const;
    int threads() const;
    Seed seed() const { return static_cast<Seed>(number("--seed", 1, 0)); }

private:
    std::string command_;
    std::vector<std::filesystem::path> files_;
    std::map<std::string, std::string> flags_;
};

} // namespace heatmate::tuning
