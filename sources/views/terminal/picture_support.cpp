#include "views/terminal/picture_support.hpp"

#include "core/text.hpp"
#include "views/terminal/text_style.hpp"

#include <algorithm>

namespace heatmate::views {

bool wants_pictures(const Appearance& appearance, const platform::Environment& environment) {
    const std::string term = environment.value_of("TERM");
    const bool is_multiplexed = !environment.value_of("TMUX").empty() || term.starts_with("tmux") ||
                                term.starts_with("screen");
    return appearance.pieces == PieceLook::image ||
           (appearance.pieces == PieceLook::automatic && !is_multiplexed &&
            color_depth(environment, appearance.color) != ColorDepth::none);
}

void PictureSupport::take(const TerminalReply& reply) {
    const std::vector<int>& numbers = reply.numbers;
    switch (reply.kind) {
    case TerminalReply::Kind::focus: break;
    case TerminalReply::Kind::kitty_graphics: has_kitty_ = true; break;
    case TerminalReply::Kind::window:
        if (numbers.size() == 3 && numbers[0] == 6 && numbers[1] > 0 && numbers[2] > 0)
            cell_ = {numbers[2], numbers[1]};
        break;
    case TerminalReply::Kind::sixel_limits:
        if (numbers.size() == 3 && numbers[0] == 1 && numbers[1] == 0 && numbers[2] > 2)
            sixel_colors_ = std::min<std::size_t>(sixel_colors_, numbers[2]);
        break;
    case TerminalReply::Kind::device_attributes:
        // The first number is the model. Of the others, 4 means sixel.
        has_sixel_ = std::count(numbers.begin() + 1, numbers.end(), 4) > 0;
        has_answered_ = true;
        break;
    }
}

std::optional<PictureFormat> PictureSupport::format(const platform::WindowSize& window) const {
    constexpr int smallest_side = 4;
    constexpr int largest_side = 128;
    const drawing::PixelSize cell = cell_.value_or(
        drawing::PixelSize{window.pixel_width / window.columns, window.pixel_height / window.rows});
    if (!has_answered_ || !(has_kitty_ || has_sixel_) ||
        std::min(cell.width, cell.height) < smallest_side ||
        std::max(cell.width, cell.height) > largest_side)
        return std::nullopt;
    return has_kitty_ ? PictureFormat{PictureProtocol::kitty, cell}
                      : PictureFormat{PictureProtocol::sixel, cell, sixel_colors_};
}

} // namespace heatmate::views
