#include "training/insights/own_games.hpp"

#include "coach/annotation.hpp"
#include "core/text.hpp"
#include "notation/pgn/comments.hpp"

#include <limits>

namespace heatmate::training {

namespace {

void keep_only_clocks(PgnLine& line) {
    line.comments_before.clear();
    for (PgnMove& move : line.moves) {
        std::vector<std::string> commands = commands_in(join(move.comments, " "));
        std::erase_if(commands,
                      [](const std::string& command) { return !command.starts_with("[%clk "); });
        move = {move.move, move.san, {}, std::move(commands)};
    }
}

} // namespace

coach::MovesToReview focus_on(const PgnGame& game, Color side) {
    return {side, coach::evaluations_in(game)};
}

std::optional<coach::GameReview> review_side(const PgnGame& game, Color side,
                                             coach::NodeBudget effort,
                                             const std::stop_token& stop) {
    auto review = coach::review_by({PlayerKind::engine}, {game.start, game.moves()}, {stop}, effort,
                                   focus_on(game, side));
    return review ? std::optional(*std::move(review)) : std::nullopt;
}

PgnGame notes_of(PgnGame game, const coach::GameReview& review) {
    keep_only_clocks(game.main_line);
    return coach::annotated(std::move(game), review);
}

std::vector<MyGameForInsights> own_games(library::Library& games,
                                         const std::vector<std::string>& my_names) {
    std::vector<MyGameForInsights> own;
    for (library::FoundGame& game :
         games.find({.mine = library::MyGamesFilter{my_names}}, 0, library::all_games).games)
        if (const auto side = game.my_side(my_names);
            side && game.row.counted[*side] == library::CountsInStats::yes &&
            game.row.play_status != library::PlayedGameStatus::is_resumable)
            own.push_back({std::move(game), *side});
    return own;
}

} // namespace heatmate::training
