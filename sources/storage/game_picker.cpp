#include "storage/game_picker.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/parser.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace heatmate {

Expected<PgnGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                     const std::string& name, Variant untagged) {
    std::int64_t count = 0;
    while (const std::optional<ScannedGame> scanned = scanner.next_game()) {
        if (++count < number)
            continue;
        auto record = parse_game(*scanned, untagged);
        if (!record)
            return Error{record.error().message(name)};
        return *std::move(record);
    }
    return Error{name + (count == 0 ? " holds no game" : " holds only " + counted(count, "game"))};
}

std::string caption_of(const ScannedGame& game) {
    const auto shown = [&](std::string_view tag, std::size_t width) {
        const std::string value = tag_value(game.tags, tag);
        return value.empty() ? "?" : shortened(value, width);
    };
    return shown("Date", 10) + "  " + shown("White", 22) + " - " + shown("Black", 22) + "  " +
           to_string(result_of(game));
}

bool has_several_games(std::istream& input) {
    PgnScanner scanner(input);
    return scanner.next_game() && scanner.next_game();
}

} // namespace heatmate
