#include "app/line_viewer/line_viewer.hpp"

#include "app/shared/wording.hpp"

#include <algorithm>
#include <span>

namespace heatmate::app {

LineViewer::LineViewer(GameView& view) : view_(view), exhibits_(view.coach_state.exhibits) {
    for (std::size_t exhibit = 0; exhibit < exhibits_.size(); ++exhibit)
        for (std::size_t plies = 1; plies <= exhibits_[exhibit].moves.size(); ++plies)
            steps_.push_back({exhibit, plies});
    show_step();
    if (view.context.config().is_watched)
        return;
    while (++shown_ < steps_.size())
        show_step();
    view.context.go(Back{});
}

std::optional<Question> LineViewer::question() const {
    return Question{.prompt = shown_ + 1 < steps_.size()
                                  ? "Enter for the next move, previous, or back"
                                  : "Enter to finish, or previous",
                    .choices = {{"next", "Next", {"n", "show"}}, {"previous", "Previous", {"p"}}},
                    .default_answer = "next"};
}

void LineViewer::handle(const Intent& intent) {
    const bool walks_on = intent == Intent(intent::Choose{"next"});
    if (intent == Intent(intent::Dismiss{}) || (walks_on && shown_ + 1 == steps_.size()))
        return leave();
    if (!std::holds_alternative<intent::Choose>(intent))
        return view_.context.say("Press Enter, or type previous or back.");
    shown_ = walks_on ? shown_ + 1 : std::max<std::size_t>(shown_, 1) - 1;
    show_step();
}

void LineViewer::show_step() {
    const auto [index, plies] = steps_[shown_];
    const CoachLine& exhibit = exhibits_[index];
    Cursor cursor = cursor_after(exhibit.before);
    for (const Move move : std::span(exhibit.moves).first(plies))
        cursor.play(move);
    board_state_ = board_state_of(cursor, view_.names);
    board_state_.bottom = view_.bottom;
    board_state_.highlight = {whereabouts(exhibit.pieces, cursor.board(), plies)};
    view_.context.tell(board_state_);
    view_.context.say(with_moves(exhibit.title + ", " + std::to_string(plies) + " of " +
                                 std::to_string(exhibit.moves.size()) + ": " +
                                 last_move_of(cursor) + "."));
}

void LineViewer::leave() {
    view_.show(view_.highlight);
    view_.context.say("That was the coach's line. The board is as it was.");
    view_.context.go(Back{});
}

} // namespace heatmate::app
