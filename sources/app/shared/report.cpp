#include "app/shared/report.hpp"

#include "app/shared/table.hpp"
#include "app/shared/wording.hpp"
#include "core/text.hpp"
#include "notation/san.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace heatmate::app {

namespace {

int move_number_of(const coach::Review& review, std::size_t ply) {
    return review.game.start.move_number +
           (static_cast<int>(ply) + index_of(review.game.start.side_to_move)) / 2;
}

/// Who stood better from which move on.
std::string course_of(const coach::Review& review) {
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

std::string accuracy_line(const coach::Review& review) {
    // A side that made no move lost nothing.
    const auto text = [&](Color side) {
        return name_of(side) + " " + with_decimals(review.accuracy[side].value_or(100), 1);
    };
    return "Accuracy: " + text(Color::white) + ", " + text(Color::black);
}

std::string counts_text(const coach::Review& review, Color side) {
    return counted(review.count(side, coach::Judgement::inaccuracy), "inaccuracy", "inaccuracies") +
           ", " + counted(review.count(side, coach::Judgement::mistake), "mistake") + ", " +
           counted(review.count(side, coach::Judgement::blunder), "blunder");
}

} // namespace

std::string labelled_move(const coach::Review& review, std::size_t ply) {
    return numbered_line(board_at_end(review.line_before(ply)),
                         std::span(review.game.moves).subspan(ply, 1));
}

Text turning_point_text(const coach::Review& review, std::size_t ply) {
    const coach::Verdict& verdict = review.verdicts[ply];
    const Board board = board_at_end(review.line_before(ply));
    return with_moves("Move " + labelled_move(review, ply) +
                      (verdict.judgement == coach::Judgement::inaccuracy ? " is an " : " is a ") +
                      name_of(verdict.judgement) + " (" + to_string(review.scores[ply]) + " to " +
                      to_string(review.scores[ply + 1]) + "). " +
                      coach::consequence_of(board, verdict) + " Better was " +
                      numbered_line(board, coach::shown_part(verdict.best)) + ".");
}

Highlight better_move_at(const coach::Review& review, std::size_t ply) {
    const Move better = review.verdicts[ply].best.moves.front();
    return {{better.from, better.to}};
}

std::vector<double> graph_of(const coach::Review& review) {
    std::vector<double> chances;
    for (const Score score : review.scores)
        chances.push_back(coach::win_percent(score) / 100);
    return chances;
}

Summary summary_of(const coach::Review& review, const ByColor<std::string>& names) {
    Summary summary{
        .opening = review.opening,
        .graph = graph_of(review),
        .first_move = move_number_of(review, 0),
        .last_move = move_number_of(review, review.verdicts.size() - 1),
        .course = course_of(review),
        .accuracy = accuracy_line(review),
        .names = names,
        .counts = {counts_text(review, Color::white), counts_text(review, Color::black)}};
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        if (const auto& reason = review.verdicts[ply].reason; reason && reason->is_about_mate())
            summary.mates.push_back(with_moves(labelled_move(review, ply) + " " + reason->text));
    return summary;
}

std::vector<Event> whole_report(const coach::Review& review, const ByColor<std::string>& names,
                                Color bottom) {
    std::vector<Event> events{summary_of(review, names)};
    Cursor cursor({.start = review.game.start});
    for (const std::size_t ply : review.turning_points()) {
        while (cursor.ply() < ply)
            cursor.play(review.game.moves[cursor.ply()]);
        Picture picture = picture_of(cursor, names);
        picture.bottom = bottom;
        picture.last_move.reset();
        picture.highlight = better_move_at(review, ply);
        picture.score = review.scores[ply];
        events.emplace_back(std::move(picture));
        events.emplace_back(Notice{turning_point_text(review, ply)});
    }
    return events;
}

} // namespace heatmate::app
