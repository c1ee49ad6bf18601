// How the analysis board leads through the mistakes of a game.

#include "app/commands/shared_commands.hpp"
#include "app/shared/my_rating.hpp"
#include "app/shared/review_report.hpp"
#include "app/study/commands.hpp"

namespace heatmate::app {

namespace {

/// Goes to the position after the mistake that follows `ply`, or precedes it. It wraps round.
void visit_mistake(StudyEditor& editor, std::size_t ply, int direction) {
    GameView& view = editor.view();
    std::vector<std::size_t> plies = mistakes_to_visit(view);
    if (plies.empty())
        return view.context.say(my_side_at(view)
                                    ? "The coach finds no mistake of yours in this game."
                                    : "The coach finds no mistake in this game.");
    if (direction < 0)
        std::ranges::reverse(plies);
    const auto next = std::ranges::find_if(plies, [&](std::size_t mistake) {
        return direction > 0 ? mistake >= ply : mistake + 1 < ply;
    });
    const std::size_t mistake = next != plies.end() ? *next : plies.front();
    if (next == plies.end())
        view.context.say(plies.size() == 1 ? "This is the only mistake."
                         : direction > 0   ? "That was the last. Here is the first again."
                                           : "That was the first. Here is the last.");
    follow(view.cursor, TreePath(mistake + 1));
    step_to(view, mistake + 1);
    if (!view.context.config().is_watched)
        view.context.narrate(turning_point_text(*view.review(), mistake));
}

/// Runs `then` once the game has a review. A review of the user's side alone is enough.
void with_mistakes(StudyEditor& editor, const Action& then) {
    GameView& view = editor.view();
    if (view.coach_state.review_of(view.cursor.game()) != nullptr)
        return then();
    with_review(
        view,
        [&editor, then] {
            editor.refresh();
            then();
            for (const Text& sentence : editor.view().coach_state.takeaways)
                editor.context().narrate(sentence);
        },
        [&editor, &view] {
            // Whoever has meanwhile begun a line of their own is left there.
            const MoveList& moves = view.coach_state.first_mistake->moves;
            const MoveList main_line = view.cursor.game().moves();
            if (!view.cursor.is_on_main_line() ||
                std::ranges::mismatch(moves, main_line).in1 != moves.end())
                return;
            view.cursor.go_to(moves.size());
            editor.refresh();
            editor.context().narrate("The first mistake is " + last_move_of(view.cursor) +
                                     ". The review goes on.");
        });
}

void go_to_mistake(StudyEditor& editor, std::string_view argument) {
    const std::string word = to_lower(argument);
    const Cursor& cursor = editor.view().cursor;
    const bool is_reviewed = editor.view().coach_state.review_of(cursor.game()) != nullptr;
    if (!is_one_of(word, {"", "next", "first", "previous", "prev"}))
        return editor.context().say("Type mistake, or mistake and first or previous.");
    const std::size_t ply =
        word == "first" || !is_reviewed
            ? 0
            : static_cast<std::size_t>(
                  std::ranges::find_if(cursor.path(),
                                       [](std::size_t branch) { return branch != 0; }) -
                  cursor.path().begin());
    with_mistakes(editor, [&editor, ply, direction = word.starts_with("prev") ? -1 : 1] {
        visit_mistake(editor, ply, direction);
    });
}

void retry(StudyEditor& editor, std::string_view /*unused*/) {
    with_mistakes(editor, [&view = editor.view()] {
        const std::size_t ply = view.cursor.ply();
        const bool is_at_mistake = view.noteworthy_verdict() != nullptr;
        if (view.review() == nullptr)
            follow(view.cursor, {});
        view.context.go(
            OpenMistakeRetry{&view, is_at_mistake ? std::optional(ply - 1) : std::nullopt});
    });
}

void replay(StudyEditor& editor, std::string_view /*unused*/) {
    GameLine before = editor.view().cursor.played();
    if (before.moves.empty())
        return editor.context().say("Go to the move that you want to take back first.");
    before.moves.pop_back();
    editor.context().go(game_for_practice(editor.context(), before));
}

} // namespace

std::vector<std::size_t> mistakes_to_visit(const GameView& view) {
    const coach::GameReview& review = *view.coach_state.review_of(view.cursor.game());
    const std::optional<Color> side = my_side_at(view);
    std::vector<std::size_t> plies = review.mistakes(side);
    if (plies.empty())
        plies = review.ranked_mistakes(side, coach::MoveClassification::inaccuracy);
    std::ranges::sort(plies);
    return plies;
}

void go_to_first_mistake(StudyEditor& editor) {
    go_to_mistake(editor, "first");
}

CommandRows<StudyEditor> mistake_commands() {
    return {{"mistake", "[first|previous]", "review the game, and go to your next mistake",
             CommandEffect::branches, go_to_mistake},
            {"retry", "", "find a better move than this mistake, or than each of them",
             CommandEffect::branches, retry},
            {"replay", "", "take this move back, and play on against a bot of your strength",
             CommandEffect::covers, replay}};
}

} // namespace heatmate::app
