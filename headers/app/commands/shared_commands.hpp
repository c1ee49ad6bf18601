#pragma once

#include "app/shared/command.hpp"
#include "app/shared/game_view.hpp"

#include <string_view>

namespace heatmate::app {

// The commands that need only a table. An activity takes those that it wants into its own.

CommandRows<GameView> looking_commands();
CommandRows<GameView> asking_commands();
CommandRows<GameView> stepping_commands();

/// Those for leaving, which need no table.
template <typename Subject>
CommandRows<Subject> exit_commands() {
    return {
        {"menu", "", "the main menu", CommandEffect::overrules,
         [](Subject& subject, std::string_view) { context_of(subject).go(ToMenu{}); }},
        {"quit exit q", "", "leave the program", CommandEffect::overrules,
         [](Subject& subject, std::string_view) { context_of(subject).go(Exit::quit); }},
    };
}

/// Shows the position after so many plies, with what the game's document says of it.
void step_to(GameView& view, std::size_t ply);
void tell_notes(GameView& view);

void show_heatmap(GameView& view, std::string_view unused);
/// What players of a rating do here; with none given, of the player's own.
void show_people(GameView& view, std::string_view argument);

void give_hint(GameView& view);
void tell_threats(GameView& view);
void show_evaluation(GameView& view);
/// Reviews the main line, unless that is done already, and then goes on.
void with_review(GameView& view, const Action& then);
void tell_takeaways(GameView& view);

inline constexpr std::string_view how_to_move =
    "Type a move as two squares (e2 e4), in words (knight to f3), or as books do (Nf3). The square "
    "of one of your pieces shows where it can go.";

/// A sentence, and the few commands with these names.
Page first_help(std::string_view lead, std::string_view names, const Commands& commands);

/// The page for "", "all", "rules" or the name of one of `commands`.
Page help_on(std::string_view topic, const Commands& commands);

/// Explains the last move, and against a bot the person's own too. At the end of a game that was
/// lost, it tells the story.
void tell_why(GameView& view);
/// For a table at the end of a reviewed game. Says whether somebody lost it.
bool tell_story(GameView& view);
void show_exhibits(GameView& view);

/// Those of the game's tags, or else the person's own.
ByColor<Rating> ratings_at(GameView& view);

} // namespace heatmate::app
