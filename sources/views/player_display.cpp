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

std::string captures_text(const PlayerInfo& seat, Color victim, bool has_glyphs) {
    std::string text = seat.captured.empty() || has_glyphs ? "  " : "  took ";
    const bool has_room = seat.captured.size() <= 12;
    for (const PieceKind kind : seat.captured)
        text += has_glyphs ? figurine_of({victim, kind}, ColorDepth::none) + (has_room ? " " : "")
                           : std::string{letter_of(kind)};
    if (seat.lead > 0)
        text.append(seat.captured.empty() ? "+" : " +").append(std::to_string(seat.lead));
    return text;
}

platform::Timeout next_change_of_clock_face(const Scene& scene) {
    using namespace std::chrono_literals;
    if (!scene.is_clock_running)
        return std::nullopt;
    return *scene.clock % (scene.clock <= 10s ? 100ms : 1000ms) + 1ms;
}

} // namespace heatmate::views
