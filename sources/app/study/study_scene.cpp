// What the analysis board shows.

#include "app/commands/shared_commands.hpp"
#include "app/shared/game_panels.hpp"
#include "app/shared/review_report.hpp"
#include "app/study/commands.hpp"
#include "coach/wording/explanations.hpp"

namespace heatmate::app {

namespace {

/// The verdict on the move that led to the displayed position, if it is worth a comment.
const coach::MoveVerdict* verdict_here(const GameView& view) {
    if (const auto& early = view.coach_state.first_mistake;
        early && view.coach_state.review_job.is_busy())
        return view.cursor.played().moves == early->moves ? &early->verdict : nullptr;
    return view.noteworthy_verdict();
}

void add_headline(Scene& scene, const GameView& view) {
    const PgnGame& game = view.cursor.game();
    const BoardState& board_state = *scene.board_state;
    std::vector<std::string> players;
    std::vector<std::string> accuracies;
    for (const PlayerInfo& player : board_state.players) {
        if (!player.name.empty())
            players.push_back(shortened(player.name, 22) + player.rating_suffix());
        accuracies.push_back(player.accuracy ? with_decimals(*player.accuracy, 0) : "-");
    }
    const std::string title = players.empty() ? title_in(game.tags) : join(players, " - ");
    std::vector<std::string> parts{
        title.empty() ? board_state.status : title,
        game.result == GameResult::unfinished ? "" : to_string(game.result), board_state.opening};
    std::erase(parts, "");
    scene.title = join(parts, "   ");
    scene.title_note = view.review() != nullptr ? "accuracy " + join(accuracies, " | ")
                       : board_state.score      ? score_text(*board_state.score)
                                                : "";
}

Panel verdict_panel(const GameView& view, const coach::MoveVerdict& verdict) {
    const std::size_t ply = view.cursor.ply() - 1;
    const std::string mark = mark_of(verdict.judgement);
    Board before = view.board();
    before.undo();
    const std::vector<Widget> words{
        Prose{last_move_of(view.cursor) + Text(mark, ",") +
                  (mark.empty() ? "" : " " + capitalized(name_of(verdict.judgement))),
              tone_of_mark(mark)},
        Prose{explanation_of_mistake(before, verdict)}};
    Panel panel = coach_panel(
        view, {ButtonRow{"",
                         {button_for("Show me", "show"), button_for("Try again", "retry"),
                          button_for("Next", "mistake"), button_for("Play on", "replay")}}});
    if (!view.highlight.heatmap)
        panel.widgets.insert(panel.widgets.begin(), words.begin(), words.end());
    if (view.review() == nullptr)
        return panel;
    const std::vector<std::size_t> plies = mistakes_to_visit(view);
    if (const auto place = std::ranges::find(plies, ply); place != plies.end())
        panel.note =
            std::to_string(place - plies.begin() + 1) + " of " + std::to_string(plies.size());
    return panel;
}

/// For a file of several games: which of them is open, and the way to the others.
std::optional<ButtonRow> other_games_row(StudyEditor& editor) {
    if (!editor.source() || (editor.number() == 1 && editor.edited_game().is_last_of_file()))
        return std::nullopt;
    return ButtonRow{"Game " + std::to_string(editor.number()),
                     {button_for("Before", "game", "prev"), button_for("Next", "game", "next"),
                      button_for("All", "games")}};
}

Panel study_coach_panel(const GameView& view) {
    if (const coach::MoveVerdict* verdict = verdict_here(view))
        return verdict_panel(view, *verdict);
    if (view.cursor.game().main_line.moves.empty())
        return coach_panel(
            view, {Prose{"Make moves for both sides, or paste a game or a FEN."},
                   ButtonRow{"",
                             {button_for("Set up", "setup"), button_for("Open a file", "load"),
                              button_for("My studies", "studies")}}});
    const bool is_reviewed = view.coach_state.review_of(view.cursor.game()) != nullptr;
    std::vector<Widget> widgets{ButtonRow{
        "",
        {button_for(is_reviewed ? "Mistakes" : "Review", "mistake"), button_for("Why", "why"),
         button_for("Hint", "hint"), button_for("Threats", "threats")}}};
    if (has_fresh_coach_line(view))
        std::get<ButtonRow>(widgets.front()).buttons.push_back(button_for("Show me", "show"));
    if (!view.cursor.is_on_main_line())
        std::get<ButtonRow>(widgets.front()).buttons.front() = button_for("Main line", "up");
    return coach_panel(view, std::move(widgets));
}

Panel moves_panel(StudyEditor& editor) {
    const Cursor& cursor = editor.view().cursor;
    const std::vector<const PgnMove*> branches = cursor.branches();
    Panel panel{"Moves", {}, Panel::Place::tabbed, Panel::Height::fills};
    if (std::optional<ButtonRow> row = other_games_row(editor))
        panel.widgets.emplace_back(*std::move(row));
    ButtonRow choice{"Next", {}};
    for (std::size_t branch = 0; branch < branches.size(); ++branch)
        choice.buttons.push_back(button_for(
            branches[branch]->san, "branch", std::to_string(branch + 1),
            branch == editor.chosen_branch() ? Button::State::selected : Button::State::usual));
    if (branches.size() > 1)
        panel.widgets.emplace_back(std::move(choice));
    panel.widgets.emplace_back(editor.screen_tree().panel_at(cursor.last_move()));
    return panel;
}

bool has_mistakes(const GameView& view) {
    const coach::GameReview& review = *view.coach_state.review_of(view.cursor.game());
    for (std::size_t ply = 0; ply < review.verdicts.size(); ++ply)
        if (review.verdicts[ply].judgement != coach::MoveClassification::sound &&
            my_side_at(view).value_or(review.mover_of(ply)) == review.mover_of(ply))
            return true;
    return false;
}

std::vector<Button> study_buttons(const GameView& view) {
    const Cursor& cursor = view.cursor;
    std::vector<Button> buttons;
    if (view.coach_state.review_of(cursor.game()) != nullptr && !view.coach_state.is_busy() &&
        has_mistakes(view))
        buttons.push_back(button_for("Next mistake", "mistake", "", Button::State::suggested));
    buttons.push_back(button_for("Note", "note"));
    if (cursor.last_move() != nullptr)
        buttons.push_back(button_for("Mark", "mark"));
    if (!cursor.is_on_main_line())
        buttons.insert(buttons.end(),
                       {button_for("Promote", "promote"), button_for("Delete", "delete")});
    buttons.insert(buttons.end(), {button_for("More", "more"),
                                   button_for("Undo", "undo"),
                                   {"Back", intent::DismissQuestion{}}});
    return buttons;
}

void add_repertoire(Scene& scene, StudyEditor& editor) {
    scene.panels.front() = coach_panel(
        editor.view(), {ButtonRow{"",
                                  {button_for("Next gap", "gap"), button_for("Learn", "train"),
                                   button_for("Why", "why")}}});
    scene.panels.insert(scene.panels.begin() + 1, editor.repertoire().panel());
    scene.title_note = scene.panels[1].note;
    scene.buttons.insert(scene.buttons.begin(),
                         button_for("Next gap", "gap", "", Button::State::suggested));
}

} // namespace

Scene scene_of(StudyEditor& editor) {
    const GameView& view = editor.view();
    Scene scene = view.scene();
    scene.panels = {study_coach_panel(view), moves_panel(editor)};
    if (std::optional<Panel> tablebase = editor.tablebase().panel())
        scene.panels.push_back(*std::move(tablebase));
    editor.lines().add_to(scene);
    scene.panels.insert(
        scene.panels.end(),
        {editor.explorer().panel(), editor.human_moves().panel(), stepping_panel(view, "branch")});
    add_headline(scene, view);
    if (const coach::MoveVerdict* verdict = verdict_here(view)) {
        std::ranges::copy(arrows_for(*verdict), std::back_inserter(scene.board_state->shapes));
        scene.placeholder = "Arrows: red is the reply, yellow its threat, green the better move";
    }
    scene.buttons = study_buttons(view);
    if (editor.repertoire().subject())
        add_repertoire(scene, editor);
    if (!view.coach_state.is_busy())
        scene.prompt = editor.lines().is_asked() ? "The engine is thinking"
                                                 : "Study: " + scene.board_state->status;
    scene.destinations = destinations_on(view.board());
    return scene;
}

} // namespace heatmate::app
