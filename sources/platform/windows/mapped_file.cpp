#include "platform/mapped_file.hpp"

#include "sources/platform/windows/win32.hpp"

namespace heatmate::platform {

/// A small file is copied, so that it can be replaced and removed while its bytes are in use.
std::shared_ptr<const std::string_view> map_file(const std::filesystem::path& path) {
    constexpr std::int64_t largest_copy = 1 << 20;
    const FileDescriptor file = FileDescriptor::to_read(path);
    LARGE_INTEGER size{};
    if (!file.is_open() || ::GetFileSizeEx(handle_of(file), &size) == 0)
        return nullptr;
    const FileDescriptor mapping =
        owned(::CreateFileMappingW(handle_of(file), nullptr, PAGE_READONLY, 0, 0, nullptr));
    void* start = mapping.is_open() && size.QuadPart > 0
                      ? ::MapViewOfFile(handle_of(mapping), FILE_MAP_READ, 0, 0, size.QuadPart)
                      : nullptr;
    if (start == nullptr)
        return nullptr;
    std::shared_ptr<const std::string_view> mapped(
        new std::string_view(static_cast<const char*>(start), size.QuadPart),
        [start](const std::string_view* bytes) {
            ::UnmapViewOfFile(start);
            delete bytes;
        });
    if (size.QuadPart > largest_copy)
        return mapped;
    struct Copy {
        std::string bytes;
        std::string_view view{};
    };
    const auto copy = std::make_shared<Copy>(Copy{std::string(*mapped)});
    copy->view = copy->bytes;
    return {copy, &copy->view};
}

} // namespace heatmate::platform
