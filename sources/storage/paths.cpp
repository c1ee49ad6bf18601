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
    const std::error_code cause = platform::last_error();
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
        return unreadable(path, "it is a folder");
    if (!*file)
        return unreadable(path, cause.message());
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
    const auto [home, data, settings, cache] = environment.user_folders();
    const auto own = [](const std::filesystem::path& base) {
        return base.empty() ? base : base / "heatmate";
    };
    return {home, own(data), settings.empty() ? settings : own(settings) / "settings", own(cache)};
}

std::filesystem::path DataPaths::resolve(std::string_view typed) const {
    std::string text(trim(typed));
    std::error_code ignored;
    if (text.size() > 1 && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    else if (!std::filesystem::exists(text, ignored))
        text = replace_all(text, "\\ ", " ");
    return platform::with_home(text, home.string());
}

Expected<std::unique_ptr<std::istream>> open_to_read(const std::filesystem::path& path) {
    if (platform::special_file_at(path) == platform::SpecialFile::endless_device)
        return unreadable(path, "it is a device that never ends");
    return checked(std::make_unique<std::ifstream>(path, std::ios::binary), path);
}

Expected<std::unique_ptr<std::istream>> open_without_waiting(const std::filesystem::path& path) {
    if (platform::special_file_at(path) > platform::SpecialFile::null_device)
        return unreadable(path, "it is a pipe or a device, and only a file can be opened here");
    return checked(std::make_unique<InterruptibleFile>(path), path);
}

} // namespace heatmate
