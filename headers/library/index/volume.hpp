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

// A volume is one index file in the cache. It covers one or more whole PGN files, and is never
// modified.

/// A hash of a file's name, size, times and inode, which detects that the file has changed.
enum class FileChangeStamp : std::uint64_t {};

FileChangeStamp stamp_of(const platform::FileInfo& file);

/// What the index records about one PGN file. It is written to disk as raw bytes.
struct IndexedFile {
    FileChangeStamp stamp{};
    /// The file's modification time, in nanoseconds.
    std::int64_t modified = 0;
    std::uint64_t size = 0;
    /// The size of the file's text as `TextSource` counts it. If this equals `size`, a game's
    /// offset can be used to seek in the file.
    std::uint64_t text_size = 0;
};

/// Writes one index file, game by game and PGN file by PGN file.
class VolumeWriter {
public:
    VolumeWriter(platform::ByteSink sink, const IndexLimits& limits)
        : writer_(std::move(sink)), limits_(limits) {}

    /// Adds a game to the index. It belongs to the PGN file that the next call of `end_file` names.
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

/// Reads one index file of the game library. Throws `CorruptData` if the file is corrupt or was
/// written by another version of the program.
class IndexVolume {
public:
    explicit IndexVolume(std::shared_ptr<const std::string_view> bytes);
    IndexVolume(const IndexVolume&) = delete;
    IndexVolume& operator=(const IndexVolume&) = delete;

    const ChecksummedReader& reader() const { return reader_; }
    const std::vector<IndexSegment>& segments() const { return segments_; }
    const std::vector<IndexedFile>& files() const { return files_; }
    /// A cache key for this index volume. Two volumes have the same key if they cover the same PGN
    /// files and the same ones are stale.
    std::uint64_t key() const;
    const IndexedFile& file_of(const GameMetadata& row) const;
    std::string name_of_file(std::size_t file) const;
    /// The warnings from indexing one PGN file, one on each line.
    std::string_view complaints_about(std::size_t file) const;

    /// Marks a PGN file as changed or deleted since it was indexed, so that searches skip its
    /// games.
    void mark_stale(std::size_t file) { stale_files_.push_back(file); }
    bool has_stale_files() const { return !stale_files_.empty(); }
    bool is_stale(std::size_t file) const;

private:
    ChecksummedReader reader_;
    std::vector<IndexSegment> segments_;
    std::vector<IndexedFile> files_;
    StringTable names_;
    StringTable complaints_;
    /// The numbers of the PGN files that have changed since they were indexed, in ascending order.
    std::vector<std::size_t> stale_files_;
};

} // namespace heatmate::library
