#include "app/dialogs/promotion.hpp"

#include "core/text.hpp"

namespace heatmate::app {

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

} // namespace heatmate::app
