#include "app/shared/screen_stack.hpp"

#include <algorithm>

namespace heatmate::app {

std::vector<Activity*> ScreenStack::visible() const {
    std::vector<Activity*> activities;
    for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
        activities.push_back(entry->activity.get());
        if (!entry->is_overlay)
            break;
    }
    return activities;
}

const ScreenStack::Entry& ScreenStack::host_of(const GameView* view) const {
    return *std::ranges::find(entries_, view,
                              [](const Entry& entry) { return entry.activity->game_view(); });
}

bool ScreenStack::has(const Condition& condition) const {
    return std::ranges::any_of(entries_, condition);
}

void ScreenStack::push(std::unique_ptr<Activity> activity) {
    const Tab tab = activity->tab();
    const bool is_home = activity->is_home_of_tab();
    close_where([&](const Entry& entry) {
        return entry.is_parked && entry.tab == tab &&
               (is_home || !entry.activity->is_home_of_tab());
    });
    entries_.push_back({std::move(activity), tab});
}

void ScreenStack::push_overlay(std::unique_ptr<Activity> activity) {
    entries_.push_back({std::move(activity), top().tab, true});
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
    const Entry* first = &host_of(view) + 1;
    const Entry* end = std::find_if(first, std::as_const(entries_).data() + entries_.size(),
                                    [](const Entry& entry) { return !entry.is_overlay; });
    close_where([&](const Entry& entry) { return &entry >= first && &entry < end; });
}

void ScreenStack::bring_to_top(Tab tab) {
    for (Entry& entry : entries_)
        entry.is_parked = entry.tab != tab;
    std::ranges::stable_partition(entries_, &Entry::is_parked);
}

} // namespace heatmate::app
