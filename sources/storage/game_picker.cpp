#include "storage/game_picker.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/parser.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace heatmate {

Expected<PgnGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                     const std::string& name) {
    auto read = read_numbered_game(scanner, number, name, {});
    if (!read)
        return read.error();
    return std::move(read->game);
}

Expected<ReadGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                      const std::string& name, const Dialect& dialect) {
    std::int64_t count = 0;
    while (const std::optional<ScannedGame> scanned = scanner.next_game()) {
        if (++count < number)
            continue;
        auto record = read_game(*scanned, dialect);
        if (!record)
            return Error{record.error().message(name)};
        return *std::move(record);
    }
    return Error{name + (count == 0 ? " holds no game" : " holds only " + counted(count, "game"))};
}

std::optional<Error> write_game_file(const std::filesystem::path& path, const PgnGame& game) {
    const auto text = to_readable_pgn(game);
    const std::error_code error =
        text ? platform::write_named_file(path, *text) : std::error_code();
    if (text && !error)
        return std::nullopt;
    return Error{"cannot write " + path.string() + ": " +
                 (!text ? text.error().message
                  : error == std::errc::device_or_resource_busy
                      ? "that game is open in another Heatmate"
                  : error == std::errc::timed_out ? "nobody reads it"
                                                  : error.message())};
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
    PgnScanner scanner(input, PgnScanner::Scope::main_lines);
    return scanner.next_game() && scanner.next_game();
}

} // namespace heatmate
