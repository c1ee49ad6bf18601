#include "app/variation_viewer/variation_viewer.hpp"

#include "app/shared/wording.hpp"
#include "notation/move_text.hpp"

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
                    .default_answer = "next",
                    .names_enter = true};
}

/// The commands give the arrow keys to the viewer. Typed, the same words answer its question.
const Commands& VariationViewer::commands() const {
    static const Commands steps{{"Stepping",
                                 {"next"},
                                 "",
                                 "the next move of the line",
                                 CommandEffect::steps,
                                 {},
                                 {{ShortcutKey::right}}},
                                {"Stepping",
                                 {"previous"},
                                 "",
                                 "the move before",
                                 CommandEffect::steps,
                                 {},
                                 {{ShortcutKey::left}}}};
    return steps;
}

Scene VariationViewer::scene() const {
    const auto [index, plies] = steps_[shown_];
    Panel panel{
        .title = "Coach", .height = Panel::Height::fills, .messages = Panel::Messages::here};
    for (const CoachVariation& line : coach_lines_)
        panel.widgets.insert(
            panel.widgets.end(),
            {Prose{line.title, &line == &coach_lines_[index] ? Tone::strong : Tone::faint},
             Prose{line_text(board_at_end(line.before), line.moves),
                   &line == &coach_lines_[index] ? Tone::plain : Tone::faint},
             Prose{}});
    if (const std::string& lesson = coach_lines_[index].lesson; !lesson.empty())
        panel.widgets.emplace_back(Prose{lesson});
    if (!note().empty())
        panel.widgets.emplace_back(Prose{note()});
    return {
        .title = caption().written(), .board_state = board_state_, .panels = {std::move(panel)}};
}

void VariationViewer::handle(const Intent& intent) {
    const auto* chosen = std::get_if<intent::ChooseAnswer>(&intent);
    const auto* invocation = std::get_if<intent::RunCommand>(&intent);
    if (intent == Intent(intent::DismissQuestion{}))
        leave();
    else if (chosen != nullptr || invocation != nullptr)
        step((chosen != nullptr ? chosen->key : invocation->command) == "next" ? 1 : -1);
    else
        view_.context.say("Press Enter, or type previous or back.");
}

void VariationViewer::step(int direction) {
    if (direction > 0 && shown_ + 1 == steps_.size())
        return leave();
    shown_ = direction > 0 ? shown_ + 1 : std::max<std::size_t>(shown_, 1) - 1;
    show_step();
}

Text VariationViewer::caption() const {
    const auto [index, plies] = steps_[shown_];
    const CoachVariation& line = coach_lines_[index];
    const ScoreSheet::ListedMove& move = board_state_.sheet.moves.back();
    return line.title + ", " + std::to_string(plies) + " of " + std::to_string(line.moves.size()) +
           ": " +
           numbered_move_text(move.number, move.mover, move_text(move.san, line.moves[plies - 1]));
}

Text VariationViewer::note() const {
    const auto [index, plies] = steps_[shown_];
    const std::vector<Text>& notes = coach_lines_[index].notes;
    return plies <= notes.size() ? notes[plies - 1] : "";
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
    view_.context.narrate(join_texts({caption() + ".", note()}, " "));
}

void VariationViewer::leave() {
    view_.show(view_.highlight);
    view_.context.narrate(coach_lines_.front().notes.empty()
                              ? "That was the coach's line. The board is as it was."
                              : "Now play it yourself.");
    view_.context.go(GoBack{});
}

} // namespace heatmate::app
