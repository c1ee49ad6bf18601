#pragma once

#include "core/game_result.hpp"
#include "core/setup.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace heatmate {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// A numeric annotation glyph: `$2` is a mistake. Those without a name here are kept too.
enum class Nag : std::uint8_t { good = 1, mistake, brilliant, blunder, interesting, inaccuracy };

struct PgnMove;

/// A main line or a variation.
struct PgnLine {
    std::vector<std::string> comments_before{};
    std::vector<PgnMove> moves;
    /// Those that follow a variation's closing bracket.
    std::vector<std::string> comments_after{};

    /// Those after its last move, or before its first if it has none.
    std::vector<std::string>& closing_comments();

    bool operator==(const PgnLine& other) const;
};

struct PgnMove {
    /// None for a null move, which only a variation may hold.
    std::optional<Move> move;
    std::string san;
    std::vector<Nag> marks{};
    std::vector<std::string> comments{};
    /// What could have been played instead.
    std::vector<PgnLine> variations{};

    bool operator==(const PgnMove&) const = default;
};

/// A game as a file has it, with its tree of comments and variations. All its moves are legal.
struct PgnGame {
    std::vector<Tag> tags{};
    Setup start = standard_setup();
    PgnLine main_line{};
    GameResult result = GameResult::unfinished;

    MoveList moves() const;
    bool operator==(const PgnGame&) const = default;
};

/// A tag's value, whatever the case of its name; empty if it is not there.
std::string tag_value(const std::vector<Tag>& tags, std::string_view name);
/// Whether a tag's value only stands for an unknown one, as "?", "-" and "????.??.??" do.
bool is_placeholder(std::string_view value);

/// The value of the first of these tags that is no placeholder; empty if there is none.
std::string known_tag_value(const std::vector<Tag>& tags,
                            std::initializer_list<std::string_view> names);

/// All values, parted by spaces: what a search in a game's tags looks through.
std::string tag_values_of(const std::vector<Tag>& tags);

void remove_tag(std::vector<Tag>& tags, std::string_view name);
void set_tag(std::vector<Tag>& tags, const std::string& name, std::string value);

/// The chapter, or else the event; empty if the tags name neither.
std::string title_in(const std::vector<Tag>& tags);

/// The variant that the tags name, however it is spelt; none if it is one that Heatmate lacks.
std::optional<Variant> variant_in(const std::vector<Tag>& tags);

/// Legal moves from a position as a line without notes.
PgnLine pgn_line_of(Board board, std::span<const Move> moves);

/// Lets branches go on from the end of a line. The first continues it, and the others become
/// variations.
void append_branches(PgnLine& line, std::vector<PgnLine> branches);

/// Why a game of a file could not be read, or what is doubtful about one that could.
struct PgnError {
    std::int64_t line = 0;
    std::int64_t game = 0;
    /// "3. Nd2", or empty if no move is at fault.
    std::string move{};
    std::string cause{};

    /// "games.pgn:12: game 2, move 3. Nd2: ...".
    std::string message(std::string_view file) const;
};

void play_or_pass(Board& board, const PgnMove& move);

} // namespace heatmate
