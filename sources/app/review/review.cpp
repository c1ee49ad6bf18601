#include "app/review/review.hpp"

#include "app/shared/report.hpp"

namespace heatmate::app {

std::optional<Question> Review::question() const {
    const std::string enter = shown_ == plies_.size()
                                  ? "Enter to finish"
                                  : "Enter for turning point " + std::to_string(shown_ + 1) +
                                        " of " + std::to_string(plies_.size());
    return Question{.prompt = enter + ", retry, or back",
                    .choices = {{"next", "Next", {"n"}}, {"retry", "Retry"}},
                    .default_answer = "next"};
}

void Review::handle(const Intent& intent) {
    const bool walks_on = intent == Intent(intent::Choose{"next"});
    if (walks_on && shown_ < plies_.size()) {
        const std::size_t ply = plies_[shown_++];
        table().visit(ply, better_move_at(*table().review(), ply));
        context().say(turning_point_text(*table().review(), ply));
    } else if (walks_on || intent == Intent(intent::Dismiss{})) {
        leave();
    } else if (intent == Intent(intent::Choose{"retry"})) {
        context().go(Back{});
        context().go(ToRetry{&table()});
    } else {
        context().say("Press Enter, or type retry or back.");
    }
}

} // namespace heatmate::app
