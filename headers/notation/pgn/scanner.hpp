#pragma once

#include "notation/pgn/pgn_game.hpp"
#include "notation/pgn/text_source.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <istream>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

inline constexpr std::size_t longest_game_text = 16UL * 1024 * 1024;
inline constexpr std::size_t most_tags = 10'000;

/// The warning for a PGN file that is not UTF-8. It applies to the whole file, so it is worth
/// showing only once.
inline constexpr std::string_view not_utf8 =
    "the file is not UTF-8, and is read as Windows-1252; if its names look wrong, convert it "
    "first, as in: iconv -f WINDOWS-1251 -t UTF-8";

/// One game of a PGN file, split into tags and tokens. Its moves have not been parsed or checked
/// yet.
struct ScannedGame {
    enum class Kind : std::uint8_t { word, comment, open, close };
    /// One token of PGN movetext. It is kept small, so that even a game at the size limit needs
    /// little memory before it is rejected.
    struct MovetextToken {
        std::uint32_t length;
        /// The token's line, counted from zero at the game's `first_line`.
        std::uint32_t lines_in;
        Kind kind;

        /// Removes this token's text from the front of `rest`, the unread part of `texts`, and
        /// returns it.
        std::string_view take_text(std::string_view& rest) const {
            const std::string_view text = rest.substr(0, length);
            rest.remove_prefix(length);
            return text;
        }
    };

    /// The game's number in the file. Games and lines are counted from 1.
    std::int64_t number = 0;
    std::int64_t first_line = 0;
    std::vector<PgnTag> tags{};
    std::deque<MovetextToken> tokens{};
    /// The texts of all tokens, one after the other.
    std::string texts{};
    std::optional<GameResult> result{};
    /// The error found while scanning the game's text, if any.
    std::optional<PgnError> fault{};
    /// Warnings about the game's text, which do not prevent it from being read.
    std::vector<PgnError> warnings{};
    /// The lines that the scanner skipped: titles before the game, and lines that begin with %.
    std::vector<std::string> skipped_lines{};
    /// The skipped lines between `begin` and `end`, and each duplicate tag. Code that replaces the
    /// game's text in its file must keep these.
    std::vector<std::string> inner_skipped_lines{};
    /// The byte offsets at which the game's text begins and ends, as `TextSource` counts them.
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// The result of a scanned game: the one after the moves, or else the one in the Result tag.
GameResult result_of(const ScannedGame& game);

/// Splits a PGN stream into games, keeping one in memory at a time. An error in one game never
/// affects the next.
class PgnScanner {
public:
    /// How much of each game to keep. A list of games needs only the main lines, which saves time
    /// and memory.
    enum class ScanDepth : std::uint8_t { whole_games, main_lines };

    explicit PgnScanner(std::istream& input, ScanDepth scope = ScanDepth::whole_games)
        : source_(input), scope_(scope) {}

    /// Scans the next game of the PGN stream; empty at the end of the file.
    std::optional<ScannedGame> next_game();
    /// The skipped lines after the last game. Valid once the end of the file has been reached.
    const std::vector<std::string>& closing_lines() const { return game_.skipped_lines; }
    std::uint64_t bytes_read() const { return source_.offset(); }

private:
    enum class ScanState : std::uint8_t { goes_on, game_ended };

    bool skip_blanks();
    ScanState scan_token();
    ScanState scan_tag();
    void scan_comment();
    ScanState scan_word();
    bool begins_next_game(std::string_view ahead);
    bool is_at_next_title();
    void scan_percent_sign();
    void refuse_packed_file();
    bool is_double_forfeit();
    bool only_remarks_are_left();
    void take_word(std::string_view word);
    void skip_prose();
    void record_skipped_line(std::string_view line);
    void note_encoding(std::string_view text);
    std::string read_until(std::string_view stops);
    std::size_t tag_length();
    void add(ScannedGame::Kind kind, std::string_view text = "");
    void add_tag(const PgnTag& tag);
    void fail(std::int64_t line, const std::string& cause);
    void warn(std::int64_t line, const std::string& cause);
    void check_size();

    TextSource source_;
    ScanDepth scope_;
    ScannedGame game_;
    std::int64_t games_ = 0;
    std::uint64_t game_offset_ = 0;
    std::set<std::string> tag_names_;
    /// The error for the first line that was skipped as a title. It is dropped if a properly formed
    /// game follows.
    std::optional<PgnError> first_title_;
    int depth_ = 0;
    /// The last move number of the main line; zero before the first.
    int move_number_ = 0;
    /// How many moves have been seen under move number 1.
    int first_moves_ = 0;
    bool has_reported_failure_ = false;
    bool is_packed_ = false;
    bool has_movetext_ = false;
    bool follows_result_ = false;
    bool is_at_line_start_ = true;
    bool follows_blank_line_ = false;
    bool is_in_first_column_ = true;
};

} // namespace heatmate
