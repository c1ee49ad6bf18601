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

/// A program with pipes to its input and from its output. It is killed, with whatever it started,
/// when this object goes or this process dies, however that happens.
class ChildProcess {
public:
    /// The first word is looked for in `PATH`; no shell sees any. Throws `std::system_error`.
    explicit ChildProcess(std::vector<std::string> words);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// Fails if the program is gone, or reads nothing for `patience`.
    std::error_code send(std::string_view text, std::chrono::milliseconds patience) const;
    LineReader& output() { return *output_; }

private:
    void start_keeper();
    void start_program(std::vector<std::string>& words);
    void kill_all() const;

    /// Leads the process group, and kills it when the lifeline closes.
    pid_t keeper_ = 0;
    pid_t program_ = 0;
    FileDescriptor lifeline_;
    FileDescriptor input_;
    std::optional<LineReader> output_;
};

} // namespace heatmate::platform
