#include "app/shared/context.hpp"

#include "storage/settings_file.hpp"

namespace heatmate::app {

AppContext::AppContext(SessionConfig config) : config_(std::move(config)), random_(config_.seed) {
    for (const std::string& warning : config_.warnings)
        warn_once(warning);
}

std::optional<Error> AppContext::change_setting(std::string_view key, std::string_view value) {
    const SettingField& field = *find_setting(key);
    if (field.key == "me")
        known_ratings_.has_asked_library = false;
    if (std::optional<Error> complaint = field.write(config_.settings, value))
        return complaint;
    if (const auto& file = config_.folders.settings_file; !file.empty())
        if (const auto error = store_setting(file, key, field.read(settings())))
            warn_once(error->message);
    return std::nullopt;
}

void AppContext::tell(Event event) {
    constexpr std::size_t most_repeated = 24;
    if (auto* notice = std::get_if<Notice>(&event); notice != nullptr && !notice->is_for_scripts())
        notice->text = worded(notice->text);
    if (!std::holds_alternative<BoardState>(event)) {
        if (std::exchange(is_latest_old_, false))
            latest_.clear();
        latest_.push_back(event);
        if (latest_.size() > most_repeated)
            latest_.pop_front();
    }
    events_.push_back(std::move(event));
}

void AppContext::say_again() {
    for (Event event : latest_) {
        // A line for scripts is printed once.
        if (auto* notice = std::get_if<Notice>(&event);
            notice != nullptr && notice->is_for_scripts() && !notice->text.written().empty())
            *notice = {{"Again: " + notice->text.written(), notice->text.spoken()}};
        events_.push_back(std::move(event));
    }
}

void AppContext::warn_once(const std::string& text) {
    if (warnings_given_.insert(text).second)
        warn(text);
}

} // namespace heatmate::app
