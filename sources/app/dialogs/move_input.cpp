#include "app/dialogs/move_input.hpp"

#include "app/shared/wording.hpp"
#include "core/text.hpp"

namespace heatmate::app {

namespace {

void ask_promotion(AppContext& context, Move move, const std::function<void(Move)>& on_move) {
    std::vector<DialogOption> options;
    for (const PieceKind kind : promotion_kinds) {
        AnswerChoice choice{{letter_of(ColoredPiece{Color::black, kind})},
                            capitalized(name_of(kind))};
        for (char letter = 'a'; letter <= 'z'; ++letter)
            if (own_kind_of(letter, context.settings().letters) == kind)
                choice.synonyms.push_back({letter});
        options.push_back({choice, [=] { on_move({move.from, move.to, kind}); }});
    }
    context.dialog().choose({.prompt = "Promote to queen (q), rook (r), bishop (b) or knight (n)?",
                             .default_answer = "q",
                             .kind = Question::Kind::promotion},
                            std::move(options));
}

} // namespace

void take_move(AppContext& context, const TypedMove& typed, const MoveHandlers& handlers) {
    if (const auto* move = std::get_if<Move>(&typed))
        handlers.on_move(*move);
    else if (const auto* promotion = std::get_if<UnfinishedPromotion>(&typed))
        ask_promotion(context, promotion->move, handlers.on_move);
    else if (const auto* piece = std::get_if<SelectedPiece>(&typed))
        handlers.on_piece(*piece);
    else
        context.say(fixed_line_for(std::get<MoveError>(typed)));
}

} // namespace heatmate::app
