
#include "views/line/line_editing_view.hpp"

#include "core/unicode.hpp"
#include "views/line/line_printer.hpp"
#include "views/player_display.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

namespace heatmate::views {
namespace {

constexpr int least_room_to_type = 12;

} // namespace

void LineEditingView::present(const std::vector<Event>& events, const Scene& scene) {
    if (!events.empty())
        show_line("");
    print(events, line_format_for(scene.appearance, console().environment), console());
    prompt_ = whole_prompt(scene);
    show_line(scene.state == Scene::BusyState::has_ended ? "" : prompt_line());
    console().out.flush();
}

bool LineEditingView::take_input(const IntentSink& act) {
    bool has_taken = false;
    while (const auto byte = console().input.take_byte()) {
        has_taken = true;
        const Instant earlier = std::exchange(last_byte_, steady_now());
        if (decoder_.is_undecided() && last_byte_ - earlier >= InputDecoder::wait_after_escape)
            decoder_.decide_for_escape();
        const auto input = decoder_.feed(*byte);
        const KeyPress* key = input ? std::get_if<KeyPress>(&*input) : nullptr;
        if (key == nullptr)
            continue;
        if (*key == KeyPress{KeyPress::Code::control, U'd'} && editor_.is_empty()) {
            act(intent::Quit{});
            break;
        }
        if (key->code == KeyPress::Code::enter) {
            show_line(prompt_line());
            console().out << '\n';
            shown_.clear();
        }
        if (const auto line = editor_.press(*key)) {
            act(intent::TypedLine{line->text, line->is_too_long});
            break;
        }
    }
    return has_taken;
}

platform::Timeout LineEditingView::next_change(const Scene& scene) const {
    return next_change_of_clock_face(scene);
}

void LineEditingView::release_terminal() {
    show_line("");
    console().out.flush();
    raw_mode_.reset();
}

std::string LineEditingView::prompt_line() const {
    const int columns = std::max(platform::window_size().columns - 1, 2 * least_room_to_type);
    const std::string prompt = shortened(prompt_, columns - least_room_to_type + 4) + " ";
    const LineEditor::VisibleInput window =
        editor_.window(columns - static_cast<int>(display_width(prompt)));
    const int behind_cursor = static_cast<int>(display_width(window.text)) - window.cursor_column;
    return prompt + window.text + "\x1b[K" + std::string(std::max(behind_cursor, 0), '\b');
}

void LineEditingView::show_line(const std::string& line) {
    if (line != shown_)
        console().out << '\r' << (line.empty() ? "\x1b[K" : line);
    shown_ = line;
}

} // namespace heatmate::views
