#include "app/commands/shared_commands.hpp"
#include "app/play/commands.hpp"
#include "app/shared/review_report.hpp"

namespace heatmate::app {

namespace {

/// Two bots are stopped, so that the answer is about the position on show.
template <void (*Consult)(GameView&)>
void with_bots_paused(LiveGame& game, std::string_view /*unused*/) {
    if (!game.seats().has_person())
        game.pause_bots();
    Consult(game.view());
}

void switch_guard(LiveGame& game, std::string_view argument) {
    AppContext& context = game.view().context;
    if (const auto is_on = parse_switch(context, context.settings().guard == OnOff::on, argument)) {
        context.change_setting("guard", *is_on ? "on" : "off");
        context.say(*is_on ? "The guard is on: it asks before a blunder is played."
                           : "The guard is off.");
    }
}

/// Someone who watches gets a turning point at a time, and a script gets all of it.
void show_review(GameView& view) {
    if (view.review() == nullptr)
        return;
    const coach::GameReview& review = *view.review();
    if (!view.context.config().is_watched) {
        for (Event& event :
             whole_report(review, view.names, view.bottom, view.result(), view.ending()))
            view.context.tell(std::move(event));
        return tell_takeaways(view);
    }
    view.context.tell(summary_of(review, view.names));
    tell_takeaways(view);
    view.context.go(OpenReview{&view});
}

void review_game(GameView& view) {
    with_review(view, [&view] { show_review(view); });
}

void retry_mistakes(GameView& view) {
    with_review(view, [&view] { view.context.go(OpenMistakeRetry{&view}); });
}

} // namespace

CommandRows<LiveGame> coach_commands() {
    using enum CommandEffect;
    return {
        {"hint",
         "",
         "a piece and an idea; asked again, the move",
         branches,
         with_bots_paused<give_hint>,
         PlayerAssistance::given,
         {{ShortcutKey::ctrl_t}}},
        {"why explain", "", "what the last move did; after a loss, the game's story", branches,
         with_bots_paused<tell_why>, PlayerAssistance::given},
        {"consider", "MOVE", "what the coach says of a move; or ask why not Nf3", branches,
         [](LiveGame& game, std::string_view move) { explain_move(game.view(), move); },
         PlayerAssistance::given},
        {"show", "", "step through the coach's last line", covers,
         with_bots_paused<show_coach_lines>},
        {"threats threat", "", "what the opponent wants, and what hangs", branches,
         with_bots_paused<tell_threats>, PlayerAssistance::given},
        {"eval", "", "the engine's judgement, term by term", looks,
         [](LiveGame& game, std::string_view) { show_evaluation(game.view()); },
         PlayerAssistance::given},
        {"guard", "[on|off]", "ask before a blunder is played", adjusts, switch_guard},
    };
}

CommandRows<LiveGame> review_and_retry_commands() {
    return {
        {"review analyze analyse", "", "the game's mistakes, with their reasons",
         CommandEffect::needs_turn, with_bots_paused<review_game>, PlayerAssistance::given},
        {"retry", "", "find better moves where you went wrong", CommandEffect::needs_turn,
         with_bots_paused<retry_mistakes>, PlayerAssistance::given},
    };
}

} // namespace heatmate::app
