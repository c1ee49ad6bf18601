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

/// `Direction` is 1 or -1.
template <int Direction>
void step_through_exercise(PracticeActivity& practice, std::string_view /*unused*/) {
    if (practice.allows_looking_back())
        practice.view().visit(std::max(practice.view().board().ply() + Direction, 0));
}

void explain_exercise(PracticeActivity& practice, std::string_view /*unused*/) {
    if (practice.allows_looking_back() && practice.view().cursor.last_move() != nullptr)
        explain_last_moves(practice.view());
}

} // namespace

const CommandTable<PracticeActivity>& practice_commands() {
    using enum CommandEffect;
    static const auto table =
        CommandTable<PracticeActivity>()
            .add("Looking", without_assistance(display_commands()))
            .add("Asking", without_assistance(question_commands()))
            .add("Other",
                 {{"undo",
                   "",
                   "not in an exercise: every answer counts",
                   looks,
                   [](PracticeActivity& practice, std::string_view) {
                       practice.view().context.say(
                           "An exercise has no undo. Go on from here, or skip it.");
                   },
                   {},
                   {{ShortcutKey::ctrl_u}}},
                  {"list", "", "choose a lesson or an ending", adjusts,
                   [](PracticeActivity& practice, std::string_view) { practice.list_chapters(); }}})
            .add("Afterwards",
                 {{"previous prev",
                   "",
                   "one move back",
                   steps,
                   step_through_exercise<-1>,
                   {},
                   {{ShortcutKey::left}}},
                  {"forward",
                   "",
                   "one move on",
                   steps,
                   step_through_exercise<1>,
                   {},
                   {{ShortcutKey::right}}},
                  {"why explain", "", "what the move on the board does", adjusts, explain_exercise},
                  {"play", "", "play on against a bot, from before your mistake", covers,
                   [](PracticeActivity& practice, std::string_view) { practice.play_on(); }},
                  {"show", "", "step through the coach's last line", covers,
                   [](PracticeActivity& practice, std::string_view) {
                       show_coach_lines(practice.view());
                   }}});
    return table;
}

} // namespace heatmate::app
