#include "app/shared/game_panels.hpp"

#include "app/shared/review_report.hpp"

namespace heatmate::app {

Panel player_panel(const BoardState& board_state, Color color) {
    return {"",
            {PlayerCard{board_state.players[color], color,
                        board_state.position.side_to_move == color}}};
}

Panel score_sheet_panel(const BoardState& board_state) {
    return {"Moves", {board_state.sheet}, Panel::Place::right, Panel::Height::fills};
}

Panel coach_panel(const GameView& view, std::vector<Widget> widgets) {
    if (view.coach_state.review_job.is_busy())
        widgets = {view.coach_state.review_job.progress()};
    if (const std::optional<HeatmapOverlay>& heatmap = view.highlight.heatmap) {
        widgets = {Prose{heatmap->title, Tone::strong}};
        for (const std::string& candidate : heatmap->candidates)
            widgets.emplace_back(Prose{candidate});
        widgets.emplace_back(Prose{heatmap->legend, Tone::faint});
    }
    return {.title = "Coach", .widgets = std::move(widgets), .messages = Panel::Messages::here};
}

bool has_fresh_coach_line(const GameView& view) {
    const std::vector<CoachVariation>& lines = view.coach_state.coach_lines;
    return !lines.empty() && view.coach_state.explained_position == view.board().setup();
}

Panel stepping_panel(const GameView& view, const std::string& forward) {
    Panel panel{"",
                {Prose{}, ButtonRow{" ",
                                    {button_for("Start", "start"), button_for("Prev", "back"),
                                     button_for("Next", forward), button_for("End", "end"),
                                     button_for("Flip", "flip")}}},
                Panel::Place::under_board};
    if (const coach::GameReview* review = view.coach_state.review_of(view.cursor.game())) {
        Graph graph = evaluation_graph(*review);
        if (view.cursor.is_on_main_line())
            graph.current = view.cursor.ply();
        panel.widgets.front() = std::move(graph);
    }
    return panel;
}

Scene coached_scene(const GameView& view) {
    Scene scene = view.scene();
    scene.panels = {coach_panel(view), score_sheet_panel(*scene.board_state),
                    stepping_panel(view, "next")};
    return scene;
}

} // namespace heatmate::app
