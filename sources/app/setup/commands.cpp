#include "app/commands/global_commands.hpp"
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
void place_pieces(EditedPosition& edited, std::string_view text) {
    PositionSetup position = edited.wanted();
    if (to_lower(text) == "to move") {
        position.side_to_move = Side;
        return edited.change(position, name_of(Side) + " to move");
    }
    const auto pieces = read_piece_list(text, edited.context.settings().letters);
    if (!pieces)
        return edited.context.say(capitalized(pieces.error().message) + ", so nothing is placed.");
    std::vector<std::string> words;
    for (const auto& [kind, square] : *pieces) {
        position.pieces[square] = ColoredPiece{Side, kind};
        words.push_back(name_of(kind) + " on " + name_of(square));
    }
    edited.change(position, name_of(Side) + " " + listed(words));
}

void remove_pieces(EditedPosition& edited, std::string_view text) {
    const auto pieces = read_piece_list(text, edited.context.settings().letters);
    if (!pieces)
        return edited.context.say(capitalized(pieces.error().message) + ", so nothing is removed.");
    PositionSetup position = edited.wanted();
    std::vector<std::string> words;
    for (const ListedPiece& named : *pieces)
        if (const auto piece = std::exchange(position.pieces[named.square], std::nullopt))
            words.push_back("the " + name_of(*piece) + " on " + name_of(named.square));
    if (words.empty())
        return edited.context.say("Nothing stands there.");
    edited.change(position, "Removed " + listed(words));
}

void set_turn(EditedPosition& edited, std::string_view text) {
    const auto color = colour_named(text);
    if (!color)
        return edited.context.say(in_quotes(text) + " is not white or black.");
    PositionSetup position = edited.wanted();
    position.side_to_move = *color;
    edited.change(position, name_of(*color) + " to move");
}

void set_castling(EditedPosition& edited, std::string_view text) {
    PositionSetup position = edited.wanted();
    position.castling = {};
    const std::string word = to_lower(text);
    const std::string field = word == "none"  ? "-"
                              : word == "all" ? "KQkq"
                                              : replace_all(text, " ", "");
    if (const auto error = read_castling_field(field, position))
        return edited.context.complain(*error);
    edited.change_castling(position);
}

void set_en_passant(EditedPosition& edited, std::string_view text) {
    PositionSetup position = edited.wanted();
    position.en_passant = parse_square(text);
    if (!position.en_passant && !is_one_of(to_lower(text), {"-", "none"}))
        return edited.context.say(
            "Name the square that a pawn has just passed, as in: passant e3.");
    edited.change(position,
                  "En passant: " + (position.en_passant ? name_of(*position.en_passant) : "none"));
}

void show_or_set_fen(EditedPosition& edited, std::string_view text) {
    if (text.empty())
        return edited.context.say("FEN: " + to_fen(edited.position()), Notice::Kind::requested);
    auto position = parse_fen(text, variant_of_fen(text, edited.wanted().variant));
    if (!position)
        return edited.context.complain({"bad FEN: " + position.error().message});
    if (!plausible_double_step(*position))
        position->en_passant.reset();
    edited.start_from(*position, "The position is taken");
}

void pick_tool(EditedPosition& edited, std::string_view text) {
    const auto [first, second] = split_first_word(text);
    const auto color = colour_named(first);
    const auto kind = parse_kind_word(second);
    if (color && kind)
        edited.tool = ColoredPiece{*color, *kind};
    else if (is_one_of(to_lower(text), {"eraser", "none"}))
        edited.tool =
            to_lower(text) == "none" ? EditedPosition::Tool() : EditedPosition::RemovePieceTool{};
    else
        return edited.context.say("Type it as: pick white queen, pick eraser, or pick none.");
    edited.context.say(color ? "Each square now gets a " + name_of(ColoredPiece{*color, *kind}) +
                                   ", or loses it."
                       : edited.tool == EditedPosition::Tool() ? "Pieces can now be moved."
                                                               : "Each square is now emptied.");
}

