#include "app/study/human_moves.hpp"

#include "app/shared/my_rating.hpp"
#include "app/shared/opening_words.hpp"

#include <utility>

namespace heatmate::app {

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
