#include "storage/game_listing.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/parser.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace heatmate {
namespace {

/// The start of a game's movetext, which names a game that has no tags.
Text first_words_of(const ScannedGame& game) {
    constexpr std::size_t most_words = 15;
    std::vector<Text> words;
    std::string_view texts = game.texts;
    for (const ScannedGame::MovetextToken& token : game.tokens) {
        const std::string_view text = token.take_text(texts);
        if (token.kind == ScannedGame::Kind::word && !text.starts_with('$') &&
            (words.empty() || !text.ends_with("...")) && words.size() < most_words)
            words.push_back(move_text(printable(text)));
    }
    const Text moves = words.empty() ? "No moves" : join_texts(words, {" ", ", "});
    return tag_value(game.tags, "FEN").empty() ? moves : "A position: " + moves;
}

} // namespace

Expected<ParsedGame> read_numbered_game(PgnScanner& scanner, std::int64_t number,
                                        const std::string& name,
                                        const PgnReadOptions& pgn_options) {
    const auto scanned = scan_numbered_game(scanner, number, name);
    if (!scanned)
        return scanned.error();
    auto record = read_game(*scanned, pgn_options);
    if (!record)
        return Error{record.error().message(name)};
    return *std::move(record);
}

Expected<ScannedGame> scan_numbered_game(PgnScanner& scanner, std::int64_t number,
                                         const std::string& name) {
    std::int64_t count = 0;
    while (std::optional<ScannedGame> scanned = scanner.next_game())
        if (++count >= number)
            return *std::move(scanned);
    return Error{name + (count == 0 ? " holds no game" : " holds only " + counted(count, "game"))};
}

std::vector<ScannedGame> next_batch(PgnScanner& scanner) {
    constexpr std::uint64_t batch_bytes = 256UL * 1024;
    constexpr std::size_t most_games = 500;
    // A growing vector would copy the games, since moving their deques may throw.
    std::vector<ScannedGame> batch;
    batch.reserve(most_games);
    for (const std::uint64_t start = scanner.bytes_read();
         scanner.bytes_read() - start < batch_bytes && batch.size() < most_games;) {
        std::optional<ScannedGame> scanned = scanner.next_game();
        if (!scanned)
            break;
        batch.push_back(std::move(*scanned));
    }
    return batch;
}

std::string spoken_caption_of(const ScannedGame& game) {
    const auto known = [&](std::string_view tag) {
        const std::string value = tag_value(game.tags, tag);
        return value.starts_with('?') ? "" : shortened(value, 50);
    };
    const std::string title = title_in(game.tags);
    const GameResult result = result_of(game);
    std::vector<std::string> parts{!known("White").empty() || !known("Black").empty()
                                       ? known("White") + " against " + known("Black")
                                   : title.empty() ? first_words_of(game).spoken()
                                                   : shortened(title, 50),
                                   result == GameResult::unfinished ? ""
                                   : winner_of(result) ? name_of(*winner_of(result)) + " won"
                                                       : "a draw",
                                   replace_all(replace_all(known("Date"), ".??", ""), ".", "-")};
    std::erase(parts, "");
    return join(parts, ", ");
}

std::string caption_of(const ScannedGame& game) {
    const auto shown = [&](std::string_view tag, std::size_t width) {
        const std::string value = tag_value(game.tags, tag);
        return value.empty() ? "?" : shortened(value, width);
    };
    const std::string date = shown("Date", 10);
    if (shown("White", 22) != "?" || shown("Black", 22) != "?")
        return date + "  " + shown("White", 22) + " - " + shown("Black", 22) + "  " +
               to_string(result_of(game));
    const std::string title = title_in(game.tags);
    return (date.starts_with('?') ? "" : date + "  ") +
           shortened(title.empty() ? first_words_of(game).written() : title, 50);
}

bool has_several_games(std::istream& input) {
    PgnScanner scanner(input, PgnScanner::ScanDepth::main_lines);
    return scanner.next_game() && scanner.next_game();
}

} // namespace heatmate
