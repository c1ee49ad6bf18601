#pragma once

#include "coach/accuracy.hpp"
#include "coach/themes/theme.hpp"
#include "core/span_text.hpp"
#include "engine/report.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

/// The reason why a move is a mistake, with the words and squares that explain it.
struct MistakeReason {
    enum class Kind : std::uint8_t {
        allows_mate,
        misses_mate,
        draws,
        loses,
        misses_gain,
        weakens,
        misses_advantage
    };

    Kind kind;
    /// The reason as a phrase that follows the move's name: "leaves the rook on a8 undefended".
    std::string text;
    /// The tactical or positional themes that the move allows (`allowed`) and overlooks (`missed`).
    std::vector<Theme> allowed{};
    std::vector<Theme> missed{};
    /// How the tactic or weakness works, for a beginner: "the knight attacks the king and the rook
    /// at once". It may be empty.
    std::string how{};
    /// The squares of the pieces involved in the mistake, before the move is played.
    std::vector<Square> pieces{};
    /// The number of plies needed to show the mistake: along the best line for a missed chance, and
    /// otherwise along the played move's line.
    std::size_t plies = 0;

    bool is_about_mate() const { return kind == Kind::allows_mate || kind == Kind::misses_mate; }
    /// Whether the mistake is a missed chance, which the best line shows, rather than something
    /// that the opponent's reply punishes.
    bool is_a_miss() const {
        return kind == Kind::misses_mate || kind == Kind::misses_gain ||
               kind == Kind::misses_advantage;
    }
};

/// The coach's verdict on one move: the engine's lines, the Win% lost, the classification and the
/// reason.
struct MoveVerdict {
    Move move;
    /// The engine's best line in the position before the move, scored for the mover.
    engine::Variation best;
    /// The opponent's best line after the move, scored for the opponent.
    engine::Variation reply;
    /// The points of Win% that the move lost against the best move.
    double drop = 0;
    MoveClassification judgement = MoveClassification::sound;
    /// Why the move is bad. A reason is given only if the best line and the reply prove it on the
    /// board.
    std::optional<MistakeReason> reason{};
    /// The moves that humans are likely to play here, split into those about as good as the best
    /// move and the mistakes. `examine` fills them in, and only for errors and hard-to-find moves.
    MoveList good_moves{};
    MoveList bad_moves{};

    /// The played move, followed by the opponent's best line.
    MoveList played_line() const;

    /// Whether the move deserves a comment: it is an error, or it allowed or missed a mate in a
    /// game that was already decided.
    bool is_noteworthy() const { return judgement != MoveClassification::sound || reason; }
};

MoveVerdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply);

/// The first few moves of an engine line: as many as a reader can follow without a board.
std::span<const Move> shown_part(const engine::Variation& line);
/// The start of the played move's line, just long enough to show why the move is bad.
MoveList refutation_in(const MoveVerdict& verdict);
/// The start of the best line, just long enough to show why it is better than the played move.
MoveList improvement_in(const MoveVerdict& verdict);
/// A line in SAN with move numbers, cut short if it is too long to follow.
Text short_line(const Board& board, std::span<const Move> line);
/// Whether a line with a mate score really ends in checkmate when it is played out.
bool ends_in_mate(Board board, const engine::Variation& line);

/// Describes what a bad move leads to: "It allows a fork on c7: the knight attacks the king and the
/// rook at once. The reply is 12. Nc7+ Kd7 13. Nxa8." If the verdict has no reason, only the reply
/// is given.
Text consequence_of(const Board& board, const MoveVerdict& verdict);

} // namespace heatmate::coach
