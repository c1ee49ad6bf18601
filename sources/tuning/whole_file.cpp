#include "tuning/whole_file.hpp"

#include "platform/atomic_file.hpp"
#include "storage/paths.hpp"

#include <iterator>
#include <stdexcept>

namespace heatmate::tuning {

std::unique_ptr<std::istream> open_or_throw(const std::filesystem::path& path) {
    auto file = open_to_read(path);
    if (!file)
        throw std::runtime_error(file.error().message);
    return *std::move(file);
}

std::string read_whole(const std::filesystem::path& path) {
    return {std::istreambuf_iterator<char>(*open_or_throw(path)), {}};
}

void write_whole(const std::filesystem::path& path, std::string_view bytes) {
    if (const auto error = platform::write_named_file(path, platform::writer_of(bytes)))
        throw std::runtime_error("cannot write " + path.string() + ": " + error.message());
}

} // namespace heatmate::tuning
