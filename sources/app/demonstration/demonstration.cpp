#include "app/demonstration/demonstration.hpp"

#include "app/shared/wording.hpp"

#include <algorithm>
#include <span>

namespace heatmate::app {

Demonstration::Demonstration(Table& table) : table_(table), exhibits_(table.coaching.exhibits) {
    for (std::size_t exhibit = 0; exhibit < exhibits_.size(); ++exhibit)
        for (std::size_t plies = 1; plies <= exhibits_[exhibit].moves.size(); ++plies)
            steps_.push_back({exhibit, plies});
    show_step();
    if (table.context.surroundings().is_watched)
        return;
    while (++shown_ < steps_.size())
        show_step();
    table.context.go(Back{});
}

std::optional<Question> Demonstration::question() const {
    return Question{.prompt = shown_ + 1 < steps_.size()
                                  ? "Enter for the next move, previous, or back"
                                  : "Enter to finish, or previous",
                    .choices = {{"next", "Next", {"n", "show"}}, {"previous", "Previous", {"p"}}},
                    .default_answer = "next"};
}

void Demonstration::handle(const Intent& intent) {
    const bool walks_on = intent == Intent(intent::Choose{"next"});
    if (intent == Intent(intent::Dismiss{}) || (walks_on && shown_ + 1 == steps_.size()))
        return leave();
    if (!std::holds_alternative<intent::Choose>(intent))
        return table_.context.say("Press Enter, or type previous or back.");
    shown_ = walks_on ? shown_ + 1 : std::max<std::size_t>(shown_, 1) - 1;
    show_step();
}

void Demonstration::show_step() {
    const auto [index, plies] = steps_[shown_];
    const Exhibit& exhibit = exhibits_[index];
    Cursor cursor = cursor_after(exhibit.before);
    for (const Move move : std::span(exhibit.moves).first(plies))
        cursor.play(move);
    picture_ = picture_of(cursor, table_.names);
    picture_.bottom = table_.bottom;
    picture_.highlight = {whereabouts(exhibit.pieces, cursor.board(), plies)};
    table_.context.tell(picture_);
    table_.context.say(with_moves(exhibit.title + ", " + std::to_string(plies) + " of " +
                                  std::to_string(exhibit.moves.size()) + ": " +
                                  last_move_of(cursor) + "."));
}

void Demonstration::leave() {
    table_.show(table_.highlight);
    table_.context.say("That was the coach's line. The board is as it was.");
    table_.context.go(Back{});
}

} // namespace heatmate::app
