#include "app/study/study.hpp"

#include "app/commands/table_commands.hpp"
#include "notation/pgn/editing.hpp"

namespace heatmate::app {

Study::Study(Context& context, const StudyPlan& plan)
    : notebook_(std::make_unique<Notebook>(context)) {
    notebook_->open(plan);
    introduce(*notebook_);
    context.say("This is the study. Type moves; help lists the commands, and done leaves.");
}

void Study::handle(const Intent& intent) {
    Table& table = notebook_->table();
    notebook_->note_place();
    if (const auto* order = std::get_if<intent::Order>(&intent))
        study_commands().run(*notebook_, *order);
    else if (const auto* visit = std::get_if<intent::Visit>(&intent))
        step_to(table, visit->ply);
    else if (const auto* attempt = std::get_if<intent::Attempt>(&intent))
        enter_move(*notebook_, read_pointed_move(table.board(), attempt->move));
    else if (const auto* typed = std::get_if<intent::Typed>(&intent))
        typed->line.empty() ? study_commands().run(*notebook_, {"branch"})
                            : enter_text(*notebook_, typed->line);
}

Scene Study::scene() const {
    using intent::Order;
    const Table& table = notebook_->table();
    Scene scene = table.scene();
    scene.buttons = {{"|<", Order{"start"}},
                     {"<", Order{"back"}},
                     {">", Order{"branch"}},
                     {">|", Order{"end"}},
                     {"Promote", Order{"promote"}},
                     {"Delete", Order{"delete"}},
                     {"Undo", Order{"undo"}},
                     {"Engine", Order{"engine"}},
                     {"Games", Order{"explore", notebook_->explorer().is_on() ? "off" : ""}},
                     {"Flip", Order{"flip"}},
                     {"Setup", Order{"setup"}},
                     {"Done", Order{"done"}}};
    scene.keys = keys();
    if (table.coaching.is_busy())
        return scene;
    scene.prompt = notebook_->lines().is_asked() ? "The engine is thinking"
                                                 : "Study: " + scene.picture->status;
    scene.reaches = reaches_on(table.board());
    return scene;
}

void Study::tick() {
    notebook_->table().coaching.deliver();
    notebook_->lines().tick();
}

Attention Study::attention() const {
    return notebook_->table().coaching.is_busy() || notebook_->lines().is_asked()
               ? Attention::works
               : Attention::awaits_person;
}

bool Study::interrupt() {
    const bool was_asked = notebook_->lines().is_asked();
    notebook_->lines().pause();
    return was_asked || notebook_->table().coaching.interrupt();
}

std::vector<Binding> Study::keys() const {
    using intent::Order;
    using enum Binding::Key;
    const Cursor& cursor = notebook_->table().cursor;
    const std::size_t count = cursor.branches().size();
    const auto choose = [&](std::size_t step) -> std::optional<Intent> {
        if (count < 2)
            return std::nullopt;
        return Order{"choose", std::to_string((notebook_->chosen_branch() + step) % count + 1)};
    };
    return {{left, "one move back", Order{"back"}},
            {right, "one move on, into the chosen branch", Order{"branch"}},
            {up, "choose the branch before; with no choice, leave the variation",
             count < 2 && last_fork(cursor) ? Order{"up"} : choose(count - 1)},
            {down, "choose the next branch", choose(1)},
            {space, "play the engine's best move", Order{"line", "1 1"}},
            {greater_than, "play its whole line", Order{"line"}}};
}

} // namespace heatmate::app
