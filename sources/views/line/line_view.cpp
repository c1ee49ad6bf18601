#include "views/line/line_view.hpp"

#include "core/unicode.hpp"
#include "rules/clock.hpp"
#include "views/line/line_printer.hpp"

#include <algorithm>
#include <utility>

namespace heatmate::views {

namespace {

/// Whether an event prints anything. A speech-only message must not make the prompt appear twice.
bool is_news(const Event& event, const PlainOutputOptions& format) {
    return !std::holds_alternative<RevealPanel>(event) &&
           (!std::holds_alternative<Notice>(event) || !printed(event, format).empty());
}

/// A question's prompt with its default answer. Brackets make no sound, so a listener is told what
/// they mean.
std::string prompt_of(const Question& question, bool is_heard) {
    const std::string& usual = question.default_answer;
    if (!is_heard)
        return question.prompt + (usual.empty() ? "" : " [" + usual + "]");
    return question.prompt + (usual.empty() || question.names_enter ? "" : "; Enter for " + usual);
}

} // namespace

LineView::~LineView() {
    close_prompt();
    console_.out.flush();
}

void LineView::present(const std::vector<Event>& events, const Scene& scene) {
    const PlainOutputOptions format = line_format_for(scene.appearance, console_.environment);
    if (std::ranges::any_of(events, [&](const Event& event) { return is_news(event, format); }))
        close_prompt();
    print(events, format, console_);
    if (scene.state == Scene::BusyState::awaits_person && !std::exchange(has_prompted_, true)) {
        // Only a terminal echoes the Enter that would end the prompt's line.
        is_mid_line_ =
            console_.environment.input_is_terminal && console_.environment.output_is_terminal;
        console_.out << whole_prompt(scene) << (is_mid_line_ ? " " : "\n");
    }
    console_.out.flush();
}

bool LineView::wants_input(const Scene& scene) const {
    return console_.environment.input_is_terminal || scene.state == Scene::BusyState::awaits_person;
}

bool LineView::take_input(const IntentSink& act) {
    const auto line = console_.input.take_line(longest_typed_line);
    if (!line)
        return false;
    has_prompted_ = is_mid_line_ = false;
    act(intent::TypedLine{line->text, line->is_too_long});
    return true;
}

std::string LineView::whole_prompt(const Scene& scene) const {
    const bool is_heard =
        scene.appearance.style == DisplayStyle::speech && console_.environment.input_is_terminal;
    std::string prompt =
        printable(scene.question ? prompt_of(*scene.question, is_heard) : scene.prompt);
    if (!scene.question && !scene.thoughts.empty())
        prompt += "; the bot is at " + scene.thoughts;
    if (!scene.question && scene.clock)
        prompt += " (" + clock_face(*scene.clock) + ")";
    return prompt + (scene.appearance.style == DisplayStyle::speech ? ":" : " >");
}

void LineView::close_prompt() {
    if (std::exchange(is_mid_line_, false))
        console_.out << '\n';
    has_prompted_ = false;
}

} // namespace heatmate::views
