// How a session goes from screen to screen.

#include "app/learn/learn_screen.hpp"
#include "app/library/library_browser.hpp"
#include "app/menu/menu.hpp"
#include "app/online/online_screen.hpp"
#include "app/online/sync_screen.hpp"
#include "app/play/play.hpp"
#include "app/practice/practice.hpp"
#include "app/progress/insights_screen.hpp"
#include "app/repertoire/repertoire_screen.hpp"
#include "app/review/review.hpp"
#include "app/session.hpp"
#include "app/setup/position_editor.hpp"
#include "app/study/study.hpp"
#include "app/variation_viewer/variation_viewer.hpp"

namespace heatmate::app {

/// Opens the activity for a destination. Every destination needs an overload here.
struct Session::Navigator {
    using Entry = ScreenStack::Entry;

    Session& session;
    AppContext& context = session.context_;
    ScreenStack& stack = session.stack_;

    void operator()(const OpenReview& to) const { overlay<ReviewActivity>(*to.view); }
    void operator()(const OpenMistakeRetry& to) const {
        overlay<PracticeActivity>(*to.view, to.ply);
    }
    void operator()(const OpenVariationViewer& to) const { overlay<VariationViewer>(*to.view); }
    void operator()(const OpenPractice& to) const { cover<PracticeActivity>(to); }
    void operator()(const StudyOptions& plan) const { cover<StudyActivity>(plan); }
    void operator()(const OpenPositionEditor& to) const { cover<PositionEditor>(to); }
    void operator()(const OpenLibrary& to) const { cover<LibraryBrowser>(to); }
    void operator()(const OpenInsights& to) const { cover<InsightsScreen>(to); }
    void operator()(const OpenRepertoire& to) const { cover<RepertoireScreen>(to); }
    void operator()(const OpenSync& to) const { cover<SyncScreen>(to); }

    /// No screen that could give help stays open.
    void operator()(const OpenOnline& to) const {
        stack.close_where([](const Entry&) { return true; });
        context.archive_review().cancel();
        cover<OnlineScreen>(to);
    }

    void operator()(ToLastUnfinishedGame /*unused*/) const { cover<ResumeLastGameActivity>(); }

    void operator()(const NewGameOptions& plan) const {
        stack.close_where([&](const Entry& entry) {
            return plan.returns_to_caller
                       ? entry.tab == Tab::play && !entry.activity->is_home_of_tab()
                       : entry.tab == Tab::play || !entry.is_parked;
        });
        cover<PlayActivity>(plan);
    }

    void operator()(GoBack /*unused*/) const {
        const bool was_overlay = stack.top().is_overlay;
        stack.pop();
        if (stack.entries().empty())
            (*this)(GoToMenuOrQuit{});
        else if (!was_overlay)
            show_again();
    }

    void operator()(CloseOverlays on) const { stack.close_overlays_on(on.view); }

    void operator()(GoToMenuOrQuit /*unused*/) const {
        session.is_for_one_game_ ? (*this)(SessionEnd::quit) : (*this)(GoToMenu{});
    }

    void operator()(GoToMenu /*unused*/) const {
        session.is_for_one_game_ = false;
        stack.close_where(
            [](const Entry& entry) { return entry.tab == Tab::play || !entry.is_parked; });
        cover<MainMenu>(play_commands().commands());
    }

    void operator()(SessionEnd exit) const {
        session.exit_ = exit;
        stack.close_where([](const Entry&) { return true; });
        stack.push(std::make_unique<Activity>(), context.mailbox().open_screen());
    }

    /// The tab that is open already goes back to its first screen.
    void operator()(OpenTab to) const {
        const auto is_of_tab = [&](const Entry& entry) { return entry.tab == to.tab; };
        if (is_of_tab(stack.top()))
            stack.close_where([&](const Entry& entry) {
                return is_of_tab(entry) && !entry.activity->is_home_of_tab();
            });
        else
            session.top().on_cover();
        stack.bring_to_top(to.tab);
        if (stack.has(is_of_tab))
            return show_again();
        switch (to.tab) {
        case Tab::play: return (*this)(GoToMenu{});
        case Tab::learn: return cover<LearnScreen>();
        case Tab::games: return (*this)(OpenLibrary{});
        case Tab::analyse: return (*this)(StudyOptions{});
        case Tab::progress: return (*this)(OpenInsights{});
        }
    }

    /// Whether a destination leaves the user's screen as it is, with any dialog on it.
    bool is_out_of_sight(const Destination& destination) const {
        const auto* on = std::get_if<CloseOverlays>(&destination);
        return on != nullptr && stack.visible().back()->game_view() != on->view;
    }

    template <typename Kind>
    void cover(const auto&... arguments) const {
        if (!stack.entries().empty())
            session.top().on_cover();
        const ScreenId id = context.mailbox().open_screen();
        stack.push(std::make_unique<Kind>(context, arguments...), id);
    }

    template <typename Kind>
    void overlay(GameView& view, const auto&... arguments) const {
        session.top().on_cover();
        const ScreenId id = context.mailbox().open_screen();
        stack.push_overlay(std::make_unique<Kind>(view, arguments...), id);
    }

    void show_again() const {
        session.top().on_return();
        if (const auto board_state = session.top().scene().board_state) {
            context.tell(*board_state);
            context.say(speech_only(board_state->status));
        }
    }
};

void Session::quit() {
    is_barred_ = false;
    context_.dialog().withdraw();
    Navigator{*this}(SessionEnd::quit);
}

/// Ends with a tick of the activity that is left on top, so that it can take up its work.
void Session::follow_destinations() {
    auto& destinations = context_.destinations_;
    do {
        for (; !destinations.empty() && !exit_; destinations.pop_front()) {
            if (!stack_.entries().empty() && top().online_status() == OnlineStatus::on_the_clock) {
                top().ask_to_leave(destinations.front());
                continue;
            }
            const Navigator navigator{*this};
            if (!navigator.is_out_of_sight(destinations.front()))
                context_.dialog().withdraw();
            std::visit(navigator, destinations.front());
        }
        stack_.report_to(context_.mailbox());
        top().tick();
        if (context_.dialog().question() == nullptr && destinations.empty())
            top().on_front();
    } while (!destinations.empty() && !exit_);
}

} // namespace heatmate::app
