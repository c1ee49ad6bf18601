#include "app/shared/opening_words.hpp"

#include "core/text.hpp"
#include "engine/human_model.hpp"
#include "notation/move_text.hpp"
#include "notation/san.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"

#include <cmath>

namespace heatmate::app {

std::string percent_text(double share) {
    return with_decimals(100 * share, 0) + "%";
}

Text short_line_text(const GameLine& line) {
    if (line.moves.empty())
        return "The first move";
    const Board start = *Board::from_setup(line.start);
    return {replace_all(numbered_line(start, line.moves), ". ", "."),
            line_text(start, line.moves).spoken()};
}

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

} // namespace heatmate::app
