#include "storage/paths.hpp"

#include "core/packed_file.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/file_descriptor.hpp"
#include "platform/signals.hpp"

#include <fstream>
#include <string>
#include <system_error>

namespace heatmate {

namespace {

class InterruptibleFile final : private std::filebuf, public std::istream {
public:
    explicit InterruptibleFile(const std::filesystem::path& path) : std::istream(this) {
        if (open(path, std::ios::in | std::ios::binary) == nullptr)
            setstate(std::ios::failbit);
    }

private:
    std::streamsize xsgetn(char* bytes, std::streamsize count) override {
        // The stream catches this, and goes bad.
        if (platform::take_interrupt())
            throw std::ios::failure("stopped");
        return std::filebuf::xsgetn(bytes, count);
    }
};

Error unreadable(const std::filesystem::path& path, const std::string& why) {
    return {"cannot read " + shortened(path.string(), 300) + ": " + why};
}

Expected<std::unique_ptr<std::istream>> checked(std::unique_ptr<std::istream> file,
                                                const std::filesystem::path& path) {
    if (!*file)
        return unreadable(path, platform::last_error().message());
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return unreadable(path, "it is a folder");
    // A pipe cannot be peeked at and then read from its start, so there the scanner detects
    // compression.
    if (platform::id_of_file(path)) {
        std::string start(8, ' ');
        std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
        if (const auto advice = packing_advice(start))
            return unreadable(path, *advice);
    }
    return file;
}

} // namespace

DataPaths DataPaths::from(const platform::Environment& environment) {
    const std::filesystem::path home = environment.value_of("HOME");
    const auto base = [&](std::string_view variable, std::string_view usual,
                          std::string_view rest) {
        // The specification says to ignore a relative path.
        const std::filesystem::path given = environment.value_of(variable);
        return given.is_absolute() ? given / rest : home.empty() ? home : home / usual / rest;
    };
    return {home, base("XDG_DATA_HOME", ".local/share", "heatmate"),
            base("XDG_CONFIG_HOME", ".config", "heatmate/settings"),
            base("XDG_CACHE_HOME", ".cache", "heatmate")};
}

std::filesystem::path DataPaths::resolve(std::string_view typed) const {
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
    if (is_one_of(platform::target_of(path).string(),
                  {"/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"}))
        return unreadable(path, "it is a device that never ends");
    return checked(std::make_unique<std::ifstream>(path, std::ios::binary), path);
}

Expected<std::unique_ptr<std::istream>> open_without_waiting(const std::filesystem::path& path) {
    if (std::error_code ignored;
        std::filesystem::is_other(path, ignored) && platform::target_of(path) != "/dev/null")
        return unreadable(path, "it is a pipe or a device, and only a file can be opened here");
    return checked(std::make_unique<InterruptibleFile>(path), path);
}

} // namespace heatmate
