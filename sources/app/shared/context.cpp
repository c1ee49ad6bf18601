#include "app/shared/context.hpp"

#include "bots/tablebase_folders.hpp"
#include "storage/settings_file.hpp"

namespace heatmate::app {

AppContext::AppContext(SessionConfig config) : config_(std::move(config)), random_(config_.seed) {
    for (const std::string& warning : config_.warnings)
        warn_once(warning);
    if (const auto error = open_tablebases_of_settings())
        warn_once(error->message);
}

std::optional<Error> AppContext::change_setting(std::string_view key, std::string_view value) {
    const SettingField& field = *find_setting(key);
    if (field.key == "me")
        known_ratings_.has_asked_library = false;
    if (std::optional<Error> complaint = field.key == "tablebases"
                                             ? change_tablebases(value)
                                             : field.write(config_.settings, value))
        return complaint;
    if (const auto& file = config_.folders.settings_file; !file.empty())
        if (const auto error = store_setting(file, key, field.read(settings())))
            warn_once(error->message);
    return std::nullopt;
}

void AppContext::add_my_name(const std::string& name) {
    change_setting("me", join(settings().me, ";") + ";" + name);
}

std::optional<Error> AppContext::open_tablebases_of_settings() const {
    return use_tablebases(settings().tablebases, config_.folders.home);
}

/// A folder is kept by its full path, so that it is found from anywhere. One without tablebases
/// changes nothing.
std::optional<Error> AppContext::change_tablebases(std::string_view folders) {
    const std::filesystem::path path = config_.folders.resolve(folders);
    std::error_code ignored;
    const std::string text =
        (is_directory(path, ignored) ? absolute(path, ignored) : path).string();
    if (const auto opened = open_tablebases(text, config_.folders.home); !opened)
        return opened.error();
    const auto complaint = find_setting("tablebases")->write(config_.settings, text);
    return complaint ? complaint : open_tablebases_of_settings();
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
