#include "app/variation_viewer/variation_viewer.hpp"

#include "app/shared/wording.hpp"

#include <algorithm>
#include <span>

namespace heatmate::app {

VariationViewer::VariationViewer(GameView& view)
    : view_(view), coach_lines_(view.coach_state.coach_lines) {
    for (std::size_t coach_line = 0; coach_line < coach_lines_.size(); ++coach_line)
        for (std::size_t plies = 1; plies <= coach_lines_[coach_line].moves.size(); ++plies)
            steps_.push_back({coach_line, plies});
    show_step();
    if (view.context.config().is_watched)
        return;
    while (++shown_ < steps_.size())
        show_step();
    view.context.go(GoBack{});
}

std::optional<Question> VariationViewer::question() const {
    return Question{.prompt = shown_ + 1 < steps_.size()
                                  ? "Enter for the next move, previous, or back"
                                  : "Enter to finish, or previous",
                    .choices = {{"next", "Next", {"n", "show"}}, {"previous", "Previous", {"p"}}},
                    .default_answer = "next"};
}

void VariationViewer::handle(const Intent& intent) {
    const bool walks_on = intent == Intent(intent::ChooseAnswer{"next"});
    if (intent == Intent(intent::DismissQuestion{}) || (walks_on && shown_ + 1 == steps_.size()))
        return leave();
    if (!std::holds_alternative<intent::ChooseAnswer>(intent))
        return view_.context.say("Press Enter, or type previous or back.");
    shown_ = walks_on ? shown_ + 1 : std::max<std::size_t>(shown_, 1) - 1;
    show_step();
}

void VariationViewer::show_step() {
    const auto [index, plies] = steps_[shown_];
    const CoachVariation& coach_line = coach_lines_[index];
    Cursor cursor = cursor_after(coach_line.before);
    for (const Move move : std::span(coach_line.moves).first(plies))
        cursor.play(move);
    board_state_ = board_state_of(cursor, view_.names);
    board_state_.bottom = view_.bottom;
    board_state_.highlight = {current_squares_of(coach_line.pieces, cursor.board(), plies)};
    view_.context.tell(board_state_);
    view_.context.say(with_moves(coach_line.title + ", " + std::to_string(plies) + " of " +
                                 std::to_string(coach_line.moves.size()) + ": " +
                                 last_move_of(cursor) + "."));
}

void VariationViewer::leave() {
    view_.show(view_.highlight);
    view_.context.say("That was the coach's line. The board is as it was.");
    view_.context.go(GoBack{});
}

} // namespace heatmate::app
