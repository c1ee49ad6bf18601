#include "training/insights/summary_cache.hpp"

#include "core/hash.hpp"
#include "platform/mapped_file.hpp"
#include "storage/user_file.hpp"

#include <cstring>
#include <fstream>

namespace heatmate::training {

namespace {

// A record is this mark, a `SummaryHeader`, and the summary's three parts as raw bytes.
constexpr std::string_view record_mark = "\nsummary";

struct SummaryHeader {
    /// The checksum covers the rest of the record.
    std::uint64_t checksum = 0;
    SummaryCache::Key key{};
    std::uint32_t mistakes = 0;
    std::uint32_t early_moves = 0;

    std::size_t record_size() const {
        return sizeof(SummaryHeader) + sizeof(GameSummary::Figures) +
               mistakes * sizeof(GameSummary::Mistake) +
               early_moves * sizeof(GameSummary::EarlyMove);
    }
};

std::uint64_t checksum_of_record(std::string_view record) {
    return hash_of(record.substr(sizeof(std::uint64_t)));
}

template <typename Part>
void append_parts(std::string& bytes, std::span<const Part> parts) {
    static_assert(std::is_trivially_copyable_v<Part>);
    for (const std::byte byte : std::as_bytes(parts))
        bytes += static_cast<char>(byte);
}

/// Fills `parts` from the front of `bytes`, and returns the rest.
template <typename Part>
std::string_view read_parts(std::string_view bytes, std::span<Part> parts) {
    if (!parts.empty())
        std::memcpy(std::as_writable_bytes(parts).data(), bytes.data(), parts.size_bytes());
    return bytes.substr(parts.size_bytes());
}

} // namespace

SummaryCache::SummaryCache(std::filesystem::path file)
    : file_(std::move(file)),
      bytes_(platform::id_of_file(file_) ? platform::map_file(file_) : nullptr) {
    std::string_view rest = bytes_ ? *bytes_ : "";
    for (std::size_t start = 0; (start = rest.find(record_mark)) != std::string_view::npos;) {
        rest.remove_prefix(start + record_mark.size());
        if (rest.size() < sizeof(SummaryHeader))
            return;
        SummaryHeader header;
        read_parts(rest, std::span(&header, 1));
        if (header.record_size() > rest.size())
            continue;
        if (const std::string_view record = rest.substr(0, header.record_size());
            checksum_of_record(record) == header.checksum) {
            records_[header.key] = record;
            rest.remove_prefix(record.size());
        }
    }
}

std::optional<GameSummary> SummaryCache::find(Key key) const {
    const auto record = records_.find(key);
    if (record == records_.end())
        return std::nullopt;
    SummaryHeader header;
    GameSummary summary{};
    std::string_view rest = read_parts(record->second, std::span(&header, 1));
    summary.mistakes.resize(header.mistakes);
    summary.early_moves.resize(header.early_moves);
    rest = read_parts(rest, std::span(&summary.figures, 1));
    read_parts(read_parts(rest, std::span(summary.mistakes)), std::span(summary.early_moves));
    return summary;
}

std::optional<Error> SummaryCache::keep(Key key, const GameSummary& summary) const {
    if (file_.empty())
        return std::nullopt;
    const SummaryHeader header{0, key, static_cast<std::uint32_t>(summary.mistakes.size()),
                               static_cast<std::uint32_t>(summary.early_moves.size())};
    std::string record;
    append_parts(record, std::span(&header, 1));
    append_parts(record, std::span(&summary.figures, 1));
    append_parts(record, std::span(summary.mistakes));
    append_parts(record, std::span(summary.early_moves));
    const std::uint64_t checksum = checksum_of_record(record);
    std::memcpy(record.data(), &checksum, sizeof checksum);
    platform::make_private_folder(file_.parent_path());
    if (const std::error_code error =
            platform::append_to_file(file_, std::string(record_mark) + record))
        return unwritable(file_, error);
    return std::nullopt;
}

} // namespace heatmate::training
