#pragma once

#include "app/shared/command.hpp"
#include "app/shared/game_view.hpp"

#include <string_view>

namespace heatmate::app {

// The commands that need only a `GameView`. Each activity adds the groups that it wants to its own
// command table.

CommandRows<GameView> display_commands();
CommandRows<GameView> question_commands();
CommandRows<GameView> navigation_commands();

/// The commands `menu` and `quit`, which work without a game on screen.
template <typename Subject>
CommandRows<Subject> exit_commands() {
    return {
        {"menu", "", "the main menu", CommandEffect::overrules,
         [](Subject& subject, std::string_view) { context_of(subject).go(GoToMenu{}); }},
        {"quit exit q", "", "leave the program", CommandEffect::overrules,
         [](Subject& subject, std::string_view) { context_of(subject).go(SessionEnd::quit); }},
    };
}

/// Shows the position after `ply` plies of the current line, with the game's annotations for that
/// position.
void step_to(GameView& view, std::size_t ply);
/// Prints the annotations of the current position: the last move's marks and comment, drawn arrows,
/// and the variations that branch here.
void tell_notes(GameView& view);

void show_heatmap(GameView& view, std::string_view unused);
/// Shows the moves that people of a given rating play in this position. The default is the user's
/// rating.
void show_human_moves(GameView& view, std::string_view argument);

void give_hint(GameView& view);
void tell_threats(GameView& view);
void show_evaluation(GameView& view);
/// Has the coach review the game's main line in the background, unless it is reviewed already, and
/// then calls `then`.
void with_review(GameView& view, const Action& then);
/// Prints what the last game review means for the user's training.
void tell_takeaways(GameView& view);

inline constexpr std::string_view how_to_move =
    "Type a move as two squares (e2 e4), in words (knight to f3), or as books do (Nf3). The square "
    "of one of your pieces shows where it can go.";

/// The short help page: an introductory sentence, and the few commands listed in `names`.
TextPage first_help(std::string_view lead, std::string_view names, const Commands& commands);

/// The help page for a topic: "" (the overview), "all", "rules", or the name of one of `commands`.
TextPage help_on(std::string_view topic, const Commands& commands);

/// The command `why`: explains the last move, and against a bot the user's own move too. At the end
/// of a lost game, it explains how the game was lost.
void tell_why(GameView& view);
/// Explains how a reviewed game was lost. The view must be at the game's end. Returns false, and
/// prints nothing, if nobody lost.
bool tell_story(GameView& view);
/// The command `show`: lets the user step through the variations behind the coach's last
/// explanation.
void show_coach_lines(GameView& view);

/// The players' ratings from the game's PGN tags. The user's own rating stands in where the tags
/// have none.
ByColor<Rating> ratings_at(GameView& view);

} // namespace heatmate::app
