#include "storage/game_writer.hpp"

#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"

#include <string>

namespace heatmate {

Error unwritable(const std::filesystem::path& path, const Error& cause) {
    return {"cannot write " + path.string() + ": " + cause.message};
}

Error unwritable(const std::filesystem::path& path, std::error_code cause) {
    return unwritable(path, Error{cause == std::errc::device_or_resource_busy
                                      ? "that game is open in another Heatmate"
                                  : cause == std::errc::timed_out ? "nobody reads it"
                                                                  : cause.message()});
}

std::optional<Error> write_game_file(const std::filesystem::path& path, const PgnGame& game) {
    return write_games_file(path, {&game, 1});
}

std::optional<Error> write_games_file(const std::filesystem::path& path,
                                      std::span<const PgnGame> games) {
    std::string all;
    for (const PgnGame& game : games) {
        const auto text = to_readable_pgn(game);
        if (!text)
            return unwritable(path, text.error());
        all += *text;
    }
    const std::error_code error = platform::write_named_file(path, platform::filler_of(all));
    return error ? std::optional(unwritable(path, error)) : std::nullopt;
}

} // namespace heatmate
