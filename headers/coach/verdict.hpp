#pragma once

#include "coach/accuracy.hpp"
#include "coach/explain/mistake_reason.hpp"
#include "coach/themes/theme.hpp"
#include "core/arrow_or_circle.hpp"
#include "core/span_text.hpp"
#include "engine/report.hpp"
#include "engine/tablebases.hpp"
#include "rules/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatmate::coach {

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
    /// Why the move is bad. Every move that is noteworthy has one.
    std::optional<MistakeReason> reason{};
    /// The answers to the questions that were asked to find the reason.
    WhatIf::Answers what_ifs{};
    /// The moves that humans are likely to play here, split into those about as good as the best
    /// move and the mistakes. `examine` fills them in, and only for errors and hard-to-find moves.
    MoveList good_moves{};
    MoveList bad_moves{};
    /// If the tablebases know that the move changed the result: from what, and to what.
    std::optional<std::pair<engine::Wdl, engine::Wdl>> result_change{};

    /// The played move, followed by the opponent's best line.
    engine::Variation played_line() const { return joined_line(move, reply); }

    /// Whether the move deserves a comment: it is an error, or it allowed or missed a mate in a
    /// game that was already decided.
    bool is_noteworthy() const { return reason.has_value(); }
};

MoveVerdict judge(const Board& board, Move move, engine::Variation best, engine::Variation reply,
                  WhatIf what_if = WhatIf());
/// The start of the played move's line, just long enough to show why the move is bad.
MoveList refutation_in(const MoveVerdict& verdict);
/// The start of the best line, just long enough to show why it is better than the played move.
MoveList improvement_in(const MoveVerdict& verdict);
/// The arrows that explain a noteworthy move: the reply in red, what that threatens in yellow, and
/// the better move in green.
std::vector<ArrowOrCircle> arrows_for(const MoveVerdict& verdict);

} // namespace heatmate::coach
