#pragma once

#include "app/commands/help.hpp"
#include "app/shared/command.hpp"
#include "app/shared/game_view.hpp"

#include <string_view>

namespace heatmate::app {

// The commands that need only a `GameView`. Each activity adds the groups that it wants to its own
// command table.

CommandRows<GameView> display_commands();
CommandRows<GameView> question_commands();
CommandRows<GameView> navigation_commands();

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
/// The colour that the user played in the game, if that is known.
std::optional<Color> my_side_at(const GameView& view);

/// Looks in the background for an earlier review of the game, and calls `then` if there is one.
void recall_review(GameView& view, const Action& then);

/// Has the coach review the game's main line in the background, unless it is reviewed already, and
/// then calls `then`. If a person is watching, `on_first_mistake` is called as soon as their first
/// mistake is found. Without that callback, a sentence names the mistake.
void with_review(GameView& view, const Action& then, const Action& on_first_mistake = {});
/// Prints what the last game review means for the user's training.
void tell_takeaways(GameView& view);

/// The command `why`: explains the last move, and against a bot the user's own move too. At the end
/// of a lost game, it explains how the game was lost.
void tell_why(GameView& view);
/// Explains the last move, and against a bot the user's own move too.
void explain_last_moves(GameView& view);
/// The command `consider`, which explains a move without making it.
void explain_move(GameView& view, std::string_view argument);

/// Saves a game as a page, a diagram or an animation if the file's ending asks for a picture, or
/// says why it cannot. Returns false if the file is for PGN, which is left to the caller.
bool export_by_ending(GameView& view, const PgnGame& record, std::string_view typed);
/// The command `copy`.
void copy_to_clipboard(GameView& view, const PgnGame& record, std::string_view argument);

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
