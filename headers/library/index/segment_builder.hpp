#pragma once

#include "library/index/limits.hpp"
#include "library/index/segment.hpp"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace heatmate::library {

/// Gathers games, and writes them as a segment. A full one needs about 100 MB.
class SegmentBuilder {
public:
    explicit SegmentBuilder(const IndexLimits& limits) : limits_(limits) {}

    bool is_empty() const { return games_.empty(); }
    /// Whether one more game might not fit.
    bool is_full() const;
    void add(const IndexEntry& entry);
    SegmentHeader write(ChecksummedWriter& writer);

private:
    /// A term, with a posting's detail in its last bits, which no segment looks at.
    enum class TermOccurrence : std::uint64_t {};

    struct Game {
        GameIdentity identity;
        GameRow row;
        std::vector<TermOccurrence> mentions;
    };

    static TermOccurrence mention_of(IndexTerm term, std::uint16_t detail);
    GameNumber number_of(const std::string& text);
    void for_each_mention(const auto& visit) const;
    void write_postings(ChecksummedWriter& writer, SegmentHeader& head) const;

    IndexLimits limits_;
    std::vector<Game> games_;
    std::size_t mentions_ = 0;
    std::vector<std::string> texts_;
    /// Each text as `searchable` makes it. Its first line is the text folded.
    std::vector<std::string> searched_texts_;
    std::unordered_map<std::string, GameNumber> numbers_;
};

} // namespace heatmate::library
