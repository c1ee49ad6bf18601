#include "library/index/volume.hpp"

#include "bots/book/opening_book.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace heatmate::library {

namespace {

struct VolumeHeader {
    std::uint64_t version;
    ArrayInFile<SegmentHeader> segments;
    ArrayInFile<IndexedFile> files;
    StringTable names;
    StringTable complaints;
};

/// The index holds the book's names, so a new book makes a new version too.
std::uint64_t index_version() {
    constexpr std::uint64_t layout = 4;
    static const std::uint64_t version = hash_of(opening_lines(), hash_of(opening_names(), layout));
    return version;
}

} // namespace

FileChangeStamp stamp_of(const platform::FileInfo& file) {
    std::uint64_t hash = hash_of(file.name, file.size);
    for (const std::uint64_t part : std::array<std::uint64_t, 3>{
             static_cast<std::uint64_t>(file.modified.count()),
             static_cast<std::uint64_t>(file.status_changed.count()), file.id.inode})
        hash = mix_bits(hash + part);
    return FileChangeStamp{hash};
}

void VolumeWriter::add(IndexEntry entry) {
    if (builder_.is_full())
        end_segment();
    entry.row.file = static_cast<std::uint32_t>(files_.size());
    builder_.add(entry);
}

void VolumeWriter::end_file(const platform::FileInfo& file, std::uint64_t text_size,
                            const std::vector<std::string>& complaints) {
    files_.push_back({stamp_of(file), file.modified.count(), file.size, text_size});
    names_.push_back(file.name);
    complaints_.push_back(join(complaints, "\n"));
}

std::error_code VolumeWriter::finish() {
    end_segment();
    await_segment();
    const VolumeHeader head{index_version(), writer_.add<SegmentHeader>(segments_),
                            writer_.add<IndexedFile>(files_), add_texts(writer_, names_),
                            add_texts(writer_, complaints_)};
    writer_.add<VolumeHeader>({&head, 1});
    return writer_.finish();
}

/// A finished segment is sorted and written in the background while the next one fills.
void VolumeWriter::end_segment() {
    await_segment();
    if (!builder_.is_empty())
        last_segment_ =
            std::async(std::launch::async | std::launch::deferred,
                       [this, full = std::exchange(builder_, SegmentBuilder(limits_))]() mutable {
                           return SegmentBuilder(std::move(full)).write(writer_);
                       });
}

void VolumeWriter::await_segment() {
    if (last_segment_.valid())
        segments_.push_back(last_segment_.get());
}

IndexVolume::IndexVolume(std::shared_ptr<const std::string_view> bytes)
    : reader_(std::move(bytes)) {
    const auto head = reader_.last<VolumeHeader>();
    reader_.require(head.version == index_version());
    for (const SegmentHeader& segment : reader_.slice(head.segments, 0, head.segments.count)) {
        reader_.require(segment.rows.count <= std::numeric_limits<GameNumber>::max());
        segments_.emplace_back(reader_, segment);
    }
    files_ = reader_.slice(head.files, 0, head.files.count);
    names_ = head.names;
    complaints_ = head.complaints;
}

std::uint64_t IndexVolume::key() const {
    std::uint64_t key = index_version();
    for (const IndexedFile& file : files_)
        key = mix_bits(key + static_cast<std::uint64_t>(file.stamp));
    for (const std::size_t file : stale_files_)
        key = mix_bits(key + file);
    return key;
}

const IndexedFile& IndexVolume::file_of(const GameMetadata& row) const {
    reader_.require(row.file < files_.size());
    return files_[row.file];
}

std::string IndexVolume::name_of_file(std::size_t file) const {
    return std::string(text_in(reader_, names_, file));
}

std::string_view IndexVolume::complaints_about(std::size_t file) const {
    return text_in(reader_, complaints_, file);
}

bool IndexVolume::is_stale(std::size_t file) const {
    return std::ranges::binary_search(stale_files_, file);
}

} // namespace heatmate::library
