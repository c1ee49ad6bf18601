
#include "ui/view/line_view.hpp"

#include "core/unicode.hpp"
#include "ui/view/line_printer.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace heatmate::ui {

LineView::~LineView() {
    close_prompt();
    console_.out.flush();
}

void LineView::present(Session& session) {
    const std::vector<Event> events = session.take_events();
    if (!events.empty())
        close_prompt();
    print(events, session.settings());
    if (session.awaits_person() && !session.exit() && !std::exchange(has_prompted_, true)) {
        // Only a terminal echoes the Enter that would end the prompt's line.
        is_mid_line_ =
            console_.environment.input_is_terminal && console_.environment.output_is_terminal;
        console_.out << prompt_with_clock(session) << (is_mid_line_ ? " " : "\n");
    }
    console_.out.flush();
}

bool LineView::wants_input(const Session& session) const {
    return console_.environment.input_is_terminal || session.awaits_person();
}

bool LineView::take_input(Session& session) {
    const auto line = console_.input.take_line(longest_typed_line);
    if (!line)
        return false;
    has_prompted_ = is_mid_line_ = false;
    session.submit(*line);
    return true;
}

void LineView::print(const std::vector<Event>& events, const Settings& settings) {
    if (events.empty())
        return;
    const LineFormat format = line_format_for(settings, console_.environment);
    for (const Event& event : events) {
        if (std::holds_alternative<Warning>(event)) {
            console_.out.flush();
            console_.errors << printed(event, format);
        } else {
            console_.out << printed(event, format);
        }
    }
}

std::string LineView::prompt_with_clock(const Session& session) {
    std::string prompt = printable(session.prompt());
    const GameController* game = session.game();
    if (game != nullptr && game->game().time_control() && !game->is_over() &&
        session.question() == nullptr)
        prompt += " (" + clock_face(game->time_left(game->game().board().side_to_move())) + ")";
    return prompt + (session.settings().style == Style::speech ? ":" : " >");
}

void LineView::close_prompt() {
    if (std::exchange(is_mid_line_, false))
        console_.out << '\n';
    has_prompted_ = false;
}

} // namespace heatmate::ui
