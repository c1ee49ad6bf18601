#include "storage/paths.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/descriptor.hpp"

#include <fstream>
#include <string>
#include <system_error>

namespace heatmate {

Folders Folders::from(const platform::Environment& environment) {
    const std::filesystem::path home = environment.value_of("HOME");
    const auto base = [&](std::string_view variable, std::string_view usual,
                          std::string_view rest) {
        // The specification says to ignore a relative path.
        const std::filesystem::path given = environment.value_of(variable);
        return given.is_absolute() ? given / rest : home.empty() ? home : home / usual / rest;
    };
    return {home, base("XDG_DATA_HOME", ".local/share", "heatmate"),
            base("XDG_CONFIG_HOME", ".config", "heatmate/settings")};
}

std::filesystem::path Folders::resolve(std::string_view typed) const {
    std::string text(trim(typed));
    std::error_code ignored;
    if (text.size() > 1 && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    else if (!std::filesystem::exists(text, ignored))
        text = replace_all(text, "\\ ", " ");
    if (!home.empty() && (text == "~" || text.starts_with("~/")))
        text = home.string() + text.substr(1);
    return text;
}

Expected<std::unique_ptr<std::istream>> open_to_read(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error))
        return Error{"cannot read " + path.string() + ": it is a folder"};
    std::unique_ptr<std::istream> file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (!*file)
        return Error{"cannot read " + shortened(path.string(), 300) + ": " +
                     platform::last_error().message()};
    return file;
}

} // namespace heatmate
