#include "app/commands/shared_commands.hpp"
#include "app/shared/wording.hpp"
#include "app/study/commands.hpp"
#include "app/study/move_tree_panel.hpp"
#include "core/text.hpp"
#include "notation/move_text.hpp"
#include "notation/pgn/editing.hpp"

#include <limits>

namespace heatmate::app {

namespace {

void go_up(StudyEditor& editor, std::string_view /*unused*/) {
    if (const auto fork = last_branch_point(editor.view().cursor))
        step_to(editor.view(), *fork);
    else
        editor.context().say("This is the main line.");
}

/// The index of the branch that a number from 1 names; none, with a complaint, for any other.
std::optional<std::size_t> branch_named(StudyEditor& editor, std::string_view argument) {
    const auto count = std::ssize(editor.view().cursor.branches());
    const auto number = parse_in_range(argument, 1, static_cast<int>(count));
    if (!number)
        editor.context().say(count == 0 ? "This is the end of the line."
                                        : "Type a number from 1 to " + std::to_string(count) + ".");
    return number ? std::optional<std::size_t>(*number - 1) : std::nullopt;
}

void follow_branch(StudyEditor& editor, std::string_view argument) {
    const std::string chosen = std::to_string(editor.chosen_branch() + 1);
    if (const auto branch = branch_named(editor, argument.empty() ? chosen : argument)) {
        editor.view().cursor.forward(*branch);
        step_to(editor.view(), editor.view().cursor.ply());
    }
}

void choose_branch(StudyEditor& editor, std::string_view argument) {
    const Cursor& cursor = editor.view().cursor;
    const std::size_t count = cursor.branches().size();
    const bool goes_round = is_one_of(argument, {"next", "previous"});
    if (goes_round && count < 2)
        return argument == "previous" && last_branch_point(cursor) ? go_up(editor, "") : void();
    if (const auto branch =
            goes_round ? (editor.chosen_branch() + (argument == "next" ? 1 : count - 1)) % count
                       : branch_named(editor, argument)) {
        editor.choose_branch(*branch);
        editor.context().narrate("Enter follows " + move_text(cursor.branches()[*branch]->san) +
                                 ".");
    }
}

void go_to_node(StudyEditor& editor, std::string_view argument) {
    Cursor& cursor = editor.view().cursor;
    const auto number = parse_in_range(argument, 1, std::numeric_limits<int>::max());
    const auto path = number ? path_of_move(cursor.game(), *number) : std::nullopt;
    if (!path)
        return editor.context().say("The tree has no half-move " + in_quotes(argument) + ".");
    follow(cursor, *path);
    step_to(editor.view(), cursor.ply());
}

} // namespace

CommandRows<StudyEditor> variation_commands() {
    using enum CommandEffect;
    using enum ShortcutKey;
    return {
        {"up", "", "to where this line left its parent", steps, go_up, {}, {}, "goto"},
        {"branch",
         "[N]",
         "into the Nth branch, or like Enter the chosen one",
         steps,
         follow_branch,
         {},
         {{right}},
         "goto"},
        {"choose",
         "N|next|previous",
         "the branch that Enter follows",
         steps,
         choose_branch,
         {},
         {{up, "previous"}, {down, "next"}},
         "goto"},
        {"node", "N", "to the Nth half-move of the whole tree", steps, go_to_node, {}, {}, "goto"},
        {"tree", "", "all moves, variations and notes", looks,
         [](StudyEditor& editor, std::string_view) {
             tell_tree(editor.context(), editor.view().cursor);
         }},
    };
}

} // namespace heatmate::app
