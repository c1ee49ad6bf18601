#include "platform/files.hpp"

#include <thread>

namespace heatmate::platform {

FolderLock::FolderLock(const std::filesystem::path& folder) : attempt_(try_to_lock(folder)) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{1};
    while (attempt_.is_held_elsewhere && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
        attempt_ = try_to_lock(folder);
    }
}

} // namespace heatmate::platform
