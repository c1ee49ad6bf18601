
#include "ui/view/editing_view.hpp"

#include "core/unicode.hpp"

#include <algorithm>
#include <variant>
#include <vector>

namespace heatmate::ui {
namespace {

constexpr int least_room_to_type = 12;

} // namespace

EditingView::EditingView(Console& console) : LineView(console) {
    raw_mode_.emplace();
}

EditingView::~EditingView() {
    show_line("");
}

void EditingView::present(Session& session) {
    const std::vector<Event> events = session.take_events();
    if (!events.empty())
        show_line("");
    print(events, session.settings());
    show_line(session.exit() ? "" : prompt_line(session));
    console().out.flush();
}

bool EditingView::take_input(Session& session) {
    bool has_taken = false;
    while (const auto byte = console().input.take_byte()) {
        has_taken = true;
        const auto input = decoder_.feed(*byte);
        const Key* key = input ? std::get_if<Key>(&*input) : nullptr;
        if (key == nullptr)
            continue;
        if (*key == Key{Key::Code::control, U'd'} && editor_.is_empty()) {
            session.quit();
            break;
        }
        if (key->code == Key::Code::enter) {
            show_line(prompt_line(session));
            console().out << '\n';
            shown_.clear();
        }
        if (const auto line = editor_.press(*key)) {
            session.submit(*line);
            break;
        }
    }
    return has_taken;
}

platform::Timeout EditingView::next_change(const Session& session) const {
    return session.game() != nullptr ? session.game()->next_change_of_clock_face() : std::nullopt;
}

void EditingView::release_terminal() {
    show_line("");
    console().out.flush();
    raw_mode_.reset();
}

void EditingView::claim_terminal() {
    raw_mode_.emplace();
}

std::string EditingView::prompt_line(const Session& session) const {
    const int columns = std::max(platform::window_size().columns - 1, 2 * least_room_to_type);
    const std::string prompt =
        shortened(prompt_with_clock(session), columns - least_room_to_type + 4) + " ";
    const LineEditor::Window window =
        editor_.window(columns - static_cast<int>(display_width(prompt)));
    const int behind_cursor = static_cast<int>(display_width(window.text)) - window.cursor_column;
    return prompt + window.text + "\x1b[K" + std::string(std::max(behind_cursor, 0), '\b');
}

void EditingView::show_line(const std::string& line) {
    if (line != shown_)
        console().out << '\r' << (line.empty() ? "\x1b[K" : line);
    shown_ = line;
}

} // namespace heatmate::ui
