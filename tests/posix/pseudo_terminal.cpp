#include "posix/pseudo_terminal.hpp"

#include "sources/platform/posix/descriptor.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace heatmate {

PseudoTerminal::PseudoTerminal(const std::filesystem::path& home, std::vector<std::string> words)
    : master_(::posix_openpt(O_RDWR | O_NOCTTY)) {
    const char* program = std::getenv("HEATMATE_PROGRAM");
    if (program == nullptr || ::grantpt(fd_of(master_)) != 0 || ::unlockpt(fd_of(master_)) != 0)
        throw std::runtime_error("this test needs HEATMATE_PROGRAM and a pseudo-terminal");
    slave_ = platform::FileDescriptor(::open(::ptsname(fd_of(master_)), O_RDWR | O_NOCTTY));
    const winsize size{24, 80, 0, 0};
    ::ioctl(fd_of(slave_), TIOCSWINSZ, &size);
    words.insert(words.begin(), {"env", "-i", "TERM=xterm", "HEATMATE_LICHESS_URL=none",
                                 "HEATMATE_CHESSCOM_URL=none", "HOME=" + home.string(), program});
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);
    child_ = ::fork();
    if (child_ != 0)
        return;
    ::setsid();
    // Under nohup, or in the background of a shell, these would be inherited as ignored.
    for (const int number : {SIGHUP, SIGINT})
        ::signal(number, SIG_DFL);
    ::ioctl(fd_of(slave_), TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::dup2(fd_of(slave_), stream);
    ::close(fd_of(master_));
    ::execvp("env", arguments.data());
    ::_exit(127);
}

PseudoTerminal::~PseudoTerminal() {
    if (child_ > 0 && ::kill(child_, SIGKILL) == 0)
        ::waitpid(child_, nullptr, 0);
}

bool PseudoTerminal::await(std::string_view text) {
    constexpr int patience = 20'000;
    while (output_.find(text, searched_) == std::string::npos)
        if (!read_more(patience))
            return false;
    searched_ = output_.find(text, searched_) + text.size();
    return true;
}

void PseudoTerminal::signal(int number) const {
    ::kill(child_, number);
}

int PseudoTerminal::exit_status() {
    int status = 0;
    for (int tries = 0; ::waitpid(child_, &status, WNOHANG) == 0; read_more(10))
        if (++tries > 2000)
            return -1;
    child_ = 0;
    while (read_more(0)) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

tcflag_t PseudoTerminal::local_modes() const {
    termios modes{};
    ::tcgetattr(fd_of(master_), &modes);
    return modes.c_lflag;
}

bool PseudoTerminal::read_more(int milliseconds) {
    pollfd readable{fd_of(master_), POLLIN, 0};
    std::array<char, 4096> bytes{};
    const ssize_t count = ::poll(&readable, 1, milliseconds) > 0
                              ? ::read(fd_of(master_), bytes.data(), bytes.size())
                              : 0;
    output_.append(bytes.data(), std::max<ssize_t>(count, 0));
    return count > 0;
}

} // namespace heatmate
