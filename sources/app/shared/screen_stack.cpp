#include "app/shared/screen_stack.hpp"

#include <algorithm>

namespace heatmate::app {

std::vector<Activity*> ScreenStack::visible() const {
    std::vector<Activity*> activities;
    for (const Entry& entry : entries_) {
        if (!entry.is_overlay)
            activities.clear();
        activities.insert(activities.begin(), entry.activity.get());
    }
    return activities;
}

void ScreenStack::report_to(Mailbox& mailbox) const {
    std::vector<ScreenId> open;
    for (const Entry& entry : entries_)
        open.push_back(entry.id);
    mailbox.set_screens({open.end() - std::ssize(visible()), open.end()}, open);
}

bool ScreenStack::has(const Condition& condition) const {
    return std::ranges::any_of(entries_, condition);
}

void ScreenStack::push(std::unique_ptr<Activity> activity, ScreenId id) {
    const Tab tab = activity->tab();
    const bool is_home = activity->is_home_of_tab();
    if (!has([&](const Entry& entry) {
            return entry.tab == tab && entry.activity->has_work_in_progress();
        }))
        close_where([&](const Entry& entry) {
            return entry.is_parked && entry.tab == tab &&
                   (is_home || !entry.activity->is_home_of_tab());
        });
    entries_.push_back({std::move(activity), id, tab});
}

void ScreenStack::push_overlay(std::unique_ptr<Activity> activity, ScreenId id) {
    entries_.push_back({std::move(activity), id, top().tab, true});
}

void ScreenStack::pop() {
    entries_.pop_back();
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->tab == top().tab;
         ++entry)
        entry->is_parked = false;
}

void ScreenStack::close_where(const Condition& condition) {
    for (auto index = std::ssize(entries_) - 1; index >= 0; --index) {
        if (condition(entries_[index])) {
            entries_[index].activity->on_close();
            entries_[index].activity.reset();
            entries_.erase(entries_.begin() + index);
        }
    }
}

void ScreenStack::close_overlays_on(const GameView* view) {
    std::vector<ScreenId> overlays;
    bool is_on_view = false;
    for (const Entry& entry : entries_)
        if (!entry.is_overlay)
            is_on_view = entry.activity->game_view() == view;
        else if (is_on_view)
            overlays.push_back(entry.id);
    close_where([&](const Entry& entry) { return std::ranges::count(overlays, entry.id) > 0; });
}

void ScreenStack::bring_to_top(Tab tab) {
    for (Entry& entry : entries_)
        entry.is_parked = entry.tab != tab;
    std::stable_partition(entries_.begin(), entries_.end(), std::mem_fn(&Entry::is_parked));
}

} // namespace heatmate::app
