#include "tuning/whole_file.hpp"

#include "platform/atomic_file.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>

namespace heatmate::tuning {

std::string read_whole(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("cannot read " + path.string());
    return {std::istreambuf_iterator<char>(file), {}};
}

void write_whole(const std::filesystem::path& path, std::string_view bytes) {
    if (const auto error = platform::write_named_file(path, platform::filler_of(bytes)))
        throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
}

} // namespace heatmate::tuning
