
#include "views/terminal/text_style.hpp"

#include "core/text.hpp"

namespace heatmate::views {
namespace {

/// The nearest of the 6x6x6 colours that a 256-colour terminal numbers from 16.
int cube_index(TerminalColor paint) {
    const auto level = [](int value) {
        return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
    };
    return 16 + 36 * level(paint.red) + 6 * level(paint.green) + level(paint.blue);
}

/// `base` is 30 for the foreground and 40 for the background.
std::string color_parameters(TerminalColor paint, ColorDepth depth, int base) {
    using std::to_string;
    switch (depth) {
    case ColorDepth::none: break;
    case ColorDepth::eight:
        // Its backgrounds have no bright forms, so grey would be as black as the pieces on it.
        return color_parameters(base == 40 && paint.basic == 8 ? TerminalColor{.basic = 4} : paint,
                                ColorDepth::sixteen, base);
    case ColorDepth::sixteen:
        return ";" + to_string(paint.basic < 8 ? base + paint.basic : base + 52 + paint.basic);
    case ColorDepth::indexed:
        return ";" + to_string(base + 8) + ";5;" + to_string(cube_index(paint));
    case ColorDepth::full:
        return ";" + to_string(base + 8) + ";2;" + to_string(paint.red) + ";" +
               to_string(paint.green) + ";" + to_string(paint.blue);
    }
    return "";
}

} // namespace

std::string escape_for(const TextStyle& text_style, ColorDepth depth) {
    return std::string("\x1b[0") + (text_style.bold ? ";1" : "") + (text_style.faint ? ";2" : "") +
           (text_style.reverse ? ";7" : "") +
           (text_style.text ? color_parameters(*text_style.text, depth, 30) : "") +
           (text_style.background ? color_parameters(*text_style.background, depth, 40) : "") + "m";
}

std::string clipboard_escape(std::string_view text) {
    return "\x1b]52;c;" + to_base64(text) + "\x1b\\";
}

ColorDepth color_depth(const platform::Environment& environment, ColorPreference use) {
    const std::string term = environment.value_of("TERM");
    const bool is_monochrome = (term.starts_with("vt") && term.size() > 2 && is_digit(term[2])) ||
                               term.ends_with("-m") || term.ends_with("-mono");
    const bool is_welcome = environment.has_capable_terminal() &&
                            environment.value_of("NO_COLOR").empty() && !is_monochrome;
    if (use == ColorPreference::never || (use == ColorPreference::automatic && !is_welcome))
        return ColorDepth::none;
    if (is_one_of(environment.value_of("COLORTERM"), {"truecolor", "24bit"}) ||
        term.ends_with("-direct"))
        return ColorDepth::full;
    if (term == "linux")
        return ColorDepth::eight;
    return term.find("256color") != std::string::npos ? ColorDepth::indexed : ColorDepth::sixteen;
}

} // namespace heatmate::views
