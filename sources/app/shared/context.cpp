#include "app/shared/context.hpp"

#include "storage/settings_file.hpp"

namespace heatmate::app {

Context::Context(Surroundings surroundings)
    : surroundings_(std::move(surroundings)), random_(surroundings_.seed) {
    for (const std::string& warning : surroundings_.warnings)
        warn_once(warning);
}

Complaint Context::change_setting(std::string_view key, std::string_view value) {
    const SettingField& field = *find_setting(key);
    if (Complaint complaint = field.write(surroundings_.settings, value))
        return complaint;
    if (const auto& file = surroundings_.folders.settings_file; !file.empty())
        if (const auto error = store_setting(file, key, field.read(settings())))
            warn_once(error->message);
    return std::nullopt;
}

void Context::warn_once(const std::string& text) {
    if (warnings_given_.insert(text).second)
        warn(text);
}

} // namespace heatmate::app
