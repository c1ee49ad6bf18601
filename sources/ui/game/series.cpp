
#include "ui/game/series.hpp"

#include "core/text.hpp"

namespace heatmate::ui {

void Series::record(const Outcome& outcome) {
    if (!outcome.winner)
        ++draws_;
    else
        ++(outcome.winner == side_of_first(played()) ? first_wins_ : second_wins_);
}

std::string Series::tally(const ByColor<std::string>& names) const {
    const Color first = side_of_first(played() - 1);
    const bool are_twins = names[first] == names[opposite(first)];
    return "Tally after " + std::to_string(played()) + " of " + counted(games_, "game") + ": " +
           (are_twins ? "first " : "") + names[first] + " " + counted(first_wins_, "win") + ", " +
           (are_twins ? "second " : "") + names[opposite(first)] + " " +
           counted(second_wins_, "win") + ", " + counted(draws_, "draw") + ".";
}

} // namespace heatmate::ui
