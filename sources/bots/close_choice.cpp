#include "bots/close_choice.hpp"

#include <utility>
#include <vector>

namespace heatmate {

std::vector<ScoredMove> shortlist(MoveQueue queue) {
    std::vector<ScoredMove> best;
    for (; !queue.empty() && best.size() < shortlist_size; queue.pop())
        best.push_back(queue.top());
    return best;
}

Move pick_close_move(MoveQueue queue, Margin margin, Random& random) {
    std::vector<ScoredMove> close = shortlist(std::move(queue));
    const int lowest = close.front().score - static_cast<int>(margin);
    std::erase_if(close,
                  [lowest](const ScoredMove& candidate) { return candidate.score < lowest; });
    return random.pick(close).move;
}

} // namespace heatmate
