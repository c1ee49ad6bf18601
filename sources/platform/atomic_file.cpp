#include "platform/atomic_file.hpp"

#include <chrono>
#include <string>

namespace heatmate::platform {

bool AtomicFile::claim() {
    LockAttempt attempt = try_to_lock(path_);
    if (!attempt.lock.is_open())
        return false;
    lock_ = std::move(attempt.lock);
    version_ = current_version();
    return true;
}

bool AtomicFile::was_changed_outside() const {
    const FileVersion now = current_version();
    return now.id && now != version_;
}

AtomicFile::FileVersion AtomicFile::current_version() const {
    const std::optional<FileInfo> info = file_info_of(path_);
    return info ? FileVersion{info->id, info->size, info->modified} : FileVersion{};
}

std::error_code AtomicFile::write(const ContentWriter& contents, OverwritePolicy overwrite) {
    DraftFile draft(path_);
    std::error_code error;
    const auto take_step = [&](AtomicWriteStep step, const auto& work) {
        error = error ? error : injected(step);
        error = error ? error : work();
    };
    take_step(AtomicWriteStep::create, [&] { return draft.create(access_); });
    take_step(AtomicWriteStep::write,
              [&] { return contents([&](std::string_view bytes) { return draft.write(bytes); }); });
    take_step(AtomicWriteStep::flush, [&] { return draft.flush(); });
    take_step(AtomicWriteStep::rename, [&] { return draft.publish(overwrite, lock_); });
    if (!error)
        version_ = current_version();
    return error;
}

bool is_held(const std::filesystem::path& path) {
    return id_of_file(path) && try_to_lock(path).is_held_elsewhere;
}

std::error_code write_named_file(const std::filesystem::path& path, const ContentWriter& contents) {
    if (special_file_at(path) != SpecialFile::none)
        return write_to_stream(path, contents);
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
        return AtomicFile(path).replace(contents);
    if (!id_of_file(path))
        return std::make_error_code(std::errc::is_a_directory);
    // A rename would replace even a file that is protected.
    if (const std::error_code error = write_protection_of(path))
        return error;
    return is_held(path) ? std::make_error_code(std::errc::device_or_resource_busy)
                         : AtomicFile(path).replace(contents);
}

void remove_abandoned_temp_files(const std::filesystem::path& folder, std::chrono::seconds age) {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - age;
    std::error_code error;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (entry->path().filename().string().starts_with(DraftFile::prefix) &&
            entry->last_write_time(ignored) <= long_ago && !is_held(entry->path()))
            std::filesystem::remove(entry->path(), ignored);
}

} // namespace heatmate::platform
