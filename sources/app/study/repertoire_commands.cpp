#include "app/study/commands.hpp"

namespace heatmate::app {

namespace {

bool is_in_repertoire(StudyEditor& editor) {
    if (!editor.repertoire().subject())
        editor.context().say("This game is not open as a repertoire. Type repertoire for yours.");
    return editor.repertoire().subject().has_value();
}

void go_to_gap(StudyEditor& editor, std::string_view argument) {
    const std::optional<int> number = parse_in_range(argument, 1, std::numeric_limits<int>::max());
    if (!number && !argument.empty())
        return editor.context().say("Type gap, or gap 2 for the second likeliest.");
    if (is_in_repertoire(editor))
        editor.repertoire().find_gap(number, [&editor](StudyOptions plan) {
            editor.open(std::move(plan));
            introduce(editor);
        });
}

} // namespace

CommandRows<StudyEditor> gap_commands() {
    using enum CommandEffect;
    return {{"gap", "[N]", "in a repertoire: the likeliest reply that has no answer", needs_turn,
             go_to_gap},
            {"ideas", "", "in a repertoire: sound moves for you here, or the replies to expect",
             needs_turn, [](StudyEditor& editor, std::string_view) {
                 if (is_in_repertoire(editor))
                     editor.repertoire().tell_ideas();
             }}};
}

} // namespace heatmate::app
