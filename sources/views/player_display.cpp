#include "views/player_display.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "rules/clock.hpp"
#include "views/piece_symbols.hpp"

namespace heatmate::views {

std::string player_title(const PlayerInfo& seat, Color color, std::size_t width) {
    const std::string figure = seat.accuracy
                                   ? "  " + with_decimals(*seat.accuracy, 0) + "% accurate"
                               : seat.clock ? "  " + clock_face(*seat.clock)
                                            : "";
    return shortened(name_of(color) + (seat.name.empty() ? "" : ": " + seat.name),
                     width - figure.size()) +
           figure;
}

void draw_captures(Canvas& canvas, ScreenPoint point, const PlayerInfo& seat, Color victim,
                   bool has_glyphs, ColorDepth depth) {
    point = canvas.write(point, seat.captured.empty() || has_glyphs ? "  " : "  took ");
    const TextStyle text_style =
        has_glyphs
            ? TextStyle{terminal_color_of(victim),
                        victim == Color::white ? palette::dark_square : palette::light_square}
            : TextStyle();
    const bool has_room = has_glyphs && seat.captured.size() <= 12;
    for (const PieceKind kind : seat.captured)
        point = canvas.write(point,
                             has_glyphs ? figurine_of({victim, kind}, depth) + (has_room ? " " : "")
                                        : std::string{letter_of(kind)},
                             text_style);
    if (seat.lead > 0)
        canvas.write(point, (seat.captured.empty() ? "+" : " +") + std::to_string(seat.lead));
}

platform::Timeout next_change_of_clock_face(const Scene& scene) {
    using namespace std::chrono_literals;
    if (!scene.is_clock_running)
        return std::nullopt;
    return *scene.clock % (scene.clock <= 10s ? 100ms : 1000ms) + 1ms;
}

} // namespace heatmate::views
