#include "notation/pgn/revision.hpp"

#include <algorithm>
#include <iterator>
#include <span>

namespace heatmate {

namespace {

/// Cuts the ends that two lists have in common off both. Returns how many were at the front.
template <typename Item>
std::size_t cut_to_difference(std::span<const Item>& one, std::span<const Item>& other) {
    const std::size_t first = std::ranges::mismatch(one, other).in1 - one.begin();
    one = one.subspan(first);
    other = other.subspan(first);
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one = one.first(one.size() - 1);
        other = other.first(other.size() - 1);
    }
    return first;
}

/// The variation in which two moves differ, if they differ in nothing else.
std::optional<std::size_t> only_changed_variation(const PgnMove& from, const PgnMove& to) {
    if (from.move != to.move || from.san != to.san || from.marks != to.marks ||
        from.comments != to.comments)
        return std::nullopt;
    std::span<const PgnLine> before = from.variations;
    std::span<const PgnLine> after = to.variations;
    const std::size_t index = cut_to_difference(before, after);
    return before.size() == 1 && after.size() == 1 ? std::optional(index) : std::nullopt;
}

} // namespace

Revision::Revision(const PgnGame& from, const PgnGame& to)
    : tags_(from.tags == to.tags ? std::nullopt : std::optional(to.tags)), result_(to.result) {
    for (const PgnLine *old = &from.main_line, *now = &to.main_line;;) {
        std::span<const PgnMove> before = old->moves;
        std::span<const PgnMove> after = now->moves;
        first_ = cut_to_difference(before, after);
        const bool is_in_one_move = before.size() == 1 && after.size() == 1 &&
                                    old->comments_before == now->comments_before &&
                                    old->comments_after == now->comments_after;
        const auto inside =
            is_in_one_move ? only_changed_variation(before.front(), after.front()) : std::nullopt;
        if (!inside) {
            count_ = before.size();
            part_ = {now->comments_before, {after.begin(), after.end()}, now->comments_after};
            return;
        }
        variation_steps_.emplace_back(first_, *inside);
        old = &before.front().variations[*inside];
        now = &after.front().variations[*inside];
    }
}

void Revision::apply(PgnGame& game) {
    if (tags_)
        std::swap(*tags_, game.tags);
    std::swap(result_, game.result);
    PgnLine* line = &game.main_line;
    for (const auto& [move, variation] : variation_steps_)
        line = &line->moves[move].variations[variation];
    std::swap(part_.comments_before, line->comments_before);
    std::swap(part_.comments_after, line->comments_after);

    const auto first = line->moves.begin() + static_cast<std::ptrdiff_t>(first_);
    const auto end = first + static_cast<std::ptrdiff_t>(std::exchange(count_, part_.moves.size()));
    std::vector<PgnMove> coming =
        std::exchange(part_.moves, {std::move_iterator(first), std::move_iterator(end)});
    line->moves.insert(line->moves.erase(first, end), std::move_iterator(coming.begin()),
                       std::move_iterator(coming.end()));
}

} // namespace heatmate
