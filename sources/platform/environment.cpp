#include "platform/environment.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace heatmate::platform {

UserFolders Environment::user_folders() const {
    const std::filesystem::path home = value_of("HOME");
    const auto folder = [&](const char* xdg, const char* windows, const char* under_home) {
        // The specification says to ignore a relative path.
        for (const char* variable : {xdg, windows})
            if (std::filesystem::path given = value_of(variable); given.has_root_directory())
                return given;
        return home.empty() ? home : (home / under_home).make_preferred();
    };
    return {home, folder("XDG_DATA_HOME", "APPDATA", ".local/share"),
            folder("XDG_CONFIG_HOME", "APPDATA", ".config"),
            folder("XDG_CACHE_HOME", "LOCALAPPDATA", ".cache")};
}

std::string Environment::value_of(std::string_view name) const {
    const auto found = variables.find(name);
    return found == variables.end() ? "" : found->second;
}

bool Environment::has_capable_terminal() const {
    return output_is_terminal && !value_of("TERM").empty() && value_of("TERM") != "dumb";
}

bool Environment::locale_is_utf8() const {
    for (const std::string_view name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string locale = value_of(name);
        if (!locale.empty())
            return std::ranges::any_of(
                std::array{"UTF-8", "utf-8", "UTF8", "utf8"},
                [&](const char* spelling) { return locale.find(spelling) != std::string::npos; });
    }
    return false;
}

} // namespace heatmate::platform
