#include "app/setup/edited_position.hpp"

#include "core/text.hpp"
#include "rules/setup_check.hpp"

#include <utility>

namespace heatmate::app {

namespace {

std::string castling_words(const CastlingRights& rights) {
    std::vector<std::string> parts;
    for (const Color color : both_colors)
        for (const Wing wing : both_wings)
            if (rights.has(color, wing))
                parts.push_back(name_of(color) + (wing == Wing::kingside ? " short" : " long"));
    return "Castling: " + (parts.empty() ? "none" : listed(parts));
}

LinkedText typing_help(const PositionSetup& position) {
    std::vector<Paragraph> rows;
    for (const std::string& line :
         std::vector<std::string>{"Type, for example:", "", "clear", "white Ke1 Qd1 e2",
                                  "black Ke8", "remove e2", "turn black", "castling KQ",
                                  "done, play, or cancel", "", castling_words(position.castling)})
        rows.push_back(paragraph_of(line));
    return {LinkedText::Overflow::wrap, std::move(rows)};
}

} // namespace

EditedPosition::EditedPosition(AppContext& shared, OpenPositionEditor task)
    : context(shared), bottom(task.bottom),
      on_done_(std::move(task.on_done)), steps_{{task.position}} {}

PositionSetup EditedPosition::position() const {
    PositionSetup position = wanted();
    position.castling = plausible_castling_rights(position);
    return position;
}

Expected<Board> EditedPosition::board() const {
    Expected<Board> board = Board::from_setup(wanted());
    for (const Color color : both_colors)
        for (const Wing wing : both_wings)
            if (board && steps_.back().insists_on_castling && wanted().castling.has(color, wing) &&
                !position().castling.has(color, wing))
                return Error{name_of(color) + " cannot castle " +
                             (wing == Wing::kingside ? "short" : "long") +
                             ", since king and rook are not at home"};
    if (board && wanted().en_passant && !plausible_double_step(wanted()))
        return Error{"no pawn can just have passed " + name_of(*wanted().en_passant)};
    return board;
}

std::string EditedPosition::status() const {
    const Expected<Board> sound = board();
    return sound ? name_of(wanted().side_to_move) + " to move" : capitalized(sound.error().message);
}

BoardState EditedPosition::board_state() const {
    return {.position = position(),
            .bottom = bottom,
            .status = status(),
            .captions = {typing_help(position())}};
}

void EditedPosition::change(const PositionSetup& position, const std::string& words) {
    UndoStep step{position, steps_.back().insists_on_castling};
    // An edited position has no history, so its move counters start again.
    step.position.halfmove_clock = 0;
    step.position.move_number = 1;
    if (position.en_passant == wanted().en_passant && !plausible_double_step(position))
        step.position.en_passant.reset();
    steps_.push_back(step);
    show(words);
}

void EditedPosition::start_from(const PositionSetup& position, const std::string& words) {
    steps_.push_back({position});
    show(words);
}

void EditedPosition::change_castling(const PositionSetup& position) {
    steps_.push_back({position, true});
    show(castling_words(position.castling));
}

void EditedPosition::undo() {
    if (steps_.size() == 1)
        return context.say("There is no change to undo.");
    steps_.pop_back();
    show("The last change is undone");
}

void EditedPosition::finish() {
    const Expected<Board> sound = board();
    if (!sound)
        return context.say("The position cannot be used: " + sound.error().message + ".");
    on_done_(*sound);
    context.go(GoBack{});
}

void EditedPosition::show(const std::string& words) {
    context.tell(board_state());
    context.say(speech_only(words));
}

} // namespace heatmate::app
