#include "storage/game_source.hpp"

#include "core/text.hpp"
#include "storage/game_listing.hpp"
#include "storage/paths.hpp"
#include "storage/text_search.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>

namespace heatmate {

namespace {

Error stopped_reading() {
    return {"reading was stopped"};
}

/// Whether two games have the same names, event and round, and any of these at all.
bool have_same_title(const std::vector<PgnTag>& one, const std::vector<PgnTag>& other) {
    bool has_any = false;
    for (const std::string_view name : {"White", "Black", "Event", "Round", "ChapterName"}) {
        if (known_tag_value(one, {name}) != known_tag_value(other, {name}))
            return false;
        has_any = has_any || !known_tag_value(one, {name}).empty();
    }
    return has_any;
}

} // namespace

/// FNV-1a over the game's tags and tokens, so that reformatting the file does not change it.
GameFingerprint fingerprint_of(const ScannedGame& game) {
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto mix = [&](std::string_view text) {
        for (const char byte : text)
            if (!is_space(byte))
                hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    };
    for (const PgnTag& tag : game.tags)
        mix(tag.name + "=" + tag.value);
    std::string_view texts = game.texts;
    for (const ScannedGame::MovetextToken& token : game.tokens) {
        mix(token.kind == ScannedGame::Kind::word ? "" : std::to_string(index_of(token.kind)));
        mix(token.take_text(texts));
    }
    mix(to_string(result_of(game)));
    return GameFingerprint{hash};
}

GameSource GameSource::of_file(const std::filesystem::path& path, PgnReadOptions pgn_options) {
    return {path.filename().string(), path, [path] { return open_without_waiting(path); },
            pgn_options};
}

GameSource GameSource::of_text(std::string name, std::string text, PgnReadOptions pgn_options) {
    const auto read = [kept = std::make_shared<std::string>(std::move(text))] {
        return std::unique_ptr<std::istream>(std::make_unique<std::istringstream>(*kept));
    };
    return {std::move(name), {}, read, pgn_options};
}

Expected<GamePickedFromFile> GameSource::pick(std::int64_t number, OnUnreadableGame if_bad) const {
    constexpr std::size_t most_passed_over = 20;
    const auto input = read();
    if (!input)
        return input.error();
    PgnScanner scanner(**input);
    auto first = scan_numbered_game(scanner, number, name);
    if ((*input)->bad())
        return stopped_reading();
    if (!first)
        return first.error();
    std::vector<PgnError> warnings;
    for (std::optional scanned = *std::move(first); scanned; scanned = scanner.next_game()) {
        auto game = read_game(*scanned, pgn_options);
        if (game) {
            std::ranges::move(game->warnings, std::back_inserter(warnings));
            return GamePickedFromFile{std::move(game->game), std::move(warnings), scanned->number,
                                      fingerprint_of(*scanned), !scanner.next_game()};
        }
        warnings.push_back(game.error());
        if (if_bad == OnUnreadableGame::fail || warnings.size() == most_passed_over)
            break;
    }
    return Error{warnings.front().message(name)};
}

Expected<std::vector<ListedGame>> GameSource::list(std::int64_t first, std::size_t count,
                                                   std::string_view wanted) const {
    const auto input = read();
    if (!input)
        return input.error();

    std::vector<ListedGame> games;
    PgnScanner scanner(**input, PgnScanner::ScanDepth::main_lines);
    for (std::optional<ScannedGame> game; games.size() < count && (game = scanner.next_game());)
        if (game->number >= first &&
            (wanted.empty() || has_words(tag_values_of(game->tags), wanted)))
            games.push_back({game->number, caption_of(*game), spoken_caption_of(*game)});
    if ((*input)->bad())
        return stopped_reading();
    return games;
}

std::vector<ScannedGame> find_games(const std::filesystem::path& path,
                                    std::span<const GameIdInFile> places) {
    const auto file = open_without_waiting(path);
    if (!file)
        return {};
    std::multimap<GameFingerprint, std::size_t> wanted;
    for (std::size_t index = 0; index < places.size(); ++index)
        wanted.emplace(places[index].fingerprint, index);
    std::vector<ScannedGame> found(places.size());
    PgnScanner scanner(**file);
    for (std::optional<ScannedGame> game; !wanted.empty() && (game = scanner.next_game());) {
        const auto [first, end] = wanted.equal_range(fingerprint_of(*game));
        if (first == end || game->fault)
            continue;
        // An identical game before the wanted number is accepted, unless a later one is found.
        const std::size_t index = first->second;
        if (game->number >= places[index].number)
            wanted.erase(first);
        found[index] = {.number = game->number,
                        .inner_skipped_lines = std::move(game->inner_skipped_lines),
                        .begin = game->begin,
                        .end = game->end};
    }
    const bool has_all = std::ranges::count(found, 0, &ScannedGame::number) == 0;
    return has_all && !(*file)->bad() ? found : std::vector<ScannedGame>();
}

std::optional<GameChangedOnDisk> find_counterpart(const GameSource& source, const PgnGame& game,
                                                  std::int64_t number) {
    const auto input = source.read();
    if (!input)
        return std::nullopt;
    const MoveList moves = game.moves();
    std::optional<GameChangedOnDisk> best;
    std::tuple<bool, std::size_t, bool> best_likeness;
    PgnScanner scanner(**input);
    while (const auto scanned = scanner.next_game()) {
        const auto other = read_game(*scanned, source.pgn_options);
        if (!other || other->game.start != game.start)
            continue;
        const MoveList others = other->game.moves();
        const std::size_t common = std::ranges::mismatch(moves, others).in1 - moves.begin();
        const bool has_same_title = have_same_title(game.tags, other->game.tags);
        const std::tuple likeness(has_same_title, common, scanned->number == number);
        if ((has_same_title ||
             (common > 0 && 2 * common >= std::min(moves.size(), others.size()))) &&
            likeness > best_likeness) {
            best_likeness = likeness;
            best = {{fingerprint_of(*scanned), scanned->number}, caption_of(*scanned)};
        }
    }
    return best;
}

} // namespace heatmate
