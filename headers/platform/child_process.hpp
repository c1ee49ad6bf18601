#pragma once

#include "platform/line_reader.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace heatmate::platform {

/// A child process with pipes to its standard input and from its standard output. The child and its
/// descendants are killed when this object is destroyed, or when this process dies in any way.
class ChildProcess {
public:
    /// Starts the program `words[0]`, with the other words as its arguments. A bare name is looked
    /// up in `PATH` and where the system keeps games or this program, and never in the working
    /// folder. No shell is involved. Throws `std::system_error` if it cannot be started.
    explicit ChildProcess(std::vector<std::string> words);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Writes to the child's standard input. Fails if the child has exited, or reads nothing for
    /// `timeout`.
    std::error_code send(std::string_view text, std::chrono::milliseconds timeout) const {
        return input_.write_within(text, timeout);
    }
    /// Closes the child's standard input, so that it sees the end of it.
    void end_input() { input_ = {}; }
    /// Waits for the child to end, and returns its exit status.
    int exit_status();
    LineReader& output() { return *output_; }

private:
    /// The child, with whatever makes the system kill it and its descendants.
    class Family;

    std::unique_ptr<Family> family_;
    FileDescriptor input_;
    std::optional<LineReader> output_;
};

} // namespace heatmate::platform
