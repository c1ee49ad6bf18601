#include "app/review/review.hpp"

#include "app/commands/shared_commands.hpp"

#include <algorithm>
#include <iterator>

namespace heatmate::app {

namespace {

/// The review has its own `goto`, so that looking at another move does not close it.
const CommandTable<ReviewActivity>& review_commands() {
    static const auto table = [] {
        CommandRows<GameView> rows = navigation_commands();
        std::erase_if(rows, [](const auto& row) { return row.words != "goto"; });
        return CommandTable<ReviewActivity>().add("Stepping", rows);
    }();
    return table;
}

} // namespace

const Commands& ReviewActivity::commands() const {
    return review_commands().commands();
}

std::optional<Question> ReviewActivity::question() const {
    const std::string enter = shown_ == plies_.size()
                                  ? "Enter to finish"
                                  : "Enter for turning point " + std::to_string(shown_ + 1) +
                                        " of " + std::to_string(plies_.size());
    Question question{.prompt = enter + (shown_ == 0 ? "" : ", show") + ", all, retry, or back",
                      .choices = {{"next", "Next", {"n"}}, {"all", "All"}, {"retry", "Retry"}},
                      .default_answer = "next",
                      .help = "The review goes through the moves that mattered most. show plays "
                              "out the coach's line, all adds the smaller slips, and retry lets "
                              "you find better moves.",
                      .names_enter = true};
    if (shown_ > 0)
        question.choices.insert(question.choices.begin() + 1, {"show", "Show"});
    return question;
}

void ReviewActivity::handle(const Intent& intent) {
    const bool walks_on = intent == Intent(intent::ChooseAnswer{"next"});
    if (const auto* invocation = std::get_if<intent::RunCommand>(&intent)) {
        review_commands().run(*this, *invocation);
    } else if (const auto* visit = std::get_if<intent::GoToPly>(&intent)) {
        step_to(view(), visit->ply);
    } else if (walks_on && shown_ < plies_.size()) {
        show_next();
    } else if (walks_on) {
        context().go(GoBack{});
        view().cursor.go_to(longest_game);
        if (!tell_story(view()))
            restore_view();
    } else if (intent == Intent(intent::DismissQuestion{})) {
        leave();
    } else if (intent == Intent(intent::ChooseAnswer{"show"})) {
        context().go(OpenVariationViewer{&view()});
    } else if (intent == Intent(intent::ChooseAnswer{"all"})) {
        add_the_rest();
    } else if (intent == Intent(intent::ChooseAnswer{"retry"})) {
        context().go(GoBack{});
        context().go(OpenMistakeRetry{&view()});
    } else {
        context().say(
            "Press Enter; or type show for the line, all for the inaccuracies too, retry or back.");
    }
}

void ReviewActivity::show_next() {
    const coach::GameReview& review = *view().review();
    const std::size_t ply = plies_[shown_++];
    view().visit(ply, better_move_at(review, ply));
    view().coach_state.coach_lines = coach_lines_for(review.line_before(ply), review.verdicts[ply]);
    context().say(turning_point_text(review, ply));
}

/// Adds all marked moves of both sides that were not yet shown, in the order of the game.
void ReviewActivity::add_the_rest() {
    std::vector<std::size_t> rest =
        view().review()->ranked_mistakes(std::nullopt, coach::MoveClassification::inaccuracy);
    std::ranges::copy(view().review()->hard_good_moves(), std::back_inserter(rest));
    std::ranges::sort(rest);
    plies_.resize(shown_);
    std::erase_if(rest, [this](std::size_t ply) { return std::ranges::count(plies_, ply) > 0; });
    plies_.insert(plies_.end(), rest.begin(), rest.end());
    if (rest.empty())
        context().say("There is no other move to look at.");
    else
        show_next();
}

} // namespace heatmate::app
