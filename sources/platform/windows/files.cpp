#include "platform/files.hpp"

#include "sources/platform/windows/win32.hpp"

#include <array>

namespace heatmate::platform {

namespace {

/// Windows counts tenths of microseconds from 1601.
std::chrono::nanoseconds since_1970(LARGE_INTEGER time) {
    constexpr std::int64_t ticks_until_1970 = 116'444'736'000'000'000;
    return std::chrono::nanoseconds{std::max<std::int64_t>(time.QuadPart - ticks_until_1970, 0) *
                                    100};
}

std::optional<FileInfo> info_of_handle(HANDLE file, std::string name) {
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (::GetFileType(file) != FILE_TYPE_DISK || ::GetFileInformationByHandle(file, &facts) == 0 ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ||
        ::GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) == 0)
        return std::nullopt;
    return FileInfo{std::move(name),
                    std::uint64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow,
                    since_1970(times.LastWriteTime),
                    since_1970(times.ChangeTime),
                    {facts.dwVolumeSerialNumber,
                     std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow}};
}

/// The one path of a file that exists, with links, short names and drive letters resolved.
std::filesystem::path final_path_of(const std::filesystem::path& path) {
    const FileDescriptor file = open_shared(path, 0);
    std::wstring name(32'768, 0);
    name.resize(
        std::min<std::size_t>(::GetFinalPathNameByHandleW(handle_of(file), name.data(),
                                                          static_cast<DWORD>(name.size()), 0),
                              name.size()));
    return file.is_open() && !name.empty() ? std::filesystem::path(name) : path;
}

} // namespace

std::optional<FileInfo> file_info_of(const std::filesystem::path& path) {
    if (special_file_at(path) != SpecialFile::none)
        return std::nullopt;
    const FileDescriptor file = open_shared(path, FILE_READ_ATTRIBUTES);
    return file.is_open() ? info_of_handle(handle_of(file), path.filename().string())
                          : std::nullopt;
}

std::optional<FileId> id_of_file(const std::filesystem::path& path) {
    const std::optional<FileInfo> info = file_info_of(path);
    return info ? std::optional(info->id) : std::nullopt;
}

std::optional<FileId> id_of_open_file(std::intptr_t descriptor) {
    const std::optional<FileInfo> info = info_of_handle(handle_of(descriptor), "");
    return info ? std::optional(info->id) : std::nullopt;
}

/// Each file is asked itself, since what a folder lists of its files may be out of date.
std::vector<FileInfo> files_in(const std::filesystem::path& folder) {
    std::vector<FileInfo> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (auto info = file_info_of(entry->path()))
            files.push_back(*std::move(info));
    return files;
}

std::filesystem::path target_of(std::filesystem::path path) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    const bool may_be_link =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
    if (!may_be_link)
        return path;
    // The standard library does not know the prefixes that a final path has.
    const std::wstring target = final_path_of(path);
    return target.starts_with(LR"(\\?\UNC\)") ? LR"(\\)" + target.substr(8)
           : target.starts_with(LR"(\\?\)")   ? target.substr(4)
                                              : target;
}

/// A folder in the user's profile inherits that only the user may open it.
std::error_code make_private_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (!folder.empty())
        std::filesystem::create_directories(folder, error);
    return error;
}

std::string_view path_separators() {
    return "\\/";
}

/// Windows turns a name such as CON or NUL, in any folder, into one that begins with `\\.\`.
SpecialFile special_file_at(const std::filesystem::path& path) {
    std::array<wchar_t, MAX_PATH> letters{};
    const DWORD length = ::GetFullPathNameW(path.c_str(), MAX_PATH, letters.data(), nullptr);
    if (length >= MAX_PATH || !std::wstring_view(letters.data()).starts_with(LR"(\\.\)"))
        return SpecialFile::none;
    return ::_wcsicmp(letters.data(), LR"(\\.\NUL)") == 0 ? SpecialFile::null_device
                                                          : SpecialFile::pipe_or_device;
}

std::error_code write_protection_of(const std::filesystem::path& path) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    return (attributes & FILE_ATTRIBUTE_READONLY) != 0
               ? std::make_error_code(std::errc::permission_denied)
               : std::error_code();
}

std::error_code append_to_file(const std::filesystem::path& path, std::string_view bytes) {
    const FileDescriptor file = open_shared(path, FILE_APPEND_DATA | SYNCHRONIZE, OPEN_ALWAYS);
    return file.is_open() ? file.write_all(bytes) : last_windows_error();
}

std::error_code write_to_stream(const std::filesystem::path& path, const ContentWriter& contents) {
    const FileDescriptor stream = open_shared(path, GENERIC_WRITE);
    if (!stream.is_open())
        return last_windows_error();
    DWORD mode = PIPE_NOWAIT;
    ::SetNamedPipeHandleState(handle_of(stream), &mode, nullptr, nullptr);
    return contents([&](std::string_view bytes) {
        return stream.write_within(bytes, std::chrono::seconds{5});
    });
}

std::wstring lock_name_of(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(path, ignored);
    std::wstring name = std::filesystem::exists(whole, ignored)
                            ? final_path_of(whole)
                            : final_path_of(whole.parent_path()) / whole.filename();
    ::CharLowerBuffW(name.data(), static_cast<DWORD>(name.size()));
    // FNV-1a, since every release must come to the same name.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const wchar_t letter : name)
        hash = (hash ^ letter) * 0x100000001B3;
    return L"Global\\heatmate-lock-" + std::to_wstring(hash);
}

FileDescriptor share_lock_on(const std::filesystem::path& path) {
    return owned(::CreateEventW(nullptr, TRUE, FALSE, lock_name_of(path).c_str()));
}

LockAttempt try_to_lock(const std::filesystem::path& path) {
    if (std::error_code ignored; !std::filesystem::exists(path, ignored))
        return {};
    const std::wstring name = lock_name_of(path);
    ::SetLastError(ERROR_SUCCESS);
    FileDescriptor lock = owned(::CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
    // The lock of another user's process cannot even be opened.
    if (const DWORD error = ::GetLastError();
        error == ERROR_ALREADY_EXISTS || error == ERROR_ACCESS_DENIED)
        return {.is_held_elsewhere = true};
    return {std::move(lock)};
}

} // namespace heatmate::platform
