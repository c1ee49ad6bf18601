#include "ui/review/report.hpp"

#include "core/text.hpp"
#include "notation/san.hpp"
#include "rules/game.hpp"

#include <span>
#include <utility>

namespace heatmate::ui {

std::string labelled_move(const coach::Review& review, std::size_t ply) {
    return numbered_line(board_at_end(review.line_before(ply)),
                         std::span(review.game.moves).subspan(ply, 1));
}

std::string turning_point_text(const coach::Review& review, std::size_t ply) {
    const coach::Verdict& verdict = review.verdicts[ply];
    const Board board = board_at_end(review.line_before(ply));
    return "Move " + labelled_move(review, ply) +
           (verdict.judgement == coach::Judgement::inaccuracy ? " is an " : " is a ") +
           name_of(verdict.judgement) + " (" + to_string(review.scores[ply]) + " to " +
           to_string(review.scores[ply + 1]) + "). " + coach::consequence_of(board, verdict) +
           " Better was " + numbered_line(board, coach::shown_part(verdict.best)) + ".";
}

Scene turning_point_scene(const Reviewed& reviewed, std::size_t ply, Color bottom) {
    const coach::Review& review = *reviewed.review;
    Board board = *Board::from_setup(review.game.start);
    ScoreSheet sheet{board.move_number(), board.side_to_move(), {}, ply};
    for (const Move move : review.line_before(ply).moves)
        sheet.sans.push_back(play_as_san(board, move));
    Scene scene = scene_of(board, bottom);
    const Move better = review.verdicts[ply].best.moves.front();
    scene.sheet = std::move(sheet);
    scene.marked = {better.from, better.to};
    scene.score = review.scores[ply];
    for (const Color color : both_colors)
        scene.seats[color].name = reviewed.names[color];
    return scene;
}

std::vector<Event> whole_report(const Reviewed& reviewed, Color bottom) {
    std::vector<Event> events{reviewed};
    for (const std::size_t ply : reviewed.review->turning_points()) {
        events.emplace_back(BoardShown{turning_point_scene(reviewed, ply, bottom)});
        events.emplace_back(Notice{turning_point_text(*reviewed.review, ply)});
    }
    return events;
}

std::string accuracy_line(const coach::Review& review) {
    // A side that made no move lost nothing.
    const auto text = [&](Color side) {
        return name_of(side) + " " + with_decimals(review.accuracy[side].value_or(100), 1);
    };
    return "Accuracy: " + text(Color::white) + ", " + text(Color::black);
}

std::string counts_text(const coach::Review& review, Color side) {
    const int inaccuracies = review.count(side, coach::Judgement::inaccuracy);
    return std::to_string(inaccuracies) +
           (inaccuracies == 1 ? " inaccuracy, " : " inaccuracies, ") +
           counted(review.count(side, coach::Judgement::mistake), "mistake") + ", " +
           counted(review.count(side, coach::Judgement::blunder), "blunder");
}

std::vector<std::string> mate_remarks(const coach::Review& review) {
    std::vector<std::string> remarks;
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        if (const auto& reason = review.verdicts[ply].reason; reason && reason->is_about_mate())
            remarks.push_back(labelled_move(review, ply) + " " + reason->text);
    return remarks;
}

std::vector<double> graph_heights(const coach::Review& review, int columns) {
    std::vector<double> heights;
    for (int column = 0; column < columns; ++column)
        heights.push_back(
            coach::win_percent(review.scores[((column + 1) * review.scores.size() - 1) / columns]) /
            100);
    return heights;
}

} // namespace heatmate::ui
