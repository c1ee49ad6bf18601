#pragma once

#include "app/shared/activity.hpp"
#include "app/shared/game_view.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace heatmate::app {

/// The open activities, with the one that the user sees on top. Going back closes the top one, and
/// opening a tab brings that tab's activities to the top.
class ScreenStack {
public:
    struct Entry {
        std::unique_ptr<Activity> activity;
        ScreenId id{};
        Tab tab = Tab::play;
        /// Whether the activity lies on the one below it, and borrows its game view and commands.
        bool is_overlay = false;
        /// Whether the user has left the activity for another tab. It then waits there, and is not
        /// closed with the screens that the user has come through.
        bool is_parked = false;
    };
    using Condition = std::function<bool(const Entry&)>;

    ScreenStack() = default;
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;
    ~ScreenStack() {
        close_where([](const Entry&) { return true; });
    }

    const std::vector<Entry>& entries() const { return entries_; }
    const Entry& top() const { return entries_.back(); }
    /// The top activity, followed by those that it is an overlay on.
    std::vector<Activity*> visible() const;
    /// Tells the mailbox which activities are open and which are visible.
    void report_to(Mailbox& mailbox) const;
    bool has(const Condition& condition) const;

    /// Opens an activity on top, and closes those that were parked in its tab. The tab's first
    /// screen is closed only to make way for a new one. If any activity of the tab has work in
    /// progress, none is closed.
    void push(std::unique_ptr<Activity> activity, ScreenId id);
    void push_overlay(std::unique_ptr<Activity> activity, ScreenId id);
    /// Drops the top activity, which has finished by itself.
    void pop();
    /// Closes activities, the topmost first.
    void close_where(const Condition& condition);
    void close_overlays_on(const GameView* view);
    /// Brings a tab's activities to the top, and parks all others.
    void bring_to_top(Tab tab);

private:
    std::vector<Entry> entries_;
};

} // namespace heatmate::app
