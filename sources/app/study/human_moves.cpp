#include "app/study/human_moves.hpp"

#include "app/shared/my_rating.hpp"
#include "engine/human_model.hpp"
#include "notation/move_text.hpp"

#include <cmath>
#include <utility>

namespace heatmate::app {

namespace {

Menu likely_moves_menu(const GameLine& game, Rating rating) {
    constexpr std::size_t most_moves = 5;
    const Board board = board_at_end(game);
    Menu menu;
    if (!has_legal_move(board))
        return menu;
    for (const auto& [move, chance] : engine::HumanModel(game).at(rating))
        if (const auto percent = static_cast<int>(std::lround(100 * chance));
            percent > 0 && menu.entries.size() < most_moves)
            menu.entries.push_back({"", move_text(board, move), intent::PlayMove{move},
                                    std::to_string(percent) + "%", Fraction{percent, 100}});
    return menu;
}

} // namespace

void HumanMovesPanel::tick() {
    const PositionKey here = key_of(view_.board());
    if (!view_.context.is_shown(PanelId::people) || std::exchange(asked_, here) == here)
        return;
    if (!rating_)
        rating_ = my_rating_or_average(view_.context);
    // Blank rows keep the panel's height, so that nothing jumps.
    for (MenuEntry& entry : moves_.entries)
        entry = {.intent = intent::RunCommand{"people"}};
    job_.start({},
               [this, game = view_.cursor.played(), rating = *rating_](const JobControl&,
                                                                       const auto&) -> Action {
                   return [this, moves = likely_moves_menu(game, rating)] { moves_ = moves; };
               });
}

Panel HumanMovesPanel::panel() const {
    Panel panel{.title = "People", .place = Panel::Place::tabbed, .id = PanelId::people};
    if (rating_ && asked_ == key_of(view_.board()))
        panel.widgets = {
            Prose{"Players rated " + std::to_string(points_of(*rating_)) + " would play",
                  Tone::faint},
            moves_};
    return panel;
}

} // namespace heatmate::app
