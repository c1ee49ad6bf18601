#include "storage/game_source.hpp"

#include "core/text.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "storage/game_picker.hpp"
#include "storage/game_writer.hpp"
#include "storage/paths.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>
#include <utility>

namespace heatmate {

namespace {

Error stopped_reading() {
    return {"reading was stopped"};
}

/// FNV-1a over all that the game says, so that another layout of the file does not change it.
Fingerprint fingerprint_of(const ScannedGame& game) {
    std::uint64_t hash = 0xCBF29CE484222325;
    const auto mix = [&](std::string_view text) {
        for (const char byte : text)
            if (!is_space(byte))
                hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    };
    for (const Tag& tag : game.tags)
        mix(tag.name + "=" + tag.value);
    std::string_view texts = game.texts;
    for (const ScannedGame::Token& token : game.tokens) {
        mix(token.kind == ScannedGame::Kind::word ? "" : std::to_string(index_of(token.kind)));
        mix(token.take_text(texts));
    }
    mix(to_string(result_of(game)));
    return Fingerprint{hash};
}

std::optional<ScannedGame> find_game(const std::filesystem::path& path, Fingerprint fingerprint,
                                     std::int64_t number) {
    const auto file = open_without_waiting(path);
    if (!file)
        return std::nullopt;
    PgnScanner scanner(**file);
    std::optional<ScannedGame> found;
    for (std::optional<ScannedGame> game;
         (!found || found->number < number) && (game = scanner.next_game());)
        if (!game->fault && fingerprint_of(*game) == fingerprint)
            found.swap(game);
    return (*file)->bad() ? std::nullopt : found;
}

/// Passes a file on, chunk by chunk, with a text in the place of one game's.
class Splicer {
public:
    Splicer(const ScannedGame& old, std::string_view text) : old_(old), text_(text) {}

    std::string spliced(std::string_view chunk) {
        if (offset_ == 0 && chunk.find('\r') != std::string_view::npos)
            text_ = replace_all(text_, "\n",
                                chunk.find("\r\n") == std::string_view::npos ? "\r" : "\r\n");
        std::string kept;
        for (const char byte : chunk) {
            // The scanner has counted CR and LF together as one byte.
            if (!std::exchange(follows_return_, byte == '\r') || byte != '\n') {
                if (offset_ == old_.begin)
                    kept += text_;
                ++offset_;
            }
            if (offset_ <= old_.begin || offset_ > old_.end)
                kept += byte;
        }
        return kept;
    }

private:
    const ScannedGame& old_;
    std::string text_;
    std::uint64_t offset_ = 0;
    bool follows_return_ = false;
};

std::error_code copy_spliced(const std::filesystem::path& path, Splicer splicer,
                             const platform::Sink& target) {
    constexpr std::size_t chunk_size = 64UL * 1024;
    std::ifstream raw(path, std::ios::binary);
    std::ifstream coded(path, std::ios::binary);
    TextSource text(coded);
    text.ahead();
    const auto next_chunk = [&] {
        std::string chunk =
            text.is_utf16() ? std::string(text.ahead()) : std::string(chunk_size, 0);
        text.is_utf16() ? text.skip(chunk.size())
                        : chunk.resize(raw.read(chunk.data(), chunk_size).gcount());
        return chunk;
    };
    for (std::string chunk; !(chunk = next_chunk()).empty();)
        if (const std::error_code error = target(splicer.spliced(chunk)))
            return error;
    return (text.is_utf16() ? coded : raw).eof() ? std::error_code()
                                                 : std::make_error_code(std::errc::io_error);
}

} // namespace

GameSource GameSource::of_file(const std::filesystem::path& path, Dialect dialect) {
    return {path.filename().string(), path, [path] { return open_without_waiting(path); }, dialect};
}

GameSource GameSource::of_text(std::string name, std::string text, Dialect dialect) {
    const auto read = [kept = std::make_shared<std::string>(std::move(text))] {
        return std::unique_ptr<std::istream>(std::make_unique<std::istringstream>(*kept));
    };
    return {std::move(name), {}, read, dialect};
}

Expected<PickedGame> GameSource::pick(std::int64_t number, IfBad if_bad) const {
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
    std::vector<PgnError> doubts;
    for (std::optional scanned = *std::move(first); scanned; scanned = scanner.next_game()) {
        auto game = read_game(*scanned, dialect);
        if (game) {
            std::ranges::move(game->doubts, std::back_inserter(doubts));
            return PickedGame{std::move(game->game), std::move(doubts), scanned->number,
                              fingerprint_of(*scanned), !scanner.next_game()};
        }
        doubts.push_back(game.error());
        if (if_bad == IfBad::fail || doubts.size() == most_passed_over)
            break;
    }
    return Error{doubts.front().message(name)};
}

Expected<std::vector<ListedGame>> GameSource::list(std::int64_t first, std::size_t count,
                                                   std::string_view wanted) const {
    const auto input = read();
    if (!input)
        return input.error();
    const auto has_wanted = [text = to_lower(wanted)](const Tag& tag) {
        return to_lower(tag.value).find(text) != std::string::npos;
    };
    std::vector<ListedGame> games;
    PgnScanner scanner(**input, PgnScanner::Scope::main_lines);
    for (std::optional<ScannedGame> game; games.size() < count && (game = scanner.next_game());)
        if (game->number >= first &&
            (wanted.empty() || std::ranges::any_of(game->tags, has_wanted)))
            games.push_back({game->number, caption_of(*game), spoken_caption_of(*game)});
    if ((*input)->bad())
        return stopped_reading();
    return games;
}

bool holds_game(const std::filesystem::path& path, Fingerprint fingerprint) {
    return find_game(path, fingerprint, 1).has_value();
}

Expected<Fingerprint> replace_game_in(const std::filesystem::path& path, Fingerprint old,
                                      std::int64_t number, const PgnGame& game) {
    const auto text = to_readable_pgn(game);
    if (!text)
        return unwritable(path, text.error());
    // Another copy may be saving another game of the same file.
    const platform::FolderLock lock(
        std::filesystem::absolute(platform::target_of(path)).parent_path());
    const std::optional<ScannedGame> scanned = find_game(path, old, number);
    if (!scanned)
        return unwritable(path, Error{"the game is not found there as it was opened"});
    const auto copy = [&](const platform::Sink& target) {
        return copy_spliced(path, {*scanned, trim(*text)}, target);
    };
    if (const std::error_code error = platform::write_named_file(path, copy))
        return unwritable(path, error);
    std::istringstream written(*text);
    return fingerprint_of(*PgnScanner(written).next_game());
}

} // namespace heatmate
