#include "app/commands/table_commands.hpp"
#include "app/shared/standing.hpp"
#include "app/shared/wording.hpp"
#include "bots/analysis/score_scale.hpp"
#include "coach/company.hpp"
#include "core/unicode.hpp"
#include "engine/evaluation.hpp"
#include "rules/legality.hpp"
#include "training/takeaways.hpp"

namespace heatmate::app {

namespace {

bool has_move_to_advise_on(Table& table) {
    if (!table.has_move())
        table.context.say("The game is over. Try review.");
    return table.has_move();
}

void show_hint(Table& table, std::vector<Square> squares, const std::string& text) {
    table.show({std::move(squares)});
    table.context.say(with_moves("Hint: " + text));
}

std::optional<Color> my_side_at(const Table& table) {
    return table.pupil
               ? table.pupil
               : training::my_side_in(table.cursor.game().tags, table.context.settings().me);
}

} // namespace

void give_hint(Table& table) {
    if (!has_move_to_advise_on(table))
        return;
    if (const coach::Hint* given = table.coaching.hint_for(table.board().setup())) {
        show_hint(table, {given->move.from, given->move.to}, given->solution);
        return;
    }
    table.coaching.start(
        "Looking for a hint",
        [&table, effort = table.context.surroundings().effort, board = table.board(),
         game = table.cursor.played()](const auto& stop, const auto&) -> Action {
            coach::Analyst analyst(effort, stop);
            const engine::Variation line = coach::natural_line(analyst, game);
            const auto shown = coach::shown_part(line);
            return [&table, hint = coach::hint_for(board, line), position = board.setup(),
                    exhibit = Exhibit{"The best line", game, {shown.begin(), shown.end()}}] {
                table.coaching.exhibits = {exhibit};
                table.coaching.keep(position, hint);
                show_hint(table, {hint.move.from}, hint.idea + " Ask again for the move.");
            };
        });
}

void tell_threats(Table& table) {
    if (!has_move_to_advise_on(table))
        return;
    table.coaching.start(
        "Looking for threats",
        [&table, game = table.cursor.played()](const auto& stop, const auto&) -> Action {
            coach::Analyst analyst(coach::Effort::check, stop);
            return [&table, text = join(coach::threats_in(game, analyst), " ")] {
                table.context.say(with_moves(text));
            };
        });
}

void show_evaluation(Table& table) {
    Page page{"The position as it stands, in pawns; plus is good for White", {}};
    int total = 0;
    const auto add = [&](const std::string& name, Score score, const std::string& meaning) {
        const std::string size =
            score.is_mate() ? "mate" : with_decimals(std::abs(score.centipawns()) / 100.0, 2);
        page.entries.push_back(
            {name,
             {padded(to_string(score) + ",", 8) + meaning, size +
                                                               (score == Score()  ? ""
                                                                : score > Score() ? " for White"
                                                                                  : " for Black") +
                                                               ", " + with_moves(meaning).spoken}});
    };
    for (const engine::Reason& reason : engine::explain(table.board().setup())) {
        add(reason.name, reason.score, reason.meaning);
        total += reason.score.centipawns();
    }
    add("Total", Score::of_centipawns(total), "without looking at any move");
    add("Network", on_lichess_scale(engine::static_score(table.board().setup())),
        "the same, as the engine has learned to see it");
    if (table.score)
        add("Searched", *table.score, verdict_on(*table.score));
    table.context.tell(std::move(page));
}

void with_review(Table& table, const Action& then) {
    const GameLine game{table.cursor.game().start, table.cursor.game().moves()};
    if (game.moves.empty())
        return table.context.say("There is no move to review yet.");
    if (table.coaching.review_of(table.cursor.game()) != nullptr)
        return then();
    table.context.say("Reviewing the game. Ctrl-C stops it.");
    table.coaching.start("Reviewing",
                         [&table, game, then, effort = table.context.surroundings().effort,
                          ratings = ratings_at(table), premises = premises_of(table.context),
                          side = my_side_at(table)](const auto& stop, const auto& post) -> Action {
                             const auto on_progress = [&](int percent) {
                                 post([&table, percent] {
                                     table.coaching.status =
                                         "Reviewing: " + std::to_string(percent) + "%";
                                 });
                             };
                             auto review = coach::review_game(game, stop, on_progress, effort);
                             if (!review)
                                 return [] {};
                             review->ratings = ratings;
                             return [&table, then, review,
                                     takeaways = training::take_away(*review, side, premises)] {
                                 table.coaching.keep(*review);
                                 table.coaching.takeaways = takeaways.sentences;
                                 if (takeaways.failure)
                                     table.context.warn_once(takeaways.failure->message);
                                 then();
                             };
                         });
}

void tell_takeaways(Table& table) {
    for (const std::string& sentence : table.coaching.takeaways)
        table.context.say(with_moves(sentence));
}

ByColor<Rating> ratings_at(Table& table) {
    return coach::ratings_in(table.cursor.game().tags, my_rating_or_average(table.context));
}

} // namespace heatmate::app
