#pragma once

#include "app/shared/command.hpp"
#include "app/shared/table.hpp"

#include <string_view>

namespace heatmate::app {

// The commands that need only a table. An activity takes those that it wants into its own.

CommandRows<Table> looking_commands();
CommandRows<Table> asking_commands();
CommandRows<Table> stepping_commands();

/// Those for leaving, which need no table.
template <typename Subject>
CommandRows<Subject> exit_commands() {
    return {
        {"menu", "", "the main menu", Effect::overrules,
         [](Subject& subject, std::string_view) { context_of(subject).go(ToMenu{}); }},
        {"quit exit q", "", "leave the program", Effect::overrules,
         [](Subject& subject, std::string_view) { context_of(subject).go(Exit::quit); }},
    };
}

/// Shows the position after so many plies, with what the game's document says of it.
void step_to(Table& table, std::size_t ply);
void tell_notes(Table& table);

void show_heatmap(Table& table, std::string_view unused);
/// What players of a rating do here; with none given, of the player's own.
void show_people(Table& table, std::string_view argument);

void give_hint(Table& table);
void tell_threats(Table& table);
void show_evaluation(Table& table);
/// Reviews the main line, unless that is done already, and then goes on.
void with_review(Table& table, const Action& then);
void tell_takeaways(Table& table);

inline constexpr std::string_view how_to_move =
    "Type a move as two squares (e2 e4), in words (knight to f3), or as books do (Nf3). The square "
    "of one of your pieces shows where it can go.";

/// A sentence, and the few commands with these names.
Page first_help(std::string_view lead, std::string_view names, const Commands& commands);

/// The page for "", "all", "rules" or the name of one of `commands`.
Page help_on(std::string_view topic, const Commands& commands);

/// Explains the last move, and against a bot the person's own too. At the end of a game that was
/// lost, it tells the story.
void tell_why(Table& table);
/// For a table at the end of a reviewed game. Says whether somebody lost it.
bool tell_story(Table& table);
void show_exhibits(Table& table);

/// Those of the game's tags, or else the person's own.
ByColor<Rating> ratings_at(Table& table);

} // namespace heatmate::app
