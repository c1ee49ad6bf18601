#pragma once

#include "core/appearance.hpp"
#include "drawing/image.hpp"
#include "platform/environment.hpp"
#include "platform/terminal.hpp"
#include "views/terminal/input_decoder.hpp"

#include <optional>
#include <string_view>

namespace heatmate::views {

enum class PictureProtocol : std::uint8_t { sixel, kitty };

/// How a terminal takes images.
struct PictureFormat {
    PictureProtocol protocol{};
    drawing::PixelSize cell{};
    std::size_t colors = 256;

    bool operator==(const PictureFormat&) const = default;
};

/// Whether the terminal should be asked about images. Inside tmux or screen the answers would be
/// the multiplexer's and not the terminal's, so there the user must have chosen images.
bool wants_pictures(const Appearance& appearance, const platform::Environment& environment);

/// What a terminal has told about its images. Nobody waits for its replies: they arrive among the
/// keys, and until then it has none.
class PictureSupport {
public:
    /// Asks for the kitty protocol, the size of a cell, the number of sixel colours, and last for
    /// the device attributes, which every terminal answers and which list sixel.
    static constexpr std::string_view questions = "\x1b_Gi=1,a=q,t=d,f=24,s=1,v=1;AAAA\x1b\\"
                                                  "\x1b[16t\x1b[?1;1;0S\x1b[c";

    void take(const TerminalReply& reply);
    /// Empty if the terminal has no images, or if the size of its cells is unknown.
    std::optional<PictureFormat> format(const platform::WindowSize& window) const;

private:
    bool has_answered_ = false;
    bool has_kitty_ = false;
    bool has_sixel_ = false;
    std::optional<drawing::PixelSize> cell_;
    /// Each colour lengthens a sixel image, and one square looks no better with more than this.
    std::size_t sixel_colors_ = 24;
};

} // namespace heatmate::views
