// What the keys do in the input line of the full screen.

#include "core/text.hpp"
#include "views/fullscreen/controls.hpp"
#include "views/fullscreen/drawing.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

namespace {

/// Whether a line is a command rather than words to search for.
bool is_command(std::string_view line, const Scene& scene) {
    const auto [word, argument] = split_first_word(line);
    const CommandSpec* command = scene.command_named(word);
    return command != nullptr && (argument.empty() || !command->argument.empty());
}

/// Whether typing a button's label presses it. A word that is the button's own command is simply
/// run. In a list, typing has changed the selected row, so no button for that row is pressed.
bool stands_in_for_word(const Button& button, const std::string& word, const ScreenState& state) {
    const auto* command = std::get_if<intent::RunCommand>(&button.intent);
    return command != nullptr &&
           (word == "help" || (command->command != word && state.list() == nullptr));
}

/// The intent of a sent line. The key of a menu entry chooses that entry, the label of a button
/// presses it, and in a form the line is the value of the field that has the focus.
Intent intent_of(const platform::InputLine& line, const ScreenState& state,
                 const ScreenFrame& frame) {
    const std::string word = line.text.size() > longest_typed_line ? "" : to_lower(trim(line.text));
    const FocusStop* stop = frame.focused_stop();
    if (stop != nullptr && !stop->field.empty() &&
        !is_one_of(split_first_word(word).first, {"set", "submit", "back", "help", "quit", "menu"}))
        return intent::RunCommand{"set", stop->field + " " + line.text};
    if (!word.empty() && state.dialog() == nullptr && !state.page) {
        for (const ScreenFrame::PlacedStop& placed : frame.stops)
            if (placed.stop.key == word)
                return placed.stop.enter.intent;
        for (const Button& button : footer_buttons(state, frame))
            if (to_lower(button.label) == word && stands_in_for_word(button, word, state))
                return button.intent;
        if (!state.scene.filter_command.empty() && state.list() != nullptr &&
            !word.starts_with('[') && !is_command(word, state.scene))
            return intent::RunCommand{state.scene.filter_command, line.text};
    }
    return intent::TypedLine{line.text, line.is_too_long};
}

void choose_completion(int step, ScreenState& state) {
    const std::size_t count = state.completions.size();
    state.chosen_completion = state.chosen_completion
                                  ? (*state.chosen_completion + count + step) % count
                                  : (step > 0 ? 0 : count - 1);
}

} // namespace

std::optional<Intent> after_edit(ScreenState& state) {
    state.completions = completions_for(state);
    state.chosen_completion.reset();
    if (state.scene.filter_command.empty() || state.dialog() != nullptr || state.page)
        return std::nullopt;
    const std::string line = state.editor.short_text();
    return intent::RunCommand{state.scene.filter_command,
                              is_command(line, state.scene) || line.starts_with('[') ? "" : line};
}

std::optional<Intent> take_completion(std::size_t index, ScreenState& state) {
    const Completion completion = state.completions.at(index);
    state.editor.replace(completion.is_complete ? "" : completion.line);
    const std::optional<Intent> filtering = after_edit(state);
    return completion.is_complete ? intent::TypedLine{completion.line} : filtering;
}

std::optional<Intent> handle_typing(const KeyPress& key, ScreenState& state,
                                    const ScreenFrame& frame) {
    using enum KeyPress::Code;
    if (!state.completions.empty() && (key.code == up || key.code == down)) {
        choose_completion(key.code == down ? 1 : -1, state);
        return std::nullopt;
    }
    if (key.code == enter && state.chosen_completion)
        return take_completion(*state.chosen_completion, state);
    if (key.code == tab) {
        if (!state.completions.empty())
            state.editor.replace(state.completions[state.chosen_completion.value_or(0)].line);
        return after_edit(state);
    }
    const std::string before = state.editor.short_text();
    if (const auto line = state.editor.press(key)) {
        state.completions.clear();
        return intent_of(*line, state, frame);
    }
    return state.editor.short_text() != before ? after_edit(state) : std::nullopt;
}

} // namespace heatmate::views
