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
enum class Stamp : std::uint64_t {};

Stamp stamp_of(const platform::FileFacts& file);

/// What a volume knows of one PGN file. It is stored as its bytes.
struct CoveredFile {
    Stamp stamp{};
    /// In nanoseconds.
    std::int64_t modified = 0;
    std::uint64_t size = 0;
    /// As `TextSource` counts. If that is its size, an offset is one that can be sought.
    std::uint64_t text_size = 0;
};

class VolumeWriter {
public:
    VolumeWriter(platform::Sink sink, const IndexLimits& limits)
        : writer_(std::move(sink)), limits_(limits) {}

    /// A game of the file that is the next to end.
    void add(Entry entry);
    void end_file(const platform::FileFacts& file, std::uint64_t text_size,
                  const std::vector<std::string>& complaints);
    std::error_code finish();

private:
    void end_segment();
    void await_segment();

    CheckedWriter writer_;
    IndexLimits limits_;
    SegmentBuilder builder_{limits_};
    std::vector<SegmentHead> segments_;
    std::vector<CoveredFile> files_;
    std::vector<std::string> names_;
    std::vector<std::string> complaints_;
    std::future<SegmentHead> last_segment_;
};

/// It throws `Damage`, also if another version of the program wrote it.
class Volume {
public:
    explicit Volume(std::shared_ptr<const std::string_view> bytes);
    Volume(const Volume&) = delete;
    Volume& operator=(const Volume&) = delete;

    const CheckedReader& reader() const { return reader_; }
    const std::vector<Segment>& segments() const { return segments_; }
    const std::vector<CoveredFile>& files() const { return files_; }
    /// Two volumes have the same one if they cover the same files, of which the same are stale.
    std::uint64_t key() const;
    const CoveredFile& file_of(const Row& row) const;
    std::string name_of_file(std::size_t file) const;
    /// What is wrong in a file, a line each.
    std::string_view complaints_about(std::size_t file) const;

    /// A file that has changed or gone since is stale, and its games do not count.
    void mark_stale(std::size_t file) { stale_files_.push_back(file); }
    bool has_stale_files() const { return !stale_files_.empty(); }
    bool is_stale(std::size_t file) const;

private:
    CheckedReader reader_;
    std::vector<Segment> segments_;
    std::vector<CoveredFile> files_;
    TextSections names_;
    TextSections complaints_;
    /// In rising order.
    std::vector<std::size_t> stale_files_;
};

} // namespace heatmate::library
