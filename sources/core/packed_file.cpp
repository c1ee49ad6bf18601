#include "core/packed_file.hpp"

#include <array>

namespace heatmate {

std::optional<std::string> packing_advice(std::string_view first_bytes) {
    struct ArchiveFormat {
        std::string_view signature;
        std::string_view name;
        std::string_view command;
    };
    static constexpr std::array formats{ArchiveFormat{"\x1F\x8B", "gzip", "gzip -d"},
                                        ArchiveFormat{"\3757zXZ", "xz", "xz -d"},
                                        ArchiveFormat{"\x28\xB5\x2F\xFD", "zstd", "zstd -d"},
                                        ArchiveFormat{"\x50\x2A\x4D\x18", "zstd", "zstd -d"},
                                        ArchiveFormat{"BZh", "bzip2", "bzip2 -d"},
                                        ArchiveFormat{"PK\x03\x04", "zip", "unzip"},
                                        ArchiveFormat{"7z\xBC\xAF", "7-Zip", "7z x"},
                                        ArchiveFormat{"Rar!\x1A", "RAR", "unrar x"}};
    for (const auto& [signature, name, command] : formats)
        if (first_bytes.starts_with(signature))
            return "it is packed with " + std::string(name) +
                   "; unpack it first, as in: " + std::string(command) + " FILE";
    return std::nullopt;
}

} // namespace heatmate
