#include "library/found_game.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/merge.hpp"
#include "notation/pgn/parser.hpp"
#include "storage/game_store.hpp"
#include "storage/text_search.hpp"

#include <algorithm>
#include <sstream>

namespace heatmate::library {

namespace {

bool has_names(const FoundGame& game) {
    return !game.name(Color::white).empty() || !game.name(Color::black).empty();
}

std::string name_or(const FoundGame& game, Color side, const std::string& otherwise) {
    return game.name(side).empty() ? otherwise : game.name(side);
}

std::string title_of(const FoundGame& game) {
    return !game.texts[GameTextField::title].empty() ? game.texts[GameTextField::title]
                                                     : "A game without names";
}

} // namespace

bool is_among(const std::string& name, const std::vector<std::string>& names) {
    return std::ranges::count(names, folded(name), folded) > 0;
}

std::optional<Color> FoundGame::my_side(const std::vector<std::string>& my_names) const {
    if (!texts[GameTextField::bot].empty())
        return row.person;
    for (const Color side : both_colors)
        if (is_among(name(side), my_names))
            return side;
    return std::nullopt;
}

std::chrono::sys_seconds time_of(const FoundGame& game) {
    using namespace std::chrono;
    if (game.game_folder == GameFolder::played)
        return sys_seconds(floor<seconds>(nanoseconds(game.file.modified)));
    return start_of(game.row.date, game.row.second_of_day);
}

std::string caption_of(const FoundGame& game, std::size_t width) {
    constexpr std::size_t name_width = 16;
    constexpr std::size_t names_width = 2 * name_width + 3;
    const std::string who = has_names(game)
                                ? shortened(name_or(game, Color::white, "?"), name_width) + " - " +
                                      shortened(name_or(game, Color::black, "?"), name_width)
                                : shortened(title_of(game), names_width);
    const std::string line = padded(to_string(game.row.date), 11) + padded(who, names_width + 1) +
                             padded(to_string(game.row.result).substr(0, 3), 4) +
                             (game.game_folder == GameFolder::studies ? "(study) " : "") +
                             game.texts[GameTextField::opening];
    return printable(shortened(line.substr(0, line.find_last_not_of(' ') + 1), width));
}

std::string in_words(GameResult result) {
    return EnumArray<GameResult, const char*, 4>{"Black won", "a draw", "White won",
                                                 "unfinished"}[result];
}

std::string spoken_caption_of(const FoundGame& game) {
    std::vector<std::string> parts{
        has_names(game) ? name_or(game, Color::white, "someone") + " against " +
                              name_or(game, Color::black, "someone")
                        : title_of(game),
        game.game_folder == GameFolder::studies ? "a study" : "", in_words(game.row.result),
        game.texts[GameTextField::opening], replace_all(to_string(game.row.date), ".", "-")};
    std::erase(parts, "");
    return printable(join(parts, ", "));
}

Expected<PgnGame> GameReader::read(const FoundGame& game) {
    Expected<PgnGame> whole = read_record(game);
    for (auto copy = game.copies.begin(); whole && copy != game.copies.end(); ++copy) {
        const Expected<PgnGame> other = read_record(*copy);
        whole = other ? Expected<PgnGame>(merged(*std::move(whole), *other)) : other;
    }
    return whole;
}

Expected<PgnGame> GameReader::read_record(const GameLocation& game) {
    const auto facts = platform::file_info_of(game.path);
    if (!facts || stamp_of(*facts) != game.file.stamp)
        return Error{game.path.string() + " has changed since the search; search again"};
    if (game.game_folder == GameFolder::played) {
        auto stored = read_stored_game(game.path);
        return stored ? Expected<PgnGame>(std::move(stored->origin)) : stored.error();
    }
    std::istringstream text(text_of(game));
    auto record = parse_game(PgnScanner(text).next_game().value_or(
        ScannedGame{.fault = PgnError{.cause = "it is not there"}}));
    if (!record)
        return Error{"cannot read a game of " + game.path.string() + ": " + record.error().cause};
    return *std::move(record);
}

/// A file with other line ends or in UTF-16 must be read from its start, to count its bytes.
std::string GameReader::text_of(const GameLocation& game) {
    constexpr std::size_t most_open_files = 64;
    if (const auto open = files_.find(game.path);
        open != files_.end() && open->second.text.offset() > game.row.offset)
        files_.erase(open);
    if (files_.size() == most_open_files)
        files_.clear();
    auto& [bytes, source] = files_.try_emplace(game.path, game.path).first->second;
    if (game.file.text_size == game.file.size) {
        std::string text(game.row.length, ' ');
        bytes.seekg(static_cast<std::streamoff>(game.row.offset))
            .read(text.data(), std::ssize(text));
        return text;
    }
    while (source.offset() < game.row.offset && !source.ahead().empty())
        source.skip(
            std::min<std::uint64_t>(source.ahead().size(), game.row.offset - source.offset()));
    return std::string(source.ahead(game.row.length).substr(0, game.row.length));
}

} // namespace heatmate::library
