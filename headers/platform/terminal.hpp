#pragma once

#include <memory>

namespace heatmate::platform {

/// The size of the terminal window in character cells.
struct WindowSize {
    int columns = 80;
    int rows = 24;
    /// The size in pixels, or zero if the terminal does not tell it.
    int pixel_width = 0;
    int pixel_height = 0;

    bool operator==(const WindowSize&) const = default;
};

/// The size of the terminal on standard output, or 80x24 if there is none.
WindowSize window_size();

/// Puts the terminal on standard input into raw mode for its lifetime: each key is delivered at
/// once, without echo. Ctrl-C still raises its signal, and so does Ctrl-Z where there is one.
class RawMode {
public:
    RawMode();
    RawMode(const RawMode&) = delete;
    RawMode& operator=(const RawMode&) = delete;
    ~RawMode();

private:
    struct Modes;
    /// Null if there is no terminal.
    std::unique_ptr<Modes> original_;
};

} // namespace heatmate::platform
