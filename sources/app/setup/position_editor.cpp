#include "app/setup/position_editor.hpp"

#include "app/dialogs/loading.hpp"
#include "app/shared/wording.hpp"
#include "core/fen.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::app {

PositionEditor::PositionEditor(AppContext& context, const OpenPositionEditor& task)
    : edited_(context, task) {
    context.tell(edited_.board_state());
    context.narrate("Set up a position. Type clear, then the pieces, as in: white king e1, pawns "
                    "a2 b2. Then done.");
}

HelpOverview PositionEditor::help() const {
    return {"Place the pieces, and say who is to move.",
            "clear white black remove turn castling fen done play cancel"};
}

void PositionEditor::handle(const Intent& intent) {
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        position_editor_commands().run(edited_, *invocation);
    else if (const auto* attempt = std::get_if<intent::PlayMove>(&intent))
        move_piece(attempt->move);
    else if (const auto* typed = std::get_if<intent::TypedLine>(&intent);
             typed != nullptr && !typed->line.empty())
        take_text(typed->line);
    else if (intent == Intent(intent::DismissQuestion{}))
        edited_.context.go(GoBack{});
}

Scene PositionEditor::scene() const {
    Scene scene{
        .title = "Set up a position",
        .board_state = edited_.board_state(),
        .panels = {{"Pieces", {palette_of(edited_)}, Panel::Place::right, Panel::Height::fills},
                   {"",
                    {Prose{"Choose a piece and click on squares, or drag it. Or type: white "
                           "Ke1 Qd1 e2",
                           Tone::faint}},
                    Panel::Place::bottom,
                    Panel::Height::fits,
                    Panel::Messages::here}},
        .buttons = {button_for("Done", "done", "", Button::State::suggested)},
        .prompt = "Set up"};
    for (const std::string command : {"play", "clear", "start", "undo", "flip"})
        scene.buttons.push_back(button_for(capitalized(command), command));
    scene.buttons.push_back({"Cancel", intent::DismissQuestion{}});
    if (edited_.tool != EditedPosition::Tool(EditedPosition::MovePieceTool{}))
        scene.square_command = "put";
    else
        for (const Square square : all_squares)
            if (edited_.wanted().pieces[square])
                scene.destinations.push_back({square, {}});
    return scene;
}

void PositionEditor::move_piece(Move move) {
    PositionSetup position = edited_.wanted();
    const std::optional<ColoredPiece> piece =
        std::exchange(position.pieces[move.from], std::nullopt);
    if (!piece)
        return edited_.context.say("Square " + name_of(move.from) + " is empty.");
    position.pieces[move.to] = piece;
    edited_.change(position, "The " + name_of(*piece) + " is now on " + name_of(move.to));
}

void PositionEditor::take_text(const std::string& line) {
    if (const auto move = parse_uci(replace_all(replace_all(to_lower(line), " ", ""), "-", "")))
        return move_piece(*move);
    if (looks_like_fen(line))
        return position_editor_commands().run(edited_, {"fen", line});
    edited_.context.say(fixed_line_for(
        {MoveError::Kind::not_understood,
         in_quotes(line) +
             " is not a command here. Begin with the colour, as in white Ke1; or type help."}));
}

} // namespace heatmate::app
