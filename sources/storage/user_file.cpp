#include "storage/user_file.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "notation/pgn/writer.hpp"
#include "platform/atomic_file.hpp"
#include "platform/mapped_file.hpp"
#include "storage/backups.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace heatmate {
namespace {

constexpr std::uint64_t end_of_file = std::numeric_limits<std::uint64_t>::max();

/// A file's bytes; null unless it is a regular file that is not empty.
std::shared_ptr<const std::string_view> bytes_of_file(const std::filesystem::path& path) {
    return platform::id_of_file(path) ? platform::map_file(path) : nullptr;
}

bool ends_with_gap(const std::filesystem::path& path) {
    const auto bytes = bytes_of_file(path);
    return !bytes || bytes->ends_with("\n\n") || bytes->ends_with("\r\n\r\n");
}

bool is_utf16_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    TextSource text(file);
    text.ahead();
    return text.is_utf16();
}

/// Streams a file in chunks, unchanged except that UTF-16 is converted to UTF-8.
std::error_code copy_text(const std::filesystem::path& path, const platform::ByteSink& take) {
    constexpr std::size_t chunk_size = 64UL * 1024;
    const bool is_utf16 = is_utf16_file(path);
    std::ifstream file(path, std::ios::binary);
    TextSource text(file);
    const auto next_chunk = [&] {
        std::string chunk = is_utf16 ? std::string(text.ahead()) : std::string(chunk_size, 0);
        is_utf16 ? text.skip(chunk.size())
                 : chunk.resize(file.read(chunk.data(), chunk_size).gcount());
        return chunk;
    };
    for (std::string chunk; !(chunk = next_chunk()).empty();)
        if (const std::error_code error = take(chunk))
            return error;
    return file.eof() ? std::error_code() : std::make_error_code(std::errc::io_error);
}

/// Another copy of the program may be saving another game of the same file.
platform::FolderLock lock_for(const std::filesystem::path& path) {
    return platform::FolderLock(std::filesystem::absolute(platform::target_of(path)).parent_path());
}

} // namespace

/// Copies a file chunk by chunk, replacing some byte ranges with new text.
class SafeFileWriter::Splicer {
public:
    /// The splices are in the order of the file.
    explicit Splicer(std::span<const FileSplice> splices) : splices_(splices) {}

    std::string spliced(std::string_view chunk) {
        if (offset_ == 0 && chunk.find('\r') != std::string_view::npos)
            line_end_ = chunk.find("\r\n") == std::string_view::npos ? "\r" : "\r\n";
        std::string kept;
        for (const char byte : chunk) {
            // The scanner has counted CR and LF together as one byte.
            if (!std::exchange(follows_return_, byte == '\r') || byte != '\n') {
                if (!splices_.empty() && offset_ == splices_.front().begin) {
                    dropped_until_ = splices_.front().end;
                    kept += take_text();
                }
                is_dropping_ = offset_++ < dropped_until_;
            }
            if (!is_dropping_)
                kept += byte;
        }
        return kept;
    }

    /// The text that goes behind the end of the file, if there is one.
    std::string rest() { return splices_.empty() ? "" : take_text(); }

private:
    std::string take_text() {
        return replace_all(std::exchange(splices_, splices_.subspan(1)).front().text, "\n",
                           line_end_);
    }

    std::span<const FileSplice> splices_;
    std::string_view line_end_ = "\n";
    std::uint64_t offset_ = 0;
    std::uint64_t dropped_until_ = 0;
    bool is_dropping_ = false;
    bool follows_return_ = false;
};

Error unwritable(const std::filesystem::path& path, const Error& cause) {
    return {"cannot write " + path.string() + ": " + cause.message};
}

Error unwritable(const std::filesystem::path& path, std::error_code cause) {
    return unwritable(path, Error{cause == std::errc::device_or_resource_busy
                                      ? "that game is open in another Heatmate"
                                  : cause == std::errc::timed_out ? "nobody reads it"
                                                                  : cause.message()});
}

bool has_known_encoding(const std::filesystem::path& path) {
    const auto bytes = bytes_of_file(path);
    return !bytes || is_utf8(*bytes) || is_utf16_file(path);
}

std::string FateOfOldContents::remark() const {
    return kind == Kind::nothing_dropped ? ""
           : kind == Kind::backed_up
               ? "What it held before is kept in " + backup.string() + "."
               : "What it held before is gone: without HOME there is no folder for backups.";
}

