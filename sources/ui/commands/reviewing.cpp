#include "ui/commands/command.hpp"
#include "ui/review/report.hpp"
#include "ui/review/study.hpp"

#include <memory>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

namespace heatmate::ui {

namespace {

using ReviewHandler = void (*)(GameController&, const Reviewed&);

/// Reviews the game, unless that is done already, and hands the result on.
void with_review(GameController& controller, ReviewHandler on_review) {
    if (!controller.seats().has_person())
        controller.pause();
    const ByColor<std::string> names{controller.seats().name(Color::white),
                                     controller.seats().name(Color::black)};
    if (controller.game().turns().empty()) {
        controller.context().say("There is no move to review yet.");
    } else if (const auto review = controller.coaching().review_of(controller.game())) {
        on_review(controller, {review, names});
    } else {
        controller.context().say("Reviewing the game. Ctrl-C stops it.");
        controller.coaching().start(
            "Reviewing",
            [=, &controller, game = controller.game().line()](
                const std::stop_token& stop, const Coaching::Status& status) -> Action {
                auto found = coach::review_game(game, stop, [&](int percent) {
                    status("Reviewing: " + std::to_string(percent) + "%");
                });
                if (!found)
                    return [] {};
                return [=, &controller,
                        kept = std::make_shared<const coach::Review>(std::move(*found))] {
                    controller.coaching().keep(kept);
                    on_review(controller, {kept, names});
                };
            });
    }
}

/// Someone who watches gets a page at a time, and a script gets all of it.
void show_review(GameController& controller, const Reviewed& reviewed) {
    if (controller.context().is_watched()) {
        controller.context().tell(reviewed);
        walk_turning_points(controller, reviewed);
        return;
    }
    for (Event& event : whole_report(reviewed, controller.display().bottom))
        controller.context().tell(std::move(event));
}

} // namespace

CommandGroup reviewing_commands() {
    return {"Afterwards",
            {
                {"review",
                 "",
                 "the game's mistakes, with their reasons",
                 When::on_a_persons_turn,
                 [](GameController& controller, std::string_view) {
                     with_review(controller, show_review);
                 },
                 {"analyze", "analyse"}},
                {"retry", "", "find better moves where you went wrong", When::on_a_persons_turn,
                 [](GameController& controller, std::string_view) {
                     with_review(controller, retry_mistakes);
                 }},
            }};
}

} // namespace heatmate::ui
