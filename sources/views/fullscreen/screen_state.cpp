#include "views/fullscreen/screen_state.hpp"

#include "views/review_display.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace heatmate::views {

namespace {

struct EventApplier {
    ScreenState& state;

    void operator()(const Notice& notice) const {
        constexpr std::size_t most_messages = 8;
        if (notice.kind == Notice::Kind::move)
            std::erase_if(state.messages, [](const Notice& message) {
                return message.kind != Notice::Kind::warning &&
                       message.kind != Notice::Kind::lasting;
            });
        else if (notice.kind != Notice::Kind::fixed && notice.kind != Notice::Kind::narration &&
                 !notice.text.written().empty())
            state.messages.push_back(notice);
        if (state.messages.size() > most_messages)
            state.messages.erase(state.messages.begin());
    }

    void operator()(const TextPage& page) const {
        state.page = page;
        state.top_rows.erase(page.title);
    }

    void operator()(const ReviewSummary& summary) const {
        state.messages.clear();
        for (const Color side : both_colors)
            state.messages.push_back({name_of(side) + ": " + summary.counts[side]});
        if (!summary.mates.empty())
            state.messages.push_back({mates_text(summary)});
    }

    void operator()(const RevealPanel& request) const {
        const std::vector<const Panel*> tabbed = state.panels_at(Panel::Place::tabbed);
        if (const auto panel = std::ranges::find(tabbed, request.id, &Panel::id);
            panel != tabbed.end())
            state.front_panel = static_cast<int>(panel - tabbed.begin());
    }

    void operator()(const HowToMove& tip) const {
        state.messages.push_back({(tip.side ? "You have " + name_of(*tip.side) + ". " : "") +
                                  "Drag a piece, or click it and then its square. Or type a move, "
                                  "such as e2 e4."});
    }

    void operator()(const CopyToClipboard& copy) const { (*this)(copy.confirmation); }

    void operator()(const RingBell& /*bell*/) const {}

    // The scene has all that these tell.
    void operator()(const Narration& /*narration*/) const {}
    void operator()(const BoardState& /*board_state*/) const {}
    void operator()(const Question& /*question*/) const {}
};

/// What tells one screen or dialog from another, so that the focus starts anew in each.
auto identity_of(const ScreenState& state) {
    const Question* dialog = state.dialog();
    return std::tuple(state.scene.tab, state.scene.board_state.has_value(),
                      dialog == nullptr ? "" : dialog->title + dialog->prompt);
}

std::optional<PositionSetup> position_in(const Scene& scene) {
    return scene.board_state ? std::optional(scene.board_state->position) : std::nullopt;
}

/// The glide that leads from one board to the next, if they are a single move apart.
std::optional<Glide> glide_between(const BoardState& before, const BoardState& after) {
    const auto glide_of = [&](Move move) {
        const auto piece = before.position.pieces[move.from];
        return piece && after.position.pieces[move.from] != piece &&
                       after.position.pieces[move.to] == piece
                   ? std::optional(Glide{move, before.position.pieces[move.to]})
                   : std::nullopt;
    };
    if (before.position.side_to_move == after.position.side_to_move)
        return std::nullopt;
    if (const auto forward = after.last_move ? glide_of(*after.last_move) : std::nullopt)
        return forward;
    return before.last_move ? glide_of({before.last_move->to, before.last_move->from})
                            : std::nullopt;
}

} // namespace

void ScreenState::take_in(const std::vector<Event>& events, Scene now) {
    const auto earlier_screen = identity_of(*this);
    const std::optional<PositionSetup> earlier_position = position_in(scene);
    const std::optional<int> earlier_search =
        list() != nullptr ? std::optional(list()->search_number) : std::nullopt;
    // Words that were typed for a list or a note do not go on to another screen.
    const bool leaves_note = dialog() != nullptr && dialog()->takes_own_words && !now.question;
    if (leaves_note || (!scene.filter_command.empty() && now.filter_command.empty())) {
        editor.clear();
        completions.clear();
    }
    if (position_in(now) != earlier_position)
        glide = picture_cell && scene.board_state && now.board_state
                    ? glide_between(*scene.board_state, *now.board_state)
                    : std::nullopt;
    scene = std::move(now);

    if (identity_of(*this) != earlier_screen) {
        focus.reset();
        has_panel_focus = false;
        if (dialog() != nullptr && !dialog()->draft.empty())
            editor.replace(dialog()->draft);
        if (std::get<Tab>(earlier_screen) != scene.tab)
            cursor.reset();
    }
    if (position_in(scene) != earlier_position) {
        pointed_out.reset();
        // A piece that is picked up for a premove stays in the hand when the opponent moves.
        if (destinations_from(selected) == nullptr || !earlier_position || !scene.board_state ||
            earlier_position->pieces[*selected] != scene.board_state->position.pieces[*selected])
            selected.reset();
    }
    if (const Table* table = list())
        list_row = earlier_search && earlier_search != table->search_number
                       ? 0
                       : std::min(list_row, std::max<std::size_t>(table->row_count, 1) - 1);
    for (const Event& event : events)
        std::visit(EventApplier{*this}, event);
}

const Question* ScreenState::dialog() const {
    const std::optional<Question>& question = scene.question;
    return question && question->is_modal && !question->restates_panels ? &*question : nullptr;
}

const Table* ScreenState::list() const {
    for (const Panel& panel : scene.panels)
        for (const Widget& widget : panel.widgets)
            if (const auto* table = std::get_if<Table>(&widget); table != nullptr && table->preview)
                return table;
    return nullptr;
}

std::vector<const Panel*> ScreenState::panels_at(Panel::Place place) const {
    std::vector<const Panel*> panels;
    for (const Panel& panel : scene.panels)
        if (panel.place == place)
            panels.push_back(&panel);
    return panels;
}

LayoutOptions ScreenState::layout_options(int width) const {
    constexpr int roomy_rows = 32;
    return {width, std::clamp(size.rows / 5, 4, 10), depth, has_unicode, size.rows >= roomy_rows};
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
