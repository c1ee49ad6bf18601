#pragma once

#include "platform/line_reader.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include <sys/types.h>

namespace heatmate::platform {

/// A child process with pipes to its standard input and from its standard output. The child and its
/// descendants are killed when this object is destroyed, or when this process dies in any way.
class ChildProcess {
public:
    /// Starts the program `words[0]`, looked up in `PATH`, with the other words as its arguments.
    /// No shell is involved. Throws `std::system_error` if it cannot be started.
    explicit ChildProcess(std::vector<std::string> words);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Writes to the child's standard input. Fails if the child has exited, or reads nothing for
    /// `timeout`.
    std::error_code send(std::string_view text, std::chrono::milliseconds timeout) const;
    LineReader& output() { return *output_; }

private:
    void start_watchdog();
    void start_program(std::vector<std::string>& words);
    void kill_all() const;

    /// A forked watchdog process that leads the child's process group, and kills the group when the
    /// `lifeline_` pipe closes.
    pid_t watchdog_ = 0;
    pid_t program_ = 0;
    FileDescriptor lifeline_;
    FileDescriptor input_;
    std::optional<LineReader> output_;
};

} // namespace heatmate::platform
