#include "app/study/study.hpp"

#include "app/commands/shared_commands.hpp"
#include "notation/pgn/editing.hpp"

namespace heatmate::app {

StudyActivity::StudyActivity(AppContext& context, const StudyOptions& plan)
    : editor_(std::make_unique<StudyEditor>(context)) {
    editor_->open(plan);
    introduce(*editor_);
    context.say("This is the study. Type moves; help lists the commands, and done leaves.");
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
}

Scene StudyActivity::scene() const {
    using intent::RunCommand;
    const GameView& view = editor_->view();
    Scene scene = view.scene();
    scene.buttons = {{"|<", RunCommand{"start"}},
                     {"<", RunCommand{"back"}},
                     {">", RunCommand{"branch"}},
                     {">|", RunCommand{"end"}},
                     {"Promote", RunCommand{"promote"}},
                     {"Delete", RunCommand{"delete"}},
                     {"Undo", RunCommand{"undo"}},
                     {"Engine", RunCommand{"engine"}},
                     {"Games", RunCommand{"explore", editor_->explorer().is_on() ? "off" : ""}},
                     {"Flip", RunCommand{"flip"}},
                     {"Setup", RunCommand{"setup"}},
                     {"Done", RunCommand{"done"}}};
    scene.keys = keys();
    if (view.coach_state.is_busy())
        return scene;
    scene.prompt = editor_->lines().is_asked() ? "The engine is thinking"
                                               : "Study: " + scene.board_state->status;
    scene.destinations = destinations_on(view.board());
    return scene;
}

void StudyActivity::tick() {
    editor_->view().coach_state.deliver();
    editor_->lines().tick();
}

InputReadiness StudyActivity::input_state() const {
    return editor_->view().coach_state.is_busy() || editor_->lines().is_asked()
               ? InputReadiness::works
               : InputReadiness::awaits_person;
}

bool StudyActivity::interrupt() {
    const bool was_asked = editor_->lines().is_asked();
    editor_->lines().pause();
    return was_asked || editor_->view().coach_state.interrupt();
}

std::vector<KeyBinding> StudyActivity::keys() const {
    using intent::RunCommand;
    using enum KeyBinding::Key;
    const Cursor& cursor = editor_->view().cursor;
    const std::size_t count = cursor.branches().size();
    const auto choose = [&](std::size_t step) -> std::optional<Intent> {
        if (count < 2)
            return std::nullopt;
        return RunCommand{"choose", std::to_string((editor_->chosen_branch() + step) % count + 1)};
    };
    return {{left, "one move back", RunCommand{"back"}},
            {right, "one move on, into the chosen branch", RunCommand{"branch"}},
            {up, "choose the branch before; with no choice, leave the variation",
             count < 2 && last_branch_point(cursor) ? RunCommand{"up"} : choose(count - 1)},
            {down, "choose the next branch", choose(1)},
            {space, "play the engine's best move", RunCommand{"line", "1 1"}},
            {greater_than, "play its whole line", RunCommand{"line"}}};
}

} // namespace heatmate::app
