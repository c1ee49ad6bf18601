#pragma once

#include "platform/file_descriptor.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>
#include <termios.h>

namespace heatmate {

/// The built program, running on a real pseudo-terminal of 80 by 24.
class PseudoTerminal {
public:
    PseudoTerminal(const std::filesystem::path& home, std::vector<std::string> words);
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;
    ~PseudoTerminal();

    void type(std::string_view bytes) const { master_.write_all(bytes); }
    /// Reads the program's output until `text` appears, and returns whether it did.
    bool await(std::string_view text);
    void signal(int number) const;
    /// Waits for the program to end, and returns its status; -1 if a signal ended it.
    int exit_status();
    tcflag_t local_modes() const;
    const std::string& output() const { return output_; }

private:
    bool read_more(int milliseconds);

    platform::FileDescriptor master_;
    platform::FileDescriptor slave_;
    pid_t child_ = 0;
    std::string output_;
    std::size_t searched_ = 0;
};

} // namespace heatmate
