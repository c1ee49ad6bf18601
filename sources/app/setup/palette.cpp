#include "app/setup/edited_position.hpp"
#include "core/castling_field.hpp"
#include "core/text.hpp"

namespace heatmate::app {

namespace {

Word option(std::string text, bool is_chosen, intent::RunCommand order) {
    return {std::move(text), is_chosen ? Word::Tone::present : Word::Tone::plain, std::move(order)};
}

Paragraph men_of(Color color, const EditedPosition::Tool& tool) {
    Paragraph row;
    for (const PieceKind kind : all_kinds) {
        const ColoredPiece man{color, kind};
        Word word = option({' ', adjective_of(color).front(), letter_of(kind), ' '},
                           tool == EditedPosition::Tool(man), {"pick", name_of(man)});
        word.man = man;
        row.words.insert(row.words.begin(), std::move(word));
    }
    return row;
}

/// The field that has one right more, or one less.
std::string toggled(Setup position, Color color, Wing wing) {
    if (position.castling.has(color, wing)) {
        position.castling.revoke(color, wing);
        return castling_field_of(position);
    }
    return replace_all(castling_field_of(position), "-", "") +
           letter_of(
               ColoredPiece{color, wing == Wing::kingside ? PieceKind::king : PieceKind::queen});
}

Paragraph castling_of(Color color, const Setup& position) {
    Paragraph row{{{name_of(color) + ":"}}};
    for (const Wing wing : both_wings)
        row.words.push_back({std::string(position.castling.has(color, wing) ? "[x] " : "[ ] ") +
                                 (wing == Wing::kingside ? "O-O" : "O-O-O"),
                             Word::Tone::plain,
                             intent::RunCommand{"castling", toggled(position, color, wing)}});
    return row;
}

} // namespace

Panel palette_of(const EditedPosition& diagram) {
    const Setup position = diagram.board() ? diagram.position() : diagram.wanted();
    Paragraph turn{{{"To move:"}}};
    for (const Color color : both_colors)
        turn.words.push_back(option(" " + name_of(color) + " ", position.side_to_move == color,
                                    {"turn", adjective_of(color)}));
    const Paragraph status = paragraph_of(diagram.status(), Word::Tone::strong);
    return {Panel::Fit::wrap,
            {men_of(opposite(diagram.bottom), diagram.tool),
             {},
             men_of(diagram.bottom, diagram.tool),
             {},
             {{option(" Move ", diagram.tool == EditedPosition::Tool(EditedPosition::Mover{}),
                      {"pick", "none"}),
               option(" Erase ", diagram.tool == EditedPosition::Tool(EditedPosition::Eraser{}),
                      {"pick", "eraser"})}},
             {},
             turn,
             castling_of(Color::white, position),
             castling_of(Color::black, position),
             {},
             status}};
}

} // namespace heatmate::app
