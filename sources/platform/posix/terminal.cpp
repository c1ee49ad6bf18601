#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace heatmate::platform {

WindowSize window_size() {
    winsize size{};
    if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return {};
    return {size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
}

struct RawMode::Modes : termios {};

RawMode::RawMode() {
    termios modes{};
    if (::tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    original_ = std::make_unique<Modes>(Modes{modes});
    modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
    // Without flow control, Ctrl-Q and Ctrl-S are keys like any other.
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

RawMode::~RawMode() {
    if (original_)
        ::tcsetattr(STDIN_FILENO, TCSANOW, original_.get());
}

} // namespace heatmate::platform
