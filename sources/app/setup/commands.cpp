#include "app/commands/position_questions.hpp"
#include "app/commands/shared_commands.hpp"
#include "app/dialogs/new_game.hpp"
#include "app/setup/position_editor.hpp"
#include "core/castling_field.hpp"
#include "core/fen.hpp"
#include "core/text.hpp"
#include "notation/board_words.hpp"
#include "notation/fen_reader.hpp"
#include "notation/move_words.hpp"
#include "notation/piece_list.hpp"
#include "rules/setup_check.hpp"

#include <utility>

namespace heatmate::app {

namespace {

std::optional<Color> colour_named(std::string_view word) {
    for (const Color color : both_colors)
        if (!word.empty() && adjective_of(color).starts_with(to_lower(word)))
            return color;
    return std::nullopt;
}

template <Color Side>
void place_men(EditedPosition& diagram, std::string_view text) {
    Setup position = diagram.wanted();
    if (to_lower(text) == "to move") {
        position.side_to_move = Side;
        return diagram.change(position, name_of(Side) + " to move");
    }
    const auto men = read_listed_men(text, diagram.context.settings().letters);
    if (!men)
        return diagram.context.say(capitalized(men.error().message) + ", so nothing is placed.");
    std::vector<std::string> words;
    for (const auto& [kind, square] : *men) {
        position.men[square] = ColoredPiece{Side, kind};
        words.push_back(name_of(kind) + " on " + name_of(square));
    }
    diagram.change(position, name_of(Side) + " " + listed(words));
}

void remove_men(EditedPosition& diagram, std::string_view text) {
    const auto men = read_listed_men(text, diagram.context.settings().letters);
    if (!men)
        return diagram.context.say(capitalized(men.error().message) + ", so nothing is removed.");
    Setup position = diagram.wanted();
    std::vector<std::string> words;
    for (const ListedPiece& named : *men)
        if (const auto man = std::exchange(position.men[named.square], std::nullopt))
            words.push_back("the " + name_of(*man) + " on " + name_of(named.square));
    if (words.empty())
        return diagram.context.say("Nothing stands there.");
    diagram.change(position, "Removed " + listed(words));
}

void set_turn(EditedPosition& diagram, std::string_view text) {
    const auto color = colour_named(text);
    if (!color)
        return diagram.context.say(in_quotes(text) + " is not white or black.");
    Setup position = diagram.wanted();
    position.side_to_move = *color;
    diagram.change(position, name_of(*color) + " to move");
}

void set_castling(EditedPosition& diagram, std::string_view text) {
    Setup position = diagram.wanted();
    position.castling = {};
    const std::string word = to_lower(text);
    const std::string field = word == "none"  ? "-"
                              : word == "all" ? "KQkq"
                                              : replace_all(text, " ", "");
    if (const auto error = read_castling_field(field, position))
        return diagram.context.complain(*error);
    diagram.change_castling(position);
}

void set_en_passant(EditedPosition& diagram, std::string_view text) {
    Setup position = diagram.wanted();
    position.en_passant = parse_square(text);
    if (!position.en_passant && !is_one_of(to_lower(text), {"-", "none"}))
        return diagram.context.say(
            "Name the square that a pawn has just passed, as in: passant e3.");
    diagram.change(position,
                   "En passant: " + (position.en_passant ? name_of(*position.en_passant) : "none"));
}

void show_or_set_fen(EditedPosition& diagram, std::string_view text) {
    if (text.empty())
        return diagram.context.say("FEN: " + to_fen(diagram.position()), Notice::Kind::fixed);
    auto position = parse_fen(text, variant_of_fen(text, diagram.wanted().variant));
    if (!position)
        return diagram.context.complain({"bad FEN: " + position.error().message});
    if (!plausible_double_step(*position))
        position->en_passant.reset();
    diagram.start_from(*position, "The position is taken");
}

void pick_tool(EditedPosition& diagram, std::string_view text) {
    const auto [first, second] = split_first_word(text);
    const auto color = colour_named(first);
    const auto kind = parse_kind_word(second);
    if (color && kind)
        diagram.tool = ColoredPiece{*color, *kind};
    else if (is_one_of(to_lower(text), {"eraser", "none"}))
        diagram.tool = to_lower(text) == "none" ? EditedPosition::Tool() : EditedPosition::Eraser{};
    else
        return diagram.context.say("Type it as: pick white queen, pick eraser, or pick none.");
    diagram.context.say(color ? "Each square now gets a " + name_of(ColoredPiece{*color, *kind}) +
                                    ", or loses it."
                        : diagram.tool == EditedPosition::Tool() ? "Men can now be moved."
                                                                 : "Each square is now emptied.");
}

void put_on_square(EditedPosition& diagram, std::string_view text) {
    const auto square = parse_square(text);
    if (!square || diagram.tool == EditedPosition::Tool())
        return diagram.context.say("First pick a man, as in pick white queen; then put d1.");
    Setup position = diagram.wanted();
    const ColoredPiece* man = std::get_if<ColoredPiece>(&diagram.tool);
    position.men[*square] =
        man != nullptr && position.men[*square] != *man ? std::optional(*man) : std::nullopt;
    diagram.change(position, square_in_words(position, *square));
}

void show_diagram(EditedPosition& diagram, std::string_view /*unused*/) {
    diagram.context.tell(diagram.board_state());
    for (const Color color : both_colors)
        diagram.context.say(by_ear(side_in_words(diagram.wanted(), color)));
    diagram.context.say(by_ear(diagram.status()));
}

void flip_diagram(EditedPosition& diagram, std::string_view /*unused*/) {
    diagram.bottom = opposite(diagram.bottom);
    diagram.context.tell(diagram.board_state());
    diagram.context.say(by_ear(name_of(diagram.bottom) + " is now at the bottom of the board."));
}

void play_diagram(EditedPosition& diagram, std::string_view /*unused*/) {
    const Expected<Board> board = diagram.board();
    if (!board)
        return diagram.finish();
    const GamePlan plan{.game = Game(*board, diagram.context.settings().clock)};
    if (const auto outcome = plan.game.outcome())
        diagram.context.say("There is nothing to play: " + outcome_in_words(*outcome) + ".");
    else
        ask_who_plays(diagram.context, plan);
}

void show_set_up_help(EditedPosition& diagram, std::string_view topic) {
    diagram.context.tell(help_on(topic.empty() ? "all" : topic, set_up_commands().commands()));
}

PositionQuery sight_of_diagram(const EditedPosition& diagram) {
    return {diagram.position(), diagram.bottom};
}

} // namespace

const CommandTable<EditedPosition>& set_up_commands() {
    using enum CommandEffect;
    static const auto view =
        CommandTable<EditedPosition>()
            .add(
                "Placing",
                {{"clear", "", "an empty board", adjusts,
                  [](EditedPosition& diagram, std::string_view) {
                      diagram.start_from({.variant = diagram.wanted().variant},
                                         "The board is empty");
                  }},
                 {"start reset", "", "the usual first position", adjusts,
                  [](EditedPosition& diagram, std::string_view) {
                      diagram.start_from(standard_setup(), "The first position");
                  }},
                 {"white white:", "MEN", "as in: white Ke1 Qd1 e2, or white king e1, pawns a2 b2",
                  adjusts, place_men<Color::white>},
                 {"black black:", "MEN", "the same for Black", adjusts, place_men<Color::black>},
                 {"remove delete", "SQUARES", "empty them; e2 e4 moves a man", adjusts, remove_men},
                 {"turn", "COLOUR", "who is to move", adjusts, set_turn},
                 {"castling", "RIGHTS", "of KQkq, with capitals for White; or none", adjusts,
                  set_castling},
                 {"passant ep", "SQUARE", "the one that a pawn has just passed", adjusts,
                  set_en_passant},
                 {"fen", "[FEN]", "the position as FEN, or from one", adjusts, show_or_set_fen},
                 {"pick", "MAN", "as a click on the palette: white queen, eraser or none", adjusts,
                  pick_tool},
                 {"put", "SQUARE", "as a click on the board", adjusts, put_on_square},
                 {"undo", "", "take back the last change", adjusts,
                  [](EditedPosition& diagram, std::string_view) { diagram.undo(); }}})
            .add("Looking", {{"board position", "", "show the position", looks, show_diagram},
                             {"flip", "", "turn the board round", looks, flip_diagram}})
            .add("Looking", position_questions<EditedPosition, sight_of_diagram>())
            .add("Other",
                 {{"done study", "", "study the position", adjusts,
                   [](EditedPosition& diagram, std::string_view) { diagram.finish(); }},
                  {"play", "", "play it against anyone", adjusts, play_diagram},
                  {"cancel back", "", "leave the study as it was", overrules,
                   [](EditedPosition& diagram, std::string_view) { diagram.context.go(Back{}); }}})
            .add("Other", exit_commands<EditedPosition>())
            .add("Other", {{"help ?", "[TOPIC]", "this list", looks, show_set_up_help}});
    return view;
}

} // namespace heatmate::app
