#pragma once

#include "library/index/segment.hpp"
#include "library/index/segment_builder.hpp"
#include "platform/files.hpp"

#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <vector>

namespace heatmate::library {

// A volume is one file of the cache. It indexes some whole PGN files, and is never changed.

/// It changes whenever a file's name or contents do.
enum class FileStamp : std::uint64_t {};

FileStamp stamp_of(const platform::FileInfo& file);

/// What a volume knows of one PGN file. It is stored as its bytes.
struct IndexedFile {
    FileStamp stamp{};
    /// In nanoseconds.
    std::int64_t modified = 0;
    std::uint64_t size = 0;
    /// As `TextSource` counts. If that is its size, an offset is one that can be sought.
    std::uint64_t text_size = 0;
};

class VolumeWriter {
public:
    VolumeWriter(platform::ByteSink sink, const IndexLimits& limits)
        : writer_(std::move(sink)), limits_(limits) {}

    /// A game of the file that is the next to end.
    void add(IndexEntry entry);
    void end_file(const platform::FileInfo& file, std::uint64_t text_size,
                  const std::vector<std::string>& complaints);
    std::error_code finish();

private:
    void end_segment();
    void await_segment();

    ChecksummedWriter writer_;
    IndexLimits limits_;
    SegmentBuilder builder_{limits_};
    std::vector<SegmentHeader> segments_;
    std::vector<IndexedFile> files_;
    std::vector<std::string> names_;
    std::vector<std::string> complaints_;
    std::future<SegmentHeader> last_segment_;
};

/// It throws `CorruptData`, also if another version of the program wrote it.
class Volume {
public:
    explicit Volume(std::shared_ptr<const std::string_view> bytes);
    Volume(const Volume&) = delete;
    Volume& operator=(const Volume&) = delete;

    const ChecksummedReader& reader() const { return reader_; }
    const std::vector<Segment>& segments() const { return segments_; }
    const std::vector<IndexedFile>& files() const { return files_; }
    /// Two volumes have the same one if they cover the same files, of which the same are stale.
    std::uint64_t key() const;
    const IndexedFile& file_of(const GameRow& row) const;
    std::string name_of_file(std::size_t file) const;
    /// What is wrong in a file, a line each.
    std::string_view complaints_about(std::size_t file) const;

    /// A file that has changed or gone since is stale, and its games do not count.
    void mark_stale(std::size_t file) { stale_files_.push_back(file); }
    bool has_stale_files() const { return !stale_files_.empty(); }
    bool is_stale(std::size_t file) const;

private:
    ChecksummedReader reader_;
    std::vector<Segment> segments_;
    std::vector<IndexedFile> files_;
    StringTable names_;
    StringTable complaints_;
    /// In rising order.
    std::vector<std::size_t> stale_files_;
};

} // namespace heatmate::library
