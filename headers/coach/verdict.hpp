#pragma once

#include "coach/accuracy.hpp"
#include "engine/report.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace heatmate::coach {

/// What is wrong with a move.
struct Reason {
    enum class Kind : std::uint8_t { allows_mate, misses_mate, draws, loses, misses_gain };

    Kind kind;
    /// To follow the move's name: "leaves the rook on a8 undefended".
    std::string text;

    bool is_about_mate() const { return kind == Kind::allows_mate || kind == Kind::misses_mate; }
    /// Whether it is the better move's line that shows it, and not the reply.
    bool is_a_miss() const { return kind == Kind::misses_mate || kind == Kind::misses_gain; }
};

/// What the coach makes of one move.
struct Verdict {
    Move move;
    /// The engine's choice in its place, for the player.
    engine::Variation best;
    /// The best answer to it, for the opponent.
    engine::Variation reply;
    /// The points of winning chances that it gave away.
    double drop = 0;
    Judgement judgement = Judgement::sound;
    /// Every reason is proved on the board from the two lines; where none can be, there is none.
    std::optional<Reason> reason{};

    /// Whether there is something to tell: also a mate allowed or missed when all was decided.
    bool is_noteworthy() const { return judgement != Judgement::sound || reason; }
};

Verdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply);

/// The first few moves of a line, numbered; a mate to its end.
std::span<const Move> shown_part(const engine::Variation& line);

/// Whether a line that claims a mate really ends in one.
bool ends_in_mate(Board board, const engine::Variation& line);

/// "It allows a fork on c7: 12. Nc7+ Kd7 13. Nxa8." Without a reason, the line alone.
std::string consequence_of(const Board& board, const Verdict& verdict);

} // namespace heatmate::coach
