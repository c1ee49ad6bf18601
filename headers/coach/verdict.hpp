#pragma once

#include "coach/accuracy.hpp"
#include "engine/report.hpp"
#include "rules/board.hpp"

#include <optional>
#include <span>
#include <string>

namespace heatmate::coach {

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
    /// What is wrong with it, to follow its name: "leaves the rook on a8 undefended". Every reason
    /// is proved on the board from the two lines; where none can be, there is none.
    std::optional<std::string> reason{};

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
