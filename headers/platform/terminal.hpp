#pragma once

#include <optional>

#include <termios.h>

namespace heatmate::platform {

struct WindowSize {
    int columns = 80;
    int rows = 24;

    bool operator==(const WindowSize&) const = default;
};

/// The size of the terminal on standard output, or 80x24 if there is none.
WindowSize window_size();

/// While it lives, the terminal on standard input hands over each key at once and echoes nothing.
/// Ctrl-C and Ctrl-Z still raise their signals.
class RawMode {
public:
    RawMode();
    RawMode(const RawMode&) = delete;
    RawMode& operator=(const RawMode&) = delete;
    ~RawMode();

private:
    std::optional<termios> original_;
};

} // namespace heatmate::platform
