#pragma once

#include "platform/file_descriptor.hpp"

namespace heatmate::platform {

/// A descriptor's number as POSIX calls take it.
inline int fd_of(const FileDescriptor& descriptor) {
    return static_cast<int>(descriptor.number());
}

inline std::error_code error_if(bool has_failed) {
    return has_failed ? last_error() : std::error_code();
}

} // namespace heatmate::platform
