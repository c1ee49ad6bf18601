#include "app/shared/review_report.hpp"

#include "app/shared/explanation.hpp"
#include "app/shared/game_view.hpp"
#include "app/shared/wording.hpp"
#include "coach/story.hpp"
#include "coach/wording/explanations.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>

namespace heatmate::app {

namespace {

int move_number_of(const coach::GameReview& review, std::size_t ply) {
    return review.game.start.move_number +
           (static_cast<int>(ply) + index_of(review.game.start.side_to_move)) / 2;
}

/// Who stood better from which move on.
std::string narrative_of(const coach::GameReview& review) {
    constexpr double clear_lead = 20;
    constexpr std::size_t most_changes = 8;
    std::vector<std::string> changes;
    std::string last = "the game is level";
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply) {
        const double lead = coach::win_percent(review.scores[ply + 1]) - 50;
        const std::string state = lead > clear_lead                 ? "White leads"
                                  : lead < -clear_lead              ? "Black leads"
                                  : std::abs(lead) < clear_lead / 2 ? "the game is level"
                                                                    : last;
        if (std::exchange(last, state) != state)
            changes.push_back("From move " + std::to_string(move_number_of(review, ply)) + " " +
                              state + ".");
    }
    if (changes.size() > most_changes)
        return "The lead changed often. " + changes.back();
    return changes.empty() ? "Neither side had a clear lead." : join(changes, " ");
}

std::string accuracy_line(const coach::GameReview& review) {
    const auto text = [&](Color side) {
        return name_of(side) + " " +
               (review.accuracy[side] ? with_decimals(*review.accuracy[side], 1) : "none");
    };
    return "Accuracy: " + text(Color::white) + ", " + text(Color::black);
}

std::string counts_text(const coach::GameReview& review, Color side) {
    return counted(review.count(side, coach::MoveClassification::inaccuracy), "inaccuracy",
                   "inaccuracies") +
           ", " + counted(review.count(side, coach::MoveClassification::mistake), "mistake") +
           ", " + counted(review.count(side, coach::MoveClassification::blunder), "blunder");
}

/// The explanation of how the game was lost, preceded by the final board if that shows a mate.
std::vector<Event> story_events(const coach::GameReview& review, const coach::GameNarrative& story,
                                const ByColor<std::string>& names, Color bottom) {
    std::vector<Event> events;
    if (story.mate) {
        const Cursor cursor = cursor_after(review.game);
        BoardState board_state = board_state_of(cursor, names);
        board_state.bottom = bottom;
        board_state.highlight = {squares_on(cursor.board(), story.mate->pieces)};
        events.emplace_back(std::move(board_state));
    }
    events.emplace_back(Notice{story.text});
    return events;
}

} // namespace

Text labelled_move(const coach::GameReview& review, std::size_t ply) {
    return line_text(board_at_end(review.line_before(ply)),
                     std::span(review.game.moves).subspan(ply, 1));
}

Text turning_point_text(const coach::GameReview& review, std::size_t ply) {
    return explanation_of(review.line_before(ply), review.verdicts[ply],
                          review.ratings[review.mover_of(ply)]);
}

Highlight better_move_at(const coach::GameReview& review, std::size_t ply) {
    const Board board = board_at_end(review.line_before(ply));
    const Move played = review.verdicts[ply].move;
    const Move better = review.verdicts[ply].best.moves.front();
    return {.comparison = {{played, better, to_san(board, played), to_san(board, better)}}};
}

std::string mark_of(coach::MoveClassification judgement) {
    return EnumArray<coach::MoveClassification, const char*, 4>{"", "?!", "?", "??"}[judgement];
}

std::vector<std::size_t> turning_points_of(const coach::GameReview& review,
                                           std::optional<Color> learner) {
    constexpr std::size_t most_lessons = 5;
    std::vector<std::size_t> plies =
        review.ranked_mistakes(learner, coach::MoveClassification::mistake);
    if (plies.empty())
        plies = review.ranked_mistakes(learner, coach::MoveClassification::inaccuracy);
    plies.resize(std::min(plies.size(), most_lessons));
    std::vector<std::size_t> hard_good_moves = review.hard_good_moves();
    std::erase_if(hard_good_moves,
                  [&](std::size_t ply) { return learner && review.mover_of(ply) != learner; });
    if (!hard_good_moves.empty())
        plies.push_back(std::ranges::max(hard_good_moves, {}, [&](std::size_t ply) {
            return review.peer_stats_at(ply).mistake_share;
        }));
    return plies;
}

Graph evaluation_graph(const coach::GameReview& review) {
    Graph graph{.kind = Graph::Kind::evaluation, .summary = narrative_of(review), .marks = {""}};
    for (const Score score : review.scores)
        graph.values.push_back(coach::win_percent(score) / 100);
    for (const coach::MoveVerdict& verdict : review.verdicts)
        graph.marks.push_back(mark_of(verdict.judgement));
    return graph;
}

ReviewSummary summary_of(const coach::GameReview& review, const ByColor<std::string>& names) {
    const Graph graph = evaluation_graph(review);
    ReviewSummary summary{
        .opening = review.opening,
        .graph = graph.values,
        .marks = graph.marks,
        .first_move = move_number_of(review, 0),
        .last_move = move_number_of(review, review.verdicts.size() - 1),
        .narrative = graph.summary,
        .accuracy = accuracy_line(review),
        .names = names,
        .counts = {counts_text(review, Color::white), counts_text(review, Color::black)}};

    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        if (const auto& reason = review.verdicts[ply].reason; reason && reason->is_about_mate())
            summary.mates.push_back(labelled_move(review, ply) + " " + coach::summary_of(*reason));
    return summary;
}

std::vector<Event> whole_report(const coach::GameReview& review, const ByColor<std::string>& names,
                                Color bottom, GameResult result,
                                std::optional<Termination> ending) {
    std::vector<Event> events{summary_of(review, names)};
    for (const std::size_t ply : turning_points_of(review, std::nullopt)) {
        BoardState board_state = board_state_of(cursor_after(review.line_before(ply)), names);
        board_state.bottom = bottom;
        board_state.last_move.reset();
        board_state.highlight = better_move_at(review, ply);
        board_state.score = review.scores[ply];
        events.emplace_back(std::move(board_state));
        events.emplace_back(Notice{turning_point_text(review, ply)});
    }
    if (const auto loser = coach::loser_of(review.game, result))
        std::ranges::move(
            story_events(review, coach::story_of(review, *loser, ending), names, bottom),
            std::back_inserter(events));
    return events;
}

} // namespace heatmate::app
