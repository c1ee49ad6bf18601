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

/// A PGN tag pair, such as `[White "Tal"]`.
struct PgnTag {
    std::string name;
    std::string value;

    bool operator==(const PgnTag&) const = default;
};

/// A numeric annotation glyph (NAG) of PGN: `$2` is a mistake. Values without a name here are kept
/// too.
enum class Nag : std::uint8_t { good = 1, mistake, brilliant, blunder, interesting, inaccuracy };

struct PgnMove;

/// A sequence of moves in a PGN game tree: the main line or a variation.
struct PgnLine {
    std::vector<std::string> comments_before{};
    std::vector<PgnMove> moves;
    /// The comments that follow a variation's closing parenthesis.
    std::vector<std::string> comments_after{};

    /// The comments after the line's last move, or `comments_before` if the line has no moves.
    std::vector<std::string>& closing_comments();

    bool operator==(const PgnLine& other) const;
};

/// One move of a PGN game tree, with its NAGs, comments and variations.
struct PgnMove {
    /// The move itself; empty for a null move, which is allowed only in a variation.
    std::optional<Move> move;
    std::string san;
    std::vector<Nag> marks{};
    std::vector<std::string> comments{};
    /// The variations that are alternatives to this move.
    std::vector<PgnLine> variations{};

    bool operator==(const PgnMove&) const = default;
};

/// A game as PGN stores it: tags, and a tree of moves with comments and variations. All its moves
/// are legal.
struct PgnGame {
    std::vector<PgnTag> tags{};
    PositionSetup start = standard_setup();
    PgnLine main_line{};
    GameResult result = GameResult::unfinished;

    MoveList moves() const;
    bool operator==(const PgnGame&) const = default;
};

/// The value of a PGN tag, looked up by name without regard to case; empty if the tag is missing.
std::string tag_value(const std::vector<PgnTag>& tags, std::string_view name);
/// Whether a tag's value is a placeholder for "unknown", such as "?", "-" or "????.??.??".
bool is_placeholder(std::string_view value);

/// The value of the first of the named tags that is not a placeholder such as "?"; empty if there
/// is none.
std::string known_tag_value(const std::vector<PgnTag>& tags,
                            std::initializer_list<std::string_view> names);

/// The values of all tags, joined by spaces. This is the text that a search in a game's tags
/// matches against.
std::string tag_values_of(const std::vector<PgnTag>& tags);

void remove_tag(std::vector<PgnTag>& tags, std::string_view name);
void set_tag(std::vector<PgnTag>& tags, const std::string& name, std::string value);

/// A game's title from its PGN tags: the study chapter's name, or else the event; empty if the tags
/// have neither.
std::string title_in(const std::vector<PgnTag>& tags);

/// The variant that the PGN tags name, in any common spelling; empty if Heatmate does not support
/// it.
std::optional<Variant> variant_in(const std::vector<PgnTag>& tags);

/// Converts legal moves from a position to a `PgnLine` without annotations.
PgnLine pgn_line_of(Board board, std::span<const Move> moves);

/// Appends branches to the end of a line. The first branch continues the line, and the others
/// become variations.
void append_branches(PgnLine& line, std::vector<PgnLine> branches);

/// An error or a warning about one game of a PGN file, with its location.
struct PgnError {
    std::int64_t line = 0;
    std::int64_t game = 0;
    /// The move at fault, such as "3. Nd2"; empty if the problem is not with a move.
    std::string move{};
    std::string cause{};

    /// Formats the error with its location: "games.pgn:12: game 2, move 3. Nd2: ...".
    std::string message(std::string_view file) const;
};

void play_or_pass(Board& board, const PgnMove& move);

} // namespace heatmate
