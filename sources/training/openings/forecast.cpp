#include "training/openings/forecast.hpp"

#include "core/parallel.hpp"
#include "rules/game.hpp"
#include "rules/legality.hpp"

#include <algorithm>

namespace heatmate::training {

namespace {

/// Absolute discounting, as in a Pitman-Yor process: every move that was seen gives up a part of a
/// game to the model. So a reply that came once does not look as if it will surely come again.
void blend(std::vector<engine::LikelyMove>& moves, const std::vector<library::ExplorerMove>& seen) {
    constexpr double games_that_the_model_is_worth = 8;
    constexpr double discount = 0.75;
    double total = games_that_the_model_is_worth;
    for (const library::ExplorerMove& move : seen)
        total += static_cast<double>(move.total());
    const double for_model =
        games_that_the_model_is_worth + discount * static_cast<double>(seen.size());
    for (engine::LikelyMove& likely : moves) {
        const auto played = std::ranges::find(seen, likely.move, &library::ExplorerMove::move);
        const double count =
            played == seen.end() ? 0 : static_cast<double>(played->total()) - discount;
        likely.chance = (count + for_model * likely.chance) / total;
    }
    std::ranges::stable_sort(moves, std::greater(), &engine::LikelyMove::chance);
}

} // namespace

const std::vector<engine::LikelyMove>& ReplyForecast::at(const GameLine& line) {
    prepare({&line, 1});
    return answers_.at(key_of(board_at_end(line)));
}

void ReplyForecast::prepare(std::span<const GameLine> lines) {
    struct Question {
        const GameLine* line;
        Board board;
        std::vector<engine::LikelyMove>* answer;
    };
    std::vector<Question> questions;
    for (const GameLine& line : lines) {
        Board board = board_at_end(line);
        if (const auto [place, is_new] = answers_.try_emplace(key_of(board));
            is_new && has_legal_move(board))
            questions.push_back({&line, std::move(board), &place->second});
    }
    for_each_in_parallel(questions.size(), [&](std::size_t index) {
        *questions[index].answer = engine::HumanModel(*questions[index].line).at(rating_);
    });
    for (const Question& question : questions)
        if (library_)
            blend(*question.answer, library_->explore(question.board, games_));
}

ReplyForecast forecast_for_peers(std::shared_ptr<library::Library> library,
                                 library::MyGamesFilter player, Rating rating) {
    player.side = opposite(*player.side);
    return {rating, std::move(library), {.rated = {{*player.side, rating}}, .except = player}};
}

} // namespace heatmate::training
