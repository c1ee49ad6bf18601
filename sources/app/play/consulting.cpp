#include "app/commands/table_commands.hpp"
#include "app/play/commands.hpp"
#include "app/shared/report.hpp"

namespace heatmate::app {

namespace {

/// Two bots are stopped, so that the answer is about the position on show.
template <void (*Consult)(Table&)>
void with_bots_paused(LiveGame& game, std::string_view /*unused*/) {
    if (!game.seats().has_person())
        game.bots().pause();
    Consult(game.table());
}

void switch_guard(LiveGame& game, std::string_view argument) {
    Context& context = game.table().context;
    if (const auto is_on = switched(context, context.settings().guard == Switch::on, argument)) {
        context.change_setting("guard", *is_on ? "on" : "off");
        context.say(*is_on ? "The guard is on: it asks before a blunder is played."
                           : "The guard is off.");
    }
}

/// Someone who watches gets a turning point at a time, and a script gets all of it.
void show_review(Table& table) {
    const coach::Review& review = *table.review();
    if (!table.context.surroundings().is_watched) {
        for (Event& event : whole_report(review, table.names, table.bottom, table.result()))
            table.context.tell(std::move(event));
        return tell_takeaways(table);
    }
    table.context.tell(summary_of(review, table.names));
    tell_takeaways(table);
    table.context.go(ToReview{&table});
}

void review_game(Table& table) {
    with_review(table, [&table] { show_review(table); });
}

void retry_mistakes(Table& table) {
    with_review(table, [&table] { table.context.go(ToRetry{&table}); });
}

} // namespace

CommandRows<LiveGame> coaching_commands() {
    using enum Effect;
    return {
        {"hint", "", "a piece and an idea; asked again, the move", branches,
         with_bots_paused<give_hint>, Aid::given},
        {"why explain", "", "what the last move did; after a loss, the game's story", branches,
         with_bots_paused<tell_why>, Aid::given},
        {"show", "", "step through the coach's last line", covers, with_bots_paused<show_exhibits>},
        {"threats threat", "", "what the opponent wants, and what hangs", branches,
         with_bots_paused<tell_threats>, Aid::given},
        {"eval", "", "the engine's judgement, term by term", looks,
         [](LiveGame& game, std::string_view) { show_evaluation(game.table()); }, Aid::given},
        {"guard", "[on|off]", "ask before a blunder is played", adjusts, switch_guard},
    };
}

CommandRows<LiveGame> reviewing_commands() {
    return {
        {"review analyze analyse", "", "the game's mistakes, with their reasons",
         Effect::needs_turn, with_bots_paused<review_game>, Aid::given},
        {"retry", "", "find better moves where you went wrong", Effect::needs_turn,
         with_bots_paused<retry_mistakes>, Aid::given},
    };
}

} // namespace heatmate::app
