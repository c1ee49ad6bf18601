#include "platform/mapped_file.hpp"

#include "sources/platform/posix/descriptor.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

namespace heatmate::platform {

std::shared_ptr<const std::string_view> map_file(const std::filesystem::path& path) {
    const FileDescriptor file = FileDescriptor::to_read(path);
    struct stat status {};
    if (::fstat(fd_of(file), &status) != 0)
        return nullptr;
    const auto size = static_cast<std::size_t>(status.st_size);
    void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fd_of(file), 0);
    if (start == MAP_FAILED)
        return nullptr;
    return {new std::string_view(static_cast<const char*>(start), size),
            [start, size](const std::string_view* bytes) {
                ::munmap(start, size);
                delete bytes;
            }};
}

} // namespace heatmate::platform
