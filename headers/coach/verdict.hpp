#pragma once

#include "coach/accuracy.hpp"
#include "coach/themes/theme.hpp"
#include "engine/report.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// What is wrong with a move.
struct MistakeReason {
    enum class Kind : std::uint8_t {
        allows_mate,
        misses_mate,
        draws,
        loses,
        misses_gain,
        spoils,
        misses_edge
    };

    Kind kind;
    /// To follow the move's name: "leaves the rook on a8 undefended".
    std::string text;
    /// What the move allows or spoils, and what it overlooks.
    std::vector<Theme> allowed{};
    std::vector<Theme> missed{};
    /// For a beginner: "the knight attacks the king and the rook at once". It may be empty.
    std::string how{};
    /// Where the pieces involved stand before the move.
    std::vector<Square> pieces{};
    /// How much it takes to show it: of the better line for a miss, and else of the move's own.
    std::size_t plies = 0;

    bool is_about_mate() const { return kind == Kind::allows_mate || kind == Kind::misses_mate; }
    /// Whether it is the better move's line that shows it, and not the reply.
    bool is_a_miss() const {
        return kind == Kind::misses_mate || kind == Kind::misses_gain || kind == Kind::misses_edge;
    }
};

/// What the coach makes of one move.
struct MoveVerdict {
    Move move;
    /// The engine's choice in its place, for the player.
    engine::Variation best;
    /// The best answer to it, for the opponent.
    engine::Variation reply;
    /// The points of winning chances that it gave away.
    double drop = 0;
    Judgement judgement = Judgement::sound;
    /// Every reason is proved on the board from the two lines; where none can be, there is none.
    std::optional<MistakeReason> reason{};
    /// Of the moves that people are likely to play here, those that are about as good as the best
    /// and those that are mistakes. Only `examine` looks, and only where there is something to
    /// tell.
    MoveList good_moves{};
    MoveList bad_moves{};

    /// The move and the reply's line.
    MoveList played_line() const;

    /// Whether there is something to tell: also a mate allowed or missed when all was decided.
    bool is_noteworthy() const { return judgement != Judgement::sound || reason; }
};

MoveVerdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply);

/// The first few moves of a line: as many as can be followed without a board.
std::span<const Move> shown_part(const engine::Variation& line);
/// As much of the move's own line as shows what is wrong with it, and the same of the better one.
MoveList refutation_in(const MoveVerdict& verdict);
MoveList improvement_in(const MoveVerdict& verdict);
/// A numbered line, cut short if it is too long to follow.
std::string short_line(const Board& board, std::span<const Move> line);
/// Whether a line that claims a mate really ends in one.
bool ends_in_mate(Board board, const engine::Variation& line);

/// "It allows a fork on c7: the knight attacks the king and the rook at once. The reply is 12. Nc7+
/// Kd7 13. Nxa8." Without a reason, the line alone.
std::string consequence_of(const Board& board, const MoveVerdict& verdict);

} // namespace heatmate::coach
