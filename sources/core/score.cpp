#include "core/score.hpp"

#include "core/text.hpp"

#include <cstdlib>

namespace heatmate {

std::string to_string(Score score) {
    if (score.is_mate())
        return (score.is_mated() ? "#-" : "#") + std::to_string(score.moves_to_mate());
    if (score.is_tablebase_result())
        return score > Score() ? "1-0" : "0-1";
    return with_sign(score.centipawns() / 100.0, 2);
}

std::string verdict_on(Score for_white) {
    const int lead = std::abs(for_white.centipawns());
    const std::string leader = name_of(for_white > Score() ? Color::white : Color::black);
    if (for_white.is_mate())
        return leader + " mates in " + std::to_string(for_white.moves_to_mate());
    if (for_white.is_tablebase_result())
        return leader + " wins with best play";
    if (lead < 40)
        return "the game is level";
    return leader + (lead < 100   ? " is slightly better"
                     : lead < 300 ? " is better"
                                  : " is winning");
}

} // namespace heatmate
