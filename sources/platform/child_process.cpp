#include "platform/child_process.hpp"

#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

// POSIX has it declared by whoever uses it.
extern char** environ; // NOLINT

namespace heatmate::platform {

namespace {

/// The body of the watchdog process. It is a fork of a threaded process, so it makes only system
/// calls.
[[noreturn]] void run_watchdog(int lifeline) {
    constexpr int highest_descriptor = 4096;
    ::setpgid(0, 0);
    for (int number = 0; number < highest_descriptor; ++number)
        if (number != lifeline)
            ::close(number);
    char byte = 0;
    while (::read(lifeline, &byte, 1) < 0 && errno == EINTR) {
    }
    ::kill(0, SIGKILL);
    ::_exit(0);
}

} // namespace

ChildProcess::ChildProcess(std::vector<std::string> words) {
    // A write to a program that has died must fail, and not end this one.
    std::signal(SIGPIPE, SIG_IGN);
    start_watchdog();
    try {
        start_program(words);
    } catch (...) {
        kill_all();
        throw;
    }
}

ChildProcess::~ChildProcess() {
    kill_all();
}

std::error_code ChildProcess::send(std::string_view text, std::chrono::milliseconds timeout) const {
    return input_.write_within(text, timeout);
}

void ChildProcess::start_watchdog() {
    Pipe lifeline = make_pipe();
    watchdog_ = ::fork();
    if (watchdog_ < 0)
        throw std::system_error(last_error());
    if (watchdog_ == 0)
        run_watchdog(lifeline.reader.number());
    // Parent and watchdog both set the process group, so that it exists whichever runs first.
    ::setpgid(watchdog_, watchdog_);
    lifeline_ = std::move(lifeline.writer);
}

void ChildProcess::start_program(std::vector<std::string>& words) {
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_adddup2(&streams, input.reader.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&streams, output.writer.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    sigset_t usual_signals;
    sigemptyset(&usual_signals);
    sigaddset(&usual_signals, SIGPIPE);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setpgroup(&attributes, watchdog_);
    ::posix_spawnattr_setsigdefault(&attributes, &usual_signals);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int error = ::posix_spawnp(&program_, arguments.front(), &streams, &attributes,
                                     arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&streams);
    ::posix_spawnattr_destroy(&attributes);
    if (error != 0) {
        program_ = 0;
        throw std::system_error(error, std::generic_category());
    }
    input_ = std::move(input.writer);
    ::fcntl(input_.number(), F_SETFL, O_NONBLOCK);
    output_.emplace(std::move(output.reader));
}

void ChildProcess::kill_all() const {
    ::kill(-watchdog_, SIGKILL);
    for (const pid_t child : {program_, watchdog_})
        if (child > 0 && ::kill(child, SIGKILL) == 0)
            while (::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
            }
}

} // namespace heatmate::platform
