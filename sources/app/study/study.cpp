#include "app/study/study.hpp"

#include "app/commands/shared_commands.hpp"
#include "notation/pgn/editing.hpp"

namespace heatmate::app {

StudyActivity::StudyActivity(AppContext& context, const StudyOptions& plan)
    : editor_(std::make_unique<StudyEditor>(context)) {
    editor_->open(plan);
    introduce(*editor_);
    context.narrate(
        plan.repertoire
            ? "This is your repertoire: a move that you make here is added to it. Type gap, learn, "
              "or done."
            : "This is the study. Type moves; help lists the commands, and done leaves.");
    if (plan.explored_player)
        editor_->explorer().run_command("");
    if (plan.goes_to_first_mistake) {
        editor_->view().coach_state.job.cancel();
        go_to_first_mistake(*editor_);
    }
}

HelpOverview StudyActivity::help() const {
    if (editor_->repertoire().subject())
        return {"This is a chapter of your repertoire. Every move that you make here, for either "
                "side, is added to its file at once.",
                "gap ideas undo delete note explore train done"};
    return {
        "Make a move, or type many: 1. e4 e5 2. Nf3. Where the line goes on, a new move becomes a "
        "variation. Each edit is saved at once.",
        "mistake undo engine explore note setup load done"};
}

void StudyActivity::handle(const Intent& intent) {
    GameView& view = editor_->view();
    editor_->note_place();
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent))
        study_commands().run(*editor_, *invocation);
    else if (const auto* visit = std::get_if<intent::GoToPly>(&intent))
        step_to(view, visit->ply);
    else if (const auto* attempt = std::get_if<intent::PlayMove>(&intent))
        enter_move(*editor_, read_pointed_move(view.board(), attempt->move));
    else if (const auto* typed = std::get_if<intent::TypedLine>(&intent))
        typed->line.empty() ? study_commands().run(*editor_, {"branch"})
                            : enter_text(*editor_, typed->line);
    else if (intent == Intent(intent::DismissQuestion{}) && !view.coach_state.interrupt())
        view.highlight.heatmap ? view.show() : view.context.go(GoBack{});
}

void StudyActivity::tick() {
    editor_->lines().tick();
    editor_->explorer().tick();
    editor_->human_moves().tick();
    editor_->tablebase().tick();
    editor_->repertoire().tick();
}

InputReadiness StudyActivity::input_state() const {
    return editor_->is_asked() ? InputReadiness::works : editor_->view().coach_state.input_state();
}

bool StudyActivity::interrupt() {
    const bool was_asked = editor_->is_asked();
    editor_->repertoire().stop();
    editor_->lines().pause();
    editor_->explorer().stop();
    return was_asked || editor_->view().coach_state.interrupt();
}

} // namespace heatmate::app
