#include "platform/child_process.hpp"

#include "sources/platform/posix/descriptor.hpp"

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

void wait_for_child(pid_t child, int* status) {
    while (::waitpid(child, status, 0) < 0 && errno == EINTR) {
    }
}

} // namespace

/// A forked watchdog process leads the child's process group, and kills the group when the
/// `lifeline_` pipe closes.
class ChildProcess::Family {
public:
    Family() {
        Pipe lifeline = make_pipe();
        watchdog_ = ::fork();
        if (watchdog_ < 0)
            throw std::system_error(last_error());
        if (watchdog_ == 0)
            run_watchdog(fd_of(lifeline.reader));
        // Parent and watchdog both set the process group, so that it exists whichever runs first.
        ::setpgid(watchdog_, watchdog_);
        lifeline_ = std::move(lifeline.writer);
    }
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;

    ~Family() {
        ::kill(-watchdog_, SIGKILL);
        for (const pid_t child : {program_, watchdog_})
            if (child > 0 && ::kill(child, SIGKILL) == 0)
                wait_for_child(child, nullptr);
    }

    /// Returns zero, or an `errno`.
    int start(std::vector<std::string>& words, const Pipe& input, const Pipe& output) {
        posix_spawn_file_actions_t streams;
        ::posix_spawn_file_actions_init(&streams);
        ::posix_spawn_file_actions_adddup2(&streams, fd_of(input.reader), STDIN_FILENO);
        ::posix_spawn_file_actions_adddup2(&streams, fd_of(output.writer), STDOUT_FILENO);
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
        program_ = error == 0 ? program_ : 0;
        return error;
    }

    int exit_status() {
        if (program_ > 0)
            wait_for_child(std::exchange(program_, 0), &status_);
        return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
    }

private:
    pid_t watchdog_ = 0;
    pid_t program_ = 0;
    int status_ = 0;
    FileDescriptor lifeline_;
};

ChildProcess::ChildProcess(std::vector<std::string> words) : family_(std::make_unique<Family>()) {
    // A write to a program that has died must fail, and not end this one.
    std::signal(SIGPIPE, SIG_IGN);
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    int error = family_->start(words, input, output);
    // Debian installs its engines where not everyone's `PATH` looks.
    if (error == ENOENT && words.front().find('/') == std::string::npos) {
        words.front().insert(0, "/usr/games/");
        error = family_->start(words, input, output);
    }
    if (error != 0)
        throw std::system_error(error, std::generic_category());
    input_ = std::move(input.writer);
    ::fcntl(fd_of(input_), F_SETFL, O_NONBLOCK);
    output_.emplace(std::move(output.reader));
}

ChildProcess::~ChildProcess() = default;

int ChildProcess::exit_status() {
    return family_->exit_status();
}

} // namespace heatmate::platform