Expected<FateOfOldContents>
SafeFileWriter::overwrite(const platform::ContentWriter& contents) const {
    Expected<FateOfOldContents> kept = FateOfOldContents{};
    const std::error_code error =
        platform::write_named_file(path_, [&](const platform::ByteSink& write) {
            // The old file is let go before it is replaced, as Windows requires.
            const auto old = bytes_of_file(path_);
            // Nothing is dropped if the new contents begin with the old.
            std::string_view unmatched = old ? *old : "";
            bool is_alike = true;
            const std::error_code failure = contents([&](std::string_view bytes) {
                const std::string_view part = bytes.substr(0, unmatched.size());
                is_alike = is_alike && unmatched.starts_with(part);
                unmatched.remove_prefix(part.size());
                return write(bytes);
            });
            if (!failure && (!is_alike || !unmatched.empty()))
                kept = back_up();
            return kept ? failure : std::make_error_code(std::errc::operation_canceled);
        });
    return error && kept ? unwritable(path_, error) : kept;
}

Expected<FateOfOldContents> SafeFileWriter::overwrite(std::span<const PgnGame> games) const {
    std::string all;
    for (const PgnGame& game : games) {
        const auto text = text_of(game);
        if (!text)
            return text.error();
        all += *text;
    }
    return overwrite(platform::writer_of(all));
}

Expected<FateOfOldContents> SafeFileWriter::back_up() const {
    const auto bytes = bytes_of_file(path_);
    if (!bytes || folders_.backups().empty())
        return FateOfOldContents{bytes ? FateOfOldContents::Kind::dropped
                                       : FateOfOldContents::Kind::nothing_dropped};
    const auto backup = keep_backup(folders_, path_, platform::writer_of(*bytes));
    if (!backup)
        return unwritable(path_, backup.error());
    return FateOfOldContents{FateOfOldContents::Kind::backed_up, *backup};
}

Expected<GameFingerprint>
SafeFileWriter::replace_games(std::span<const GameReplacement> games) const {
    const platform::FolderLock lock = lock_for(path_);
    std::vector<GameIdInFile> wanted;
    for (const GameReplacement& game : games)
        wanted.push_back(game.old);
    const std::vector<ScannedGame> found = find_games(path_, wanted);
    if (found.size() != games.size())
        return unwritable(path_, Error{"the game is not found there as it was opened"});
    std::vector<FileSplice> splices;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const auto text = text_of(games[index].game);
        if (!text)
            return text.error();
        // Lines inside the game that the parser skips are moved after it, so that they are kept.
        std::string skipped_lines;
        for (const std::string& line : found[index].inner_skipped_lines)
            skipped_lines += "\n" + line;
        splices.push_back(
            {found[index].begin, found[index].end,
             std::string(trim(*text)) + skipped_lines + (skipped_lines.empty() ? "" : "\n")});
    }
    return write_spliced(std::move(splices));
}

Expected<GameFingerprint> SafeFileWriter::append(const PgnGame& game) const {
    const platform::FolderLock lock = lock_for(path_);
    const auto text = text_of(game);
    if (!text)
        return text.error();
    return write_spliced(
        {{end_of_file, end_of_file, (ends_with_gap(path_) ? "" : "\n\n") + *text}});
}

std::optional<Error> SafeFileWriter::write_back_error() const {
    if (has_known_encoding(path_))
        return std::nullopt;
    return unwritable(path_,
                      Error{"it is not UTF-8, so its names could be garbled. Write to another "
                            "file; or convert it first, as in: iconv -f WINDOWS-1252 -t UTF-8 "
                            "(WINDOWS-1251 for Cyrillic)"});
}

Expected<std::string> SafeFileWriter::text_of(PgnGame game) const {
    tag_letters_if_ambiguous(game, letters_);
    auto text = to_readable_pgn(game);
    return text ? std::move(text) : unwritable(path_, text.error());
}

Expected<GameFingerprint> SafeFileWriter::write_spliced(std::vector<FileSplice> splices) const {
    if (const auto refusal = write_back_error())
        return *refusal;
    std::istringstream last(splices.back().text);
    std::ranges::sort(splices, {}, &FileSplice::begin);
    const std::error_code error =
        platform::write_named_file(path_, [&](const platform::ByteSink& write) {
            Splicer splicer(splices);
            const auto copy = [&](std::string_view chunk) { return write(splicer.spliced(chunk)); };
            const std::error_code failure =
                platform::id_of_file(path_) ? copy_text(path_, copy) : std::error_code();
            return failure ? failure : write(splicer.rest());
        });
    if (error)
        return unwritable(path_, error);
    return fingerprint_of(*PgnScanner(last).next_game());
}

} // namespace heatmate
