
#include "ui/game/game_scene.hpp"

#include "bots/book/opening_book.hpp"
#include "ui/view/wording.hpp"

namespace heatmate::ui {

namespace {

std::string thoughts_of(const GameController& controller) {
    const auto& thoughts = controller.thoughts();
    if (!thoughts)
        return "";
    return "; the bot is at " + (controller.display().shows_thinking
                                     ? thoughts_text(controller.game().board(), *thoughts)
                                     : "depth " + std::to_string(thoughts->depth));
}

} // namespace

Scene scene_of(const GameController& controller) {
    const Timeline& timeline = controller.timeline();
    Scene scene = scene_of(controller.board(), controller.display().bottom);
    scene.sheet = timeline.sheet();
    if (!timeline.viewed().turns().empty())
        scene.last_move = timeline.viewed().turns().back().move;
    if (const Opening* opening = OpeningBook::shared()->opening_of(timeline.viewed().line()))
        scene.opening = opening->name;
    if (controller.display().shows_score)
        scene.score = controller.score();
    for (const Color color : both_colors) {
        scene.seats[color].name = controller.seats().name(color);
        if (controller.game().time_control())
            scene.seats[color].clock = timeline.is_looking_back()
                                           ? timeline.viewed().time_left(color)
                                           : controller.time_left(color);
    }
    if (timeline.is_looking_back())
        scene.status = scene.checked_king ? scene.status : "Looking back: " + scene.status;
    else if (const auto result = controller.recorded_result())
        scene.status = "The game ended " + to_string(*result);
    else if (controller.is_over())
        scene.status = outcome_in_words(*controller.game().outcome());
    return scene;
}

std::string prompt_of(const GameController& controller) {
    const Color mover = controller.board().side_to_move();
    if (controller.coaching().is_busy())
        return controller.coaching().status();
    if (controller.timeline().is_looking_back())
        return "Looking back: next, back, end, or a move to play on from here";
    if (controller.is_over())
        return "Game over: review, rematch, undo, save FILE, or Enter to leave";
    if (controller.recorded_result())
        return "The end: review, start, back, or a move by " + name_of(mover) + " to play on";
    if (controller.is_paused())
        return "Paused: Enter for one move, go to run";
    if (!controller.seats().has_person())
        return "Enter pauses" + thoughts_of(controller);
    if (!controller.awaits_person())
        return name_of(mover) + " is thinking" + thoughts_of(controller);
    return name_of(mover) + " to move";
}

} // namespace heatmate::ui
