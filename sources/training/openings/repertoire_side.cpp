#include "training/openings/repertoire_side.hpp"

#include "core/text.hpp"
#include "storage/text_search.hpp"
#include "training/exercises/exercise.hpp"
#include "training/openings/repertoire.hpp"

#include <algorithm>
#include <span>

namespace heatmate::training {
namespace {

/// Counts that suggest whose repertoire a tree is: its owner has one reply to each of the
/// opponent's many moves, and moves last.
struct TreeShape {
    /// The moves beyond the first that each side is given in a position.
    ByColor<int> alternatives{};
    /// The lines that end with a move of each side.
    ByColor<int> last_moves{};

    /// The counts of one chapter, as it is written.
    explicit TreeShape(const PgnGame& chapter) {
        add(chapter.main_line, chapter.start.side_to_move);
    }

    /// The counts of all chapters merged, so that chapters with the same start add alternatives.
    explicit TreeShape(std::span<const PgnGame> games) {
        Repertoire graph(Color::white);
        for (const PgnGame& game : games)
            graph.add(game);
        for (const Repertoire::RepertoirePosition& node : graph.nodes()) {
            const Color mover = node.is_my_turn ? Color::white : Color::black;
            const auto sound =
                std::ranges::count_if(node.edges, [](const Repertoire::RepertoireMove& edge) {
                    return !is_marked_bad(edge.move);
                });
            alternatives[mover] += std::max(static_cast<int>(sound) - 1, 0);
            last_moves[opposite(mover)] += node.edges.empty() ? 1 : 0;
        }
    }

    void add(const PgnLine& line, Color mover) {
        for (const PgnMove& move : line.moves) {
            for (const PgnLine& variation : move.variations) {
                if (!is_marked_bad(move) && !is_marked_bad(variation.moves.front()))
                    ++alternatives[mover];
                add(variation, mover);
            }
            mover = opposite(mover);
        }
        ++last_moves[opposite(mover)];
    }

    std::optional<Color> by_choices() const {
        const auto side = side_with_more(alternatives);
        return side ? std::optional(opposite(*side)) : side;
    }
    std::optional<Color> by_last_moves() const { return side_with_more(last_moves); }

    static std::optional<Color> side_with_more(const ByColor<int>& counts) {
        const int lead = counts[Color::white] - counts[Color::black];
        return lead == 0 ? std::nullopt : std::optional(lead > 0 ? Color::white : Color::black);
    }
};

std::optional<Color> side_in_title(const std::vector<PgnTag>& tags) {
    const std::string title = to_lower(title_in(tags));
    const std::string words = " " + folded(title) + " ";
    ByColor<int> mentions{};
    for (const Color side : both_colors) {
        const std::string name = adjective_of(side);
        for (const std::string& phrase : {" as " + name + " ", " for " + name + " ",
                                          " with " + name + " ", " " + name + " repertoire "})
            mentions[side] += words.find(phrase) != std::string::npos ? 1 : 0;
        if (title == name || title.starts_with(name + ":") || title.starts_with(name + " -") ||
            title.find("(" + name + ")") != std::string::npos)
            ++mentions[side];
    }
    return TreeShape::side_with_more(mentions);
}

std::optional<Color> plain_side_of(const PgnGame& chapter, const TreeShape& shape) {
    if (const auto side = side_named(tag_value(chapter.tags, "Orientation")))
        return side;
    if (const auto side = shape.by_choices(); side && shape.alternatives[*side] == 0 &&
                                              shape.alternatives[opposite(*side)] >= 2 &&
                                              shape.by_last_moves() != opposite(*side))
        return side;
    return side_in_title(chapter.tags);
}

std::optional<Color> probable_side_of(const TreeShape& shape) {
    const auto side = shape.by_choices();
    const bool is_doubtful = side && shape.by_last_moves() == opposite(*side) &&
                             shape.alternatives[opposite(*side)] < shape.alternatives[*side] + 2;
    return is_doubtful ? std::nullopt : side;
}

bool has_both(const std::vector<std::optional<Color>>& sides) {
    return std::ranges::all_of(both_colors,
                               [&](Color side) { return std::ranges::count(sides, side) > 0; });
}

/// Whether chapters that are single lines make two repertoires when each goes to the side that
/// moves last in it: then neither side has a choice in its own.
bool splits_by_last_moves(const std::vector<PgnGame>& chapters,
                          const std::vector<TreeShape>& shapes, const TreeShape& whole) {
    ByColor<std::vector<PgnGame>> parts;
    for (std::size_t index = 0; index < chapters.size(); ++index)
        if (const auto side = shapes[index].by_last_moves())
            parts[*side].push_back(chapters[index]);
    // A few lines that end with the opponent's move do not make a repertoire of their own.
    const bool fits_one_side = std::ranges::count(whole.alternatives, 0) > 0;
    return std::ranges::all_of(both_colors, [&](Color side) {
        return !parts[side].empty() &&
               (!fits_one_side || 3 * parts[side].size() >= chapters.size()) &&
               TreeShape(parts[side]).alternatives[side] == 0;
    });
}

} // namespace

std::vector<std::optional<Color>> sides_of(const std::vector<PgnGame>& chapters,
                                           std::optional<Color> named) {
    std::vector<TreeShape> shapes;
    std::vector<std::optional<Color>> sides;
    for (const PgnGame& chapter : chapters)
        sides.push_back(plain_side_of(chapter, shapes.emplace_back(chapter)));
    if (named) {
        const bool is_mixed = has_both(sides);
        for (std::optional<Color>& side : sides)
            side = is_mixed && side == opposite(*named) ? std::nullopt : named;
        return sides;
    }
    for (std::size_t index = 0; index < chapters.size(); ++index)
        sides[index] = sides[index] ? sides[index] : probable_side_of(shapes[index]);
    if (std::ranges::count(sides, std::optional<Color>()) == 0)
        return sides;
    const TreeShape whole(chapters);
    const bool is_mixed = has_both(sides) || splits_by_last_moves(chapters, shapes, whole);
    const auto by_last_moves = chapters.size() > 1 ? whole.by_last_moves() : std::nullopt;
    const Color usual = whole.by_choices().value_or(by_last_moves.value_or(Color::white));
    for (std::size_t index = 0; index < chapters.size(); ++index)
        if (!sides[index])
            sides[index] = is_mixed ? shapes[index].by_last_moves().value_or(usual) : usual;
    return sides;
}

} // namespace heatmate::training