void put_on_square(EditedPosition& edited, std::string_view text) {
    const auto square = parse_square(text);
    if (!square || edited.tool == EditedPosition::Tool())
        return edited.context.say("First pick a piece, as in pick white queen; then put d1.");
    PositionSetup position = edited.wanted();
    const ColoredPiece* piece = std::get_if<ColoredPiece>(&edited.tool);
    position.pieces[*square] = piece != nullptr && position.pieces[*square] != *piece
                                   ? std::optional(*piece)
                                   : std::nullopt;
    edited.change(position, square_in_words(position, *square));
}

void show_edited_position(EditedPosition& edited, std::string_view /*unused*/) {
    tell_board(edited.context, edited.board_state());
}

void flip_edited_position(EditedPosition& edited, std::string_view /*unused*/) {
    edited.bottom = opposite(edited.bottom);
    edited.context.tell(edited.board_state());
    edited.context.say(speech_only(name_of(edited.bottom) + " is now at the bottom of the board."));
}

void play_edited_position(EditedPosition& edited, std::string_view /*unused*/) {
    const Expected<Board> board = edited.board();
    if (!board)
        return edited.finish();
    const NewGameOptions plan{.game = Game(*board, edited.context.settings().clock),
                              .returns_to_caller = true};
    if (const auto outcome = plan.game.outcome())
        edited.context.say("There is nothing to play: " + outcome_in_words(*outcome) + ".");
    else
        ask_who_plays(edited.context, plan);
}

BoardQuestion query_of_edited_position(const EditedPosition& edited) {
    return {edited.position(), edited.bottom};
}

} // namespace

const CommandTable<EditedPosition>& position_editor_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<EditedPosition>()
            .add("Placing",
                 {{"clear", "", "an empty board", adjusts,
                   [](EditedPosition& edited, std::string_view) {
                       edited.start_from({.variant = edited.wanted().variant},
                                         "The board is empty");
                   }},
                  {"start reset", "", "the usual first position", adjusts,
                   [](EditedPosition& edited, std::string_view) {
                       edited.start_from(standard_setup(), "The first position");
                   }},
                  {"white white:", "PIECES",
                   "as in: white Ke1 Qd1 e2, or white king e1, pawns a2 b2", adjusts,
                   place_pieces<Color::white>},
                  {"black black:", "PIECES", "the same for Black", adjusts,
                   place_pieces<Color::black>},
                  {"remove delete", "SQUARES", "empty them; e2 e4 moves a piece", adjusts,
                   remove_pieces},
                  {"turn", "COLOUR", "who is to move", adjusts, set_turn},
                  {"castling", "RIGHTS", "of KQkq, with capitals for White; or none", adjusts,
                   set_castling},
                  {"passant ep", "SQUARE", "the one that a pawn has just passed", adjusts,
                   set_en_passant},
                  {"fen", "[FEN]", "the position as FEN, or from one", adjusts, show_or_set_fen},
                  {"pick", "PIECE", "as a click on the palette: white queen, eraser or none",
                   adjusts, pick_tool},
                  {"put", "SQUARE", "as a click on the board", adjusts, put_on_square},
                  {"undo",
                   "",
                   "take back the last change",
                   adjusts,
                   [](EditedPosition& edited, std::string_view) { edited.undo(); },
                   {},
                   {{ShortcutKey::ctrl_u}}}})
            .add("Looking",
                 {{"board position", "", "show the position", looks, show_edited_position},
                  {"flip",
                   "",
                   "turn the board round",
                   looks,
                   flip_edited_position,
                   {},
                   {{ShortcutKey::ctrl_f}}}})
            .add("Looking", position_questions<EditedPosition, query_of_edited_position>())
            .add("Other",
                 {{"done study", "", "study the position", adjusts,
                   [](EditedPosition& edited, std::string_view) { edited.finish(); }},
                  {"play", "", "play it against anyone", adjusts, play_edited_position},
                  {"cancel back", "", "leave the study as it was", overrules,
                   [](EditedPosition& edited, std::string_view) { edited.context.go(GoBack{}); }}});
    return table;
}

} // namespace heatmate::app
