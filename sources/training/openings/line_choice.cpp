#include "training/openings/line_choice.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <iterator>
#include <set>

namespace heatmate::training {

namespace {

using RepertoireMove = Repertoire::RepertoireMove;
using RepertoirePosition = Repertoire::RepertoirePosition;

Card card_of(const RepertoirePosition& node, const RepertoireMove& edge) {
    return {CardKind::opening, node.key, to_uci(*edge.move.move)};
}

/// The user's move in a position, or null. Of several, the one answered last.
const RepertoireMove* my_move_at(const RepertoirePosition& node, const TrainingLog& training_log) {
    const auto last_answer = [&](const RepertoireMove* edge) {
        const auto found = training_log.histories().find(card_of(node, *edge));
        return found == training_log.histories().end() ? 0 : found->second.last_answer;
    };
    const std::vector<const RepertoireMove*> ways = node.playable_edges();
    return node.is_my_turn && !ways.empty() ? std::ranges::max(ways, {}, last_answer) : nullptr;
}

/// Chooses lines through a repertoire that lead to due cards first, and then to new ones.
class LineChooser {
public:
    LineChooser(std::shared_ptr<const Repertoire> repertoire, const TrainingLog& training_log,
                NodeChances chances)
        : repertoire_(std::move(repertoire)), chances_(std::move(chances)),
          priorities_(nodes().size()), my_moves_(nodes().size()) {
        chances_.resize(nodes().size());
        const Timestamp now = training_log.now();
        for (std::size_t index = nodes().size(); index-- > 0;) {
            const RepertoirePosition& node = nodes()[index];
            if ((my_moves_[index] = my_move_at(node, training_log)) != nullptr) {
                const Card card = card_of(node, *my_moves_[index]);
                priorities_[index] = std::max(
                    priorities_[index], training_log.is_due(card, now)     ? CardPriority::due
                                        : !training_log.has_answered(card) ? CardPriority::fresh
                                                                           : CardPriority::none);
            }
            if (node.parent)
                priorities_[*node.parent] = std::max(priorities_[*node.parent], priorities_[index]);
        }
    }

    /// The line that starts with `edge`. It ends where the repertoire does, or where a position
    /// repeats.
    PgnLine line_from(const RepertoireMove* edge) const {
        PgnLine line;
        for (std::set<std::size_t> seen; edge != nullptr;) {
            line.moves.push_back(edge->move);
            edge = edge->to && seen.insert(*edge->to).second ? way_from(*edge->to) : nullptr;
        }
        return line;
    }

    std::optional<PgnLine> line_for(const Board& board, Move move) const {
        for (const RepertoireMove& edge : nodes()[repertoire_->find(key_of(board)).value()].edges)
            if (edge.move.move == move)
                return line_from(&edge);
        return std::nullopt;
    }

    const RepertoireMove* way_from(std::size_t node) const {
        const std::vector<const RepertoireMove*> ways = nodes()[node].playable_edges();
        if (nodes()[node].is_my_turn || ways.empty())
            return my_moves_[node];
        return std::ranges::max(ways, {}, [this](const RepertoireMove* edge) {
            return std::pair(priorities_[*edge->to], chances_[*edge->to]);
        });
    }

private:
    enum class CardPriority : std::uint8_t { none, fresh, due };

    const std::vector<RepertoirePosition>& nodes() const { return repertoire_->nodes(); }

    std::shared_ptr<const Repertoire> repertoire_;
    NodeChances chances_;
    /// For each node, the highest priority of a card at it or below it.
    std::vector<CardPriority> priorities_;
    std::vector<const RepertoireMove*> my_moves_;
};

} // namespace

std::optional<Card> card_at(const RepertoirePosition& node, const TrainingLog& training_log) {
    const RepertoireMove* edge = my_move_at(node, training_log);
    return edge != nullptr ? std::optional(card_of(node, *edge)) : std::nullopt;
}

Exercise line_through(const std::shared_ptr<const Repertoire>& repertoire, const Card& card,
                      const TrainingLog& training_log, const NodeChances& chances) {
    constexpr std::size_t longest_title = 60;
    const std::vector<RepertoirePosition>& nodes = repertoire->nodes();
    const std::vector<std::size_t> way =
        repertoire->way_to(repertoire->find(card.position).value());
    const auto chooser = std::make_shared<const LineChooser>(repertoire, training_log, chances);
    const std::string& title = repertoire->chapters()[nodes[way.back()].chapter].title;
    Exercise exercise{.card = card,
                      .tree = {.start = repertoire->chapters()[nodes[way.front()].chapter].start},
                      .first_ply = nodes[way.front()].is_my_turn ? 0U : 1U,
                      .title = "Your repertoire" +
                               (title.empty() ? "" : ": " + shortened(title, longest_title)),
                      .task = "Play your line for " + name_of(repertoire->side()) + ".",
                      .other_line = [chooser](const Board& board, Move move) {
                          return chooser->line_for(board, move);
                      }};
    std::vector<PgnMove>& moves = exercise.tree.main_line.moves;
    for (std::size_t ply = 0; ply + 1 < way.size(); ++ply) {
        const RepertoirePosition& node = nodes[way[ply]];
        moves.push_back(std::ranges::find(node.edges, way[ply + 1], &RepertoireMove::to)->move);
        // Where the user has a choice, another move might bypass the card. So the exercise starts
        // after the choice.
        if (node.is_my_turn && node.playable_edges().size() > 1)
            exercise.first_ply = ply + 2;
    }
    std::ranges::copy(chooser->line_from(chooser->way_from(way.back())).moves,
                      std::back_inserter(moves));
    if (!training_log.has_answered(card))
        exercise.shown_from = way.size() - 1;
    return exercise;
}

} // namespace heatmate::training
