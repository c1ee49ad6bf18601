#include "app/setup/edited_position.hpp"
#include "core/castling_field.hpp"
#include "core/text.hpp"

namespace heatmate::app {

namespace {

LinkedWord option(std::string text, bool is_chosen, intent::RunCommand invocation) {
    return {std::move(text), is_chosen ? Tone::current : Tone::plain, std::move(invocation)};
}

Paragraph palette_row_of(Color color, const EditedPosition::Tool& tool) {
    Paragraph row;
    for (const PieceKind kind : all_kinds) {
        const ColoredPiece piece{color, kind};
        LinkedWord word = option({' ', adjective_of(color).front(), letter_of(kind), ' '},
                                 tool == EditedPosition::Tool(piece), {"pick", name_of(piece)});
        word.piece = piece;
        word.spoken = name_of(piece) + ",";
        row.words.insert(row.words.begin(), std::move(word));
    }
    return row;
}

/// The FEN castling field with one right toggled.
std::string toggled(PositionSetup position, Color color, Wing wing) {
    if (position.castling.has(color, wing)) {
        position.castling.revoke(color, wing);
        return castling_field_of(position);
    }
    return replace_all(castling_field_of(position), "-", "") +
           letter_of(
               ColoredPiece{color, wing == Wing::kingside ? PieceKind::king : PieceKind::queen});
}

Paragraph castling_of(Color color, const PositionSetup& position) {
    Paragraph row{{{name_of(color) + ":"}}};
    for (const Wing wing : both_wings)
        row.words.push_back({std::string(position.castling.has(color, wing) ? "[x] " : "[ ] ") +
                                 (wing == Wing::kingside ? "O-O" : "O-O-O"),
                             Tone::plain,
                             intent::RunCommand{"castling", toggled(position, color, wing)},
                             std::string(position.castling.has(color, wing) ? "may" : "may not") +
                                 (wing == Wing::kingside ? " castle short," : " castle long")});
    return row;
}

} // namespace

LinkedText palette_of(const EditedPosition& edited) {
    const PositionSetup position = edited.board() ? edited.position() : edited.wanted();
    Paragraph turn{{{"To move:"}}};
    for (const Color color : both_colors)
        turn.words.push_back(option(" " + name_of(color) + " ", position.side_to_move == color,
                                    {"turn", adjective_of(color)}));
    const Paragraph status = paragraph_of(edited.status(), Tone::strong);
    return {
        LinkedText::Overflow::wrap,
        {palette_row_of(opposite(edited.bottom), edited.tool),
         {},
         palette_row_of(edited.bottom, edited.tool),
         {},
         {{option(" Move ", edited.tool == EditedPosition::Tool(EditedPosition::MovePieceTool{}),
                  {"pick", "none"}),
           option(" Erase ", edited.tool == EditedPosition::Tool(EditedPosition::RemovePieceTool{}),
                  {"pick", "eraser"})}},
         {},
         turn,
         castling_of(Color::white, position),
         castling_of(Color::black, position),
         {},
         status}};
}

} // namespace heatmate::app
