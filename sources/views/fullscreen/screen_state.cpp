#include "views/fullscreen/screen_state.hpp"

#include "core/unicode.hpp"
#include "views/review_display.hpp"

#include <algorithm>

namespace heatmate::views {

namespace {

struct EventApplier {
    ScreenState& state;

    void operator()(const Notice& notice) const {
        constexpr std::size_t most_messages = 8;
        if (notice.kind == Notice::SentenceOrScriptLine::move)
            std::erase_if(state.messages, [](const Notice& message) {
                return message.kind != Notice::SentenceOrScriptLine::warning &&
                       message.kind != Notice::SentenceOrScriptLine::lasting;
            });
        else if (!notice.text.written.empty())
            state.messages.push_back(notice);
        if (state.messages.size() > most_messages)
            state.messages.erase(state.messages.begin());
    }

    void operator()(const TextPage& page) const { state.page = page; }
    void operator()(const BoardState& /*board_state*/) const {}

    void operator()(const ReviewSummary& summary) const {
        state.messages.clear();
        for (const Color side : both_colors)
            state.messages.push_back({name_of(side) + ": " + summary.counts[side]});
        if (!summary.mates.empty())
            state.messages.push_back({shortened(mates_text(summary), 150)});
    }

    void operator()(const Question& question) const {
        state.highlighted_choice.reset();
        if (const AnswerChoice* usual = question.choice_named(question.default_answer))
            state.highlighted_choice = usual - question.choices.data();
    }
};

} // namespace

void ScreenState::take_in(const std::vector<Event>& events, const Scene& now) {
    for (const Event& event : events)
        std::visit(EventApplier{*this}, event);
    if (!scene.board_state || !now.board_state ||
        scene.board_state->position != now.board_state->position)
        selected.reset();
    scene = now;
}

const LegalDestinations* ScreenState::destinations_from(std::optional<Square> square) const {
    const auto found = std::ranges::find(scene.destinations, square, &LegalDestinations::from);
    return found == scene.destinations.end() ? nullptr : &*found;
}

bool ScreenState::is_target(Square square) const {
    const LegalDestinations* reach = destinations_from(selected);
    return reach != nullptr && std::ranges::count(reach->targets, square) > 0;
}

} // namespace heatmate::views
