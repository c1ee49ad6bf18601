#include "storage/stored_study.hpp"

#include "core/unicode.hpp"

#include <charconv>
#include <fstream>

namespace heatmate {

namespace {

constexpr const char* origin_tag = "HeatmateOrigin";

} // namespace

void set_origin_tag(PgnGame& game, std::optional<GameFingerprint> origin) {
    if (origin)
        set_tag(game.tags, origin_tag, std::to_string(static_cast<std::uint64_t>(*origin)));
}

Expected<GamePickedFromFile> read_stored_study(const std::filesystem::path& path) {
    auto picked = GameSource::of_file(path, {}).pick(1);
    if (!picked)
        return picked;
    const std::string text = tag_value(picked->game.tags, origin_tag);
    std::uint64_t origin = 0;
    const bool has_origin =
        std::from_chars(text.data(), text.data() + text.size(), origin).ec == std::errc();
    picked->fingerprint = has_origin ? std::optional(GameFingerprint{origin}) : std::nullopt;
    remove_origin_tag(picked->game);
    return picked;
}

bool holds_more_than_study(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    PgnScanner scanner(file);
    const auto study = scanner.next_game();
    if (!study || !study->skipped_lines.empty() || !study->inner_skipped_lines.empty())
        return true;
    return scanner.next_game() || !scanner.closing_lines().empty();
}

void remove_origin_tag(PgnGame& game) {
    remove_tag(game.tags, origin_tag);
}

std::string caption_of_file(const std::filesystem::path& path) {
    const auto games = GameSource::of_file(path, {}).list(1, 1);
    return games && !games->empty() ? games->front().caption : printable(path.filename().string());
}

} // namespace heatmate
