#include "app/commands/shared_commands.hpp"
#include "app/practice/practice.hpp"
#include "core/text.hpp"

namespace heatmate::app {

namespace {

/// The commands without those that would give an exercise's answer away.
CommandRows<GameView> without_assistance(CommandRows<GameView> rows) {
    std::erase_if(rows, [](const auto& row) {
        return row.assistance == PlayerAssistance::given ||
               is_one_of(row.words, {"score", "ahead"});
    });
    return rows;
}

void show_practice_help(PracticeActivity& practice, std::string_view topic) {
    TextPage page = topic.empty() ? first_help(how_to_move, "moves board list", practice.commands())
                                  : help_on(topic, practice.commands());
    if (topic.empty())
        page.entries.insert(page.entries.begin() + 2,
                            {{"hint", "the piece to move"},
                             {"solution", "the answer; the exercise will come back"},
                             {"skip", "on to the next; this one will come back"},
                             {"study", "analyse it; a mistake opens in its own game"},
                             {"back", "stop for now; all answers are kept"}});
    practice.view().context.tell(std::move(page));
    practice.tell_task();
}

} // namespace

const CommandTable<PracticeActivity>& practice_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<PracticeActivity>()
            .add("Looking", without_assistance(display_commands()))
            .add("Asking", without_assistance(question_commands()))
            .add("Other",
                 {{"list", "", "choose a lesson or an ending", adjusts,
                   [](PracticeActivity& practice, std::string_view) { practice.list_chapters(); }}})
            .add("Other", exit_commands<PracticeActivity>())
            .add("Other", {{"help ?", "[TOPIC]", "this list", looks, show_practice_help}});
    return table;
}

} // namespace heatmate::app
