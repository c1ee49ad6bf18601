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

/// The cause of a doubt that is about a whole file, and so is worth telling once.
inline constexpr std::string_view not_utf8 =
    "the file is not UTF-8, and is read as Windows-1252; if its names look wrong, convert it "
    "first, as in: iconv -f WINDOWS-1251 -t UTF-8";

/// One game of a file, cut into tokens. None of its moves has been played yet.
struct ScannedGame {
    enum class Kind : std::uint8_t { word, comment, open, close };
    /// Small, so that even a game at the limit needs little memory before it is refused.
    struct Token {
        std::uint32_t length;
        std::uint32_t lines_in;
        Kind kind;

        /// Cuts its own text off the front of what is left of `texts`.
        std::string_view take_text(std::string_view& rest) const {
            const std::string_view text = rest.substr(0, length);
            rest.remove_prefix(length);
            return text;
        }
    };

    /// Counted from 1, as are the lines.
    std::int64_t number = 0;
    std::int64_t first_line = 0;
    std::vector<Tag> tags{};
    std::deque<Token> tokens{};
    /// The texts of all tokens, one after the other.
    std::string texts{};
    std::optional<GameResult> result{};
    /// What is wrong with the text itself.
    std::optional<PgnError> fault{};
    /// What may be wrong with it, and does not stop it.
    std::vector<PgnError> doubts{};
    /// The lines that were passed over: titles before the game, and those that begin with %.
    std::vector<std::string> asides{};
    /// Those of them that stand between `begin` and `end`, and each tag that came a second time.
    /// Whoever replaces the game's text must keep these.
    std::vector<std::string> inner_asides{};
    /// Where its text begins and ends, as `TextSource` counts bytes.
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// The result after the moves, or else that of the tag.
GameResult result_of(const ScannedGame& game);

/// Cuts a stream of PGN into games, holding one at a time. A fault in one never spoils the next.
class PgnScanner {
public:
    /// A list of games needs only their main lines, and can spare the time and memory of the rest.
    enum class Scope : std::uint8_t { whole_games, main_lines };

    explicit PgnScanner(std::istream& input, Scope scope = Scope::whole_games)
        : source_(input), scope_(scope) {}

    /// None at the end of the file.
    std::optional<ScannedGame> next_game();
    /// Once the end is reached: the lines behind the last game that were passed over.
    const std::vector<std::string>& closing_lines() const { return game_.asides; }
    std::uint64_t bytes_read() const { return source_.offset(); }

private:
    enum class Progress : std::uint8_t { goes_on, game_ended };

    bool skip_blanks();
    Progress scan_token();
    Progress scan_tag();
    void scan_comment();
    Progress scan_word();
    bool begins_next_game(std::string_view ahead);
    bool is_at_next_title();
    void scan_percent_sign();
    void refuse_packed_file();
    bool is_double_forfeit();
    bool only_remarks_are_left();
    void take_word(std::string_view word);
    void skip_prose();
    void set_aside(std::string_view line);
    void note_encoding(std::string_view text);
    std::string read_until(std::string_view stops);
    std::size_t tag_length();
    void add(ScannedGame::Kind kind, std::string_view text = "");
    void add_tag(const Tag& tag);
    void fail(std::int64_t line, const std::string& cause);
    void doubt(std::int64_t line, const std::string& cause);
    void check_size();

    TextSource source_;
    Scope scope_;
    ScannedGame game_;
    std::int64_t games_ = 0;
    std::uint64_t game_offset_ = 0;
    std::set<std::string> tag_names_;
    /// The first line that was taken for a title, until a game that begins properly bears that out.
    std::optional<PgnError> first_title_;
    int depth_ = 0;
    /// The last move number of the main line; zero before the first.
    int move_number_ = 0;
    /// How many moves stand under the number 1.
    int first_moves_ = 0;
    bool has_told_of_failure_ = false;
    bool is_packed_ = false;
    bool has_movetext_ = false;
    bool follows_result_ = false;
    bool is_at_line_start_ = true;
    bool follows_blank_line_ = false;
    bool is_in_first_column_ = true;
};

} // namespace heatmate
